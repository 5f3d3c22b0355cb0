/**
 * Writes values as lists of 32-bit integers, which are equal just when the contents are. No string is built:
 *
 *     { at: { x: 3, y: 4 }, way: 'up' }   ->   RECORD+0  POINT+(3,4)  ATOM 0
 *
 * Each method writes at an offset and gives the offset after. None looks whether there is room: a typed array
 * ignores writes past its end, so `write` looks once, and starts again in a larger one.
 */
import { NoAnswer } from '../day/errors';
import { changedKey, CONTENT, notComparable } from './content';
import { Shapes } from './shapes';

// Integers above this stand for themselves, and all below it are tags.
const LEAST_PLAIN = -0x40000000;
const FALSE = -0x80000000;
const TRUE = FALSE + 1;
/** Then the two halves of its 64 bits. */
const DOUBLE = FALSE + 2;
/** Then the number that the writer has given to this string, BigInt or other primitive. */
const ATOM = FALSE + 3;
/** These three have a count, and then the items. */
const LIST = FALSE + 4;
const SET = FALSE + 5;
const MAP = FALSE + 6;
/** Plus the id of its shape. Then the values of its fields. */
const RECORD = FALSE + 7;

/** Plus x and y, for a point near the origin: the commonest record of all. */
const POINT = -0x60000000;
const REACH = 2 ** 13;

const DEEPEST = 1500;
const MOST_TOKENS = 2 ** 28;

type Fields = Record<string, unknown>;

export class KeyWriter {
  tokens = new Int32Array(16);
  private learnsAtoms = true;
  private atomIds: Map<unknown, number> | undefined = undefined;
  private readonly atoms: unknown[] = [];
  private bits: DataView | undefined = undefined;
  private readonly shapes = new Shapes();
  /** So far there have been only primitives, arrays and plain records. */
  private isAllPlain = true;

  /** For a key that is only looked up, `learnsAtoms` is off, so that a search for what is not there takes no memory. */
  write(value: unknown, at: number, learnsAtoms: boolean): number {
    this.learnsAtoms = learnsAtoms;
    for (;;) {
      const end = this.writeAny(value, at, 0);
      if (end <= this.tokens.length) return end;
      if (end > MOST_TOKENS)
        throw new NoAnswer(
          'limit',
          'the keys of one set, map, search or cache take over 1 GiB; the option `key` can make them smaller',
        );
      const larger = new Int32Array(Math.min(MOST_TOKENS, end * (end < 2 ** 16 ? 4 : 2)));
      larger.set(this.tokens);
      this.tokens = larger;
    }
  }

  /** A new copy of the value that was written at an offset. */
  read(at: number): unknown {
    if (!this.isAllPlain) throw changedKey();
    const take = (): number => this.tokens[at++];
    const next = (): unknown => {
      const token = take();
      if (token > LEAST_PLAIN) return token;
      if (token >= POINT) return { x: ((token - POINT) >> 14) - REACH, y: (token & (2 * REACH - 1)) - REACH };
      if (token >= RECORD)
        return Object.fromEntries(this.shapes.all[token - RECORD].names.map((name) => [name, next()]));
      if (token === LIST) return Array.from({ length: take() }, next);
      if (token === ATOM) return this.atoms[take()];
      if (token !== DOUBLE) return token === TRUE;
      return new Float64Array(Int32Array.of(take(), take()).buffer)[0];
    };
    return next();
  }

  /** Points and other plain records get shortcuts, which write what `writeRecord` would. */
  private writeAny(value: unknown, at: number, depth: number): number {
    const { tokens, shapes } = this;
    if (isPlainInteger(value)) {
      tokens[at] = value;
      return at + 1;
    }
    if (typeof value === 'boolean') {
      tokens[at] = value ? TRUE : FALSE;
      return at + 1;
    }
    if (typeof value !== 'object' || value === null) return this.writePrimitive(value, at);
    if (++depth > DEEPEST)
      throw notComparable(`a value that contains itself, or is over ${DEEPEST} levels deep`);
    if (Array.isArray(value)) return this.writeList(value, at, depth);
    if (value.constructor !== Object || !shapes.hasOneOrder) return this.writeInstance(value, at, depth);

    const { x, y } = value as Fields;
    if (isNear(x) && isNear(y) && shapes.hasMetPoint && hasOnlyXAndY(value)) {
      tokens[at] = pointToken(x, y);
      return at + 1;
    }

    // One pass finds the shape and writes the fields, in the hope that they come in the shape's order.
    let path = shapes.plainRoot;
    let end = at + 1;
    for (const name in value) {
      path = path.after(name);
      const field = (value as Fields)[name];
      if (isPlainInteger(field)) tokens[end++] = field;
      else end = this.writeAny(field, end, depth);
    }
    // What has no fields may be no record at all, but an iterator.
    if (path.idIfInOrder < 0 || end === at + 1) return this.writeInstance(value, at, depth);
    tokens[at] = RECORD + path.idIfInOrder;
    return end;
  }

