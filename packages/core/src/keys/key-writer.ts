/**
 * Writes values as lists of 32-bit integers, which are equal just when the contents are. No string is built:
 *
 *     { at: { x: 3, y: 4 }, way: 'up' }   ->   Record shape0  Record shape1 3 4  Atom atom0
 */
import { CONTENT, notComparable } from './content';
import { Shapes } from './shapes';

// The lowest integers are tags, and all above them stand for themselves.
const FALSE = -0x80000000;
const TRUE = FALSE + 1;
/** Then the two halves of its 64 bits. */
const DOUBLE = FALSE + 2;
/** Then the number that the writer has given to this string, BigInt or other primitive. */
const ATOM = FALSE + 3;
/** Then the id of its shape, and the values of its fields. */
const RECORD = FALSE + 4;
/** These three have a count, and then the items. */
const LIST = FALSE + 5;
const SET = FALSE + 6;
const MAP = FALSE + 7;

const DEEPEST = 1500;

/** Two views of the same eight bytes. They carry nothing from one call to the next. */
const WHOLE = new Float64Array(1);
const HALVES = new Int32Array(WHOLE.buffer);

type Fields = Record<string, unknown>;

export class KeyWriter {
  tokens = new Int32Array(16);
  end = 0;
  /** Off for a key that is only looked up, so that a search for what is not there takes no memory. */
  learnsAtoms = true;
  private atomIds: Map<unknown, number> | undefined = undefined;
  private readonly atoms: unknown[] = [];
  private shapes: Shapes | undefined = undefined;
  /** So far there have been only primitives, arrays and plain records. */
  private isAllPlain = true;

  put(token: number): void {
    if (this.end === this.tokens.length) this.grow();
    this.tokens[this.end++] = token;
  }

  write(value: unknown, depth: number): void {
    if (typeof value === 'number' && (value | 0) === value && value > MAP) this.put(value);
    else if (typeof value === 'object' && value !== null) this.writeObject(value, depth + 1);
    else this.writePrimitive(value);
  }

  /** A new copy of the value that was written at an offset. */
  read(offset: number): unknown {
    if (!this.isAllPlain)
      throw new TypeError('a key or a state was changed while it was in use; store a copy of it instead');
    const take = (): number => this.tokens[offset++];
    const next = (): unknown => {
      const token = take();
      if (token > MAP) return token;
      if (token === ATOM) return this.atoms[take()];
      if (token === LIST) return Array.from({ length: take() }, next);
      if (token === RECORD)
        return Object.fromEntries(this.shapes?.all[take()].names.map((name) => [name, next()]) ?? []);
      if (token !== DOUBLE) return token === TRUE;
      HALVES.set([take(), take()]);
      return WHOLE[0];
    };
    return next();
  }

  private writePrimitive(value: unknown): void {
    if (typeof value === 'boolean') return this.put(value ? TRUE : FALSE);
    if (typeof value === 'number' && !Number.isNaN(value)) {
      WHOLE[0] = value;
      this.put(DOUBLE);
      this.put(HALVES[0]);
      return this.put(HALVES[1]);
    }
    if (typeof value === 'function') throw notComparable('a function');
    let id = (this.atomIds ??= new Map<unknown, number>()).get(value);
    if (id === undefined && this.learnsAtoms) this.atomIds.set(value, (id = this.atoms.push(value) - 1));
    this.put(ATOM);
    this.put(id ?? -1);
  }

  private writeObject(value: object, depth: number): void {
    if (depth > DEEPEST)
      throw notComparable(`a value that contains itself, or is over ${DEEPEST} levels deep`);
    if (Array.isArray(value)) this.writeList(value, depth);
    else if (value.constructor === Object) this.writeRecord(value as Fields, undefined, depth);
    else this.writeInstance(value, depth);
  }

  private writeList(items: ArrayLike<unknown>, depth: number): void {
    this.put(LIST);
    this.put(items.length);
    for (let index = 0; index < items.length; index++) this.write(items[index], depth);
  }

  private writeRecord(record: Fields, prototype: object | undefined, depth: number): void {
    const shapes = (this.shapes ??= new Shapes());
    let path = prototype ? shapes.rootOf(prototype) : shapes.plainRoot;
    for (const name in record) path = path.after(name);
    const shape = path.shape ?? shapes.settle(path, record, prototype);
    this.put(RECORD);
    this.put(shape.id);
    // Within `for in` the engine reads a field by its position, and need not look up its name.
    if (path.isInOrder) for (const name in record) this.write(record[name], depth);
    else for (const name of shape.names) this.write(record[name], depth);
  }

  private writeInstance(value: object, depth: number): void {
    const prototype: object | null = Object.getPrototypeOf(value);
    // A record may have no prototype, or that of another realm, such as a test runner's.
    if (!prototype || (!Object.getPrototypeOf(prototype) && Object.hasOwn(prototype, 'hasOwnProperty')))
      return this.writeRecord(value as Fields, undefined, depth);
    this.isAllPlain = false;
    if (Object.hasOwn(prototype, CONTENT)) this.write((value as { [CONTENT](): unknown })[CONTENT](), depth);
    else if (ArrayBuffer.isView(value) && 'length' in value) this.writeList(value as Int32Array, depth);
    else if (value instanceof Set) this.writeUnordered(SET, value, depth);
    else if (value instanceof Map) this.writeUnordered(MAP, value, depth);
    else this.writeRecord(value as Fields, prototype, depth);
  }

  /** Writes the items as they come, and then sorts their tokens. */
  private writeUnordered(tag: number, items: Set<unknown> | Map<unknown, unknown>, depth: number): void {
    this.put(tag);
    this.put(items.size);
    const start = this.end;
    const spans: { from: number; to: number }[] = [];
    for (const item of items) {
      const from = this.end - start;
      this.write(item, depth);
      spans.push({ from, to: this.end - start });
    }
    const written = this.tokens.slice(start, this.end);
    spans.sort(({ from, to }, other) => {
      for (let mine = from, theirs = other.from; mine < to; mine++, theirs++)
        if (written[mine] !== written[theirs]) return written[mine] < written[theirs] ? -1 : 1;
      return 0;
    });
    this.end = start;
    for (const { from, to } of spans) for (let at = from; at < to; at++) this.put(written[at]);
  }

  private grow(): void {
    const larger = new Int32Array(this.end * (this.end < 2 ** 16 ? 4 : 2));
    larger.set(this.tokens);
    this.tokens = larger;
  }
}