  private writePrimitive(value: unknown, at: number): number {
    const { tokens } = this;
    if (typeof value === 'number' && !Number.isNaN(value)) {
      const bits = (this.bits ??= new DataView(new ArrayBuffer(8)));
      bits.setFloat64(0, value, true);
      tokens[at] = DOUBLE;
      tokens[at + 1] = bits.getInt32(0, true);
      tokens[at + 2] = bits.getInt32(4, true);
      return at + 3;
    }
    if (typeof value === 'function') throw notComparable('a function');
    let id = (this.atomIds ??= new Map<unknown, number>()).get(value);
    if (id === undefined && this.learnsAtoms) this.atomIds.set(value, (id = this.atoms.push(value) - 1));
    tokens[at] = ATOM;
    tokens[at + 1] = id ?? -1;
    return at + 2;
  }

  private writeList(items: ArrayLike<unknown>, at: number, depth: number): number {
    this.tokens[at++] = LIST;
    this.tokens[at++] = items.length;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (isPlainInteger(item)) this.tokens[at++] = item;
      else at = this.writeAny(item, at, depth);
    }
    return at;
  }

  private writeInstance(value: object, at: number, depth: number): number {
    const prototype: object | null = Object.getPrototypeOf(value);
    // A record may have no prototype, or that of another realm, such as a test runner's.
    if (!prototype || (!Object.getPrototypeOf(prototype) && Object.hasOwn(prototype, 'hasOwnProperty')))
      return this.writeRecord(value, undefined, at, depth);
    this.isAllPlain = false;
    if (Object.hasOwn(prototype, CONTENT))
      return this.writeAny((value as { [CONTENT](): unknown })[CONTENT](), at, depth);
    if (ArrayBuffer.isView(value) && 'length' in value) return this.writeList(value as Int32Array, at, depth);
    if (value instanceof Set || value instanceof Map) return this.writeUnordered(value, at, depth);
    return this.writeRecord(value, prototype, at, depth);
  }

  private writeRecord(record: object, prototype: object | undefined, at: number, depth: number): number {
    const { id, names } = this.shapes.of(record, prototype);
    const { x, y } = record as Fields;
    if (!prototype && isNear(x) && isNear(y) && hasOnlyXAndY(record)) {
      this.tokens[at] = pointToken(x, y);
      return at + 1;
    }
    this.tokens[at++] = RECORD + id;
    for (const name of names) at = this.writeAny((record as Fields)[name], at, depth);
    return at;
  }

  /** Writes the items as they come, and then sorts their tokens. */
  private writeUnordered(items: Set<unknown> | Map<unknown, unknown>, at: number, depth: number): number {
    const { tokens } = this;
    tokens[at++] = items instanceof Set ? SET : MAP;
    tokens[at++] = items.size;
    const start = at;
    const spans: { from: number; to: number }[] = [];
    for (const item of items)
      spans.push({ from: at - start, to: (at = this.writeAny(item, at, depth)) - start });
    if (at > tokens.length) return at;
    const written = tokens.slice(start, at);
    spans.sort(({ from, to }, other) => {
      for (let mine = from, theirs = other.from; mine < to; mine++, theirs++)
        if (written[mine] !== written[theirs]) return written[mine] < written[theirs] ? -1 : 1;
      return 0;
    });
    at = start;
    for (const { from, to } of spans)
      for (let index = from; index < to; index++) tokens[at++] = written[index];
    return at;
  }
}

function isPlainInteger(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value && value > LEAST_PLAIN;
}

function isNear(coordinate: unknown): coordinate is number {
  return typeof coordinate === 'number' && (coordinate << 18) >> 18 === coordinate;
}

function pointToken(x: number, y: number): number {
  return POINT + ((x + REACH) << 14) + (y + REACH);
}

function hasOnlyXAndY(record: object): boolean {
  for (const name in record) if (name !== 'x' && name !== 'y') return false;
  return true;
}
