/** Maps and sets in which points, arrays and records count as the same key when their contents are equal. */

/** Something that `===` can compare: the same for values with equal contents, and different otherwise. */
export function keyOf(value: unknown): unknown {
  if (isSmallPoint(value)) return value.x * 2 * POINT_REACH + value.y + 0.5;
  const isOwnKey =
    typeof value === 'number'
      ? Number.isInteger(value)
      : typeof value !== 'object' && typeof value !== 'string';
  return isOwnKey ? value : spell(value);
}

/** Points are the commonest states, so they get a number, with a half that sets it apart from integer keys. */
const POINT_REACH = 2 ** 24;

function isSmallPoint(value: unknown): value is { x: number; y: number } {
  const { x, y } = (value ?? {}) as { x?: unknown; y?: unknown };
  const isSmall = (one: unknown): boolean => Number.isInteger(one) && Math.abs(one as number) < POINT_REACH;
  return isSmall(x) && isSmall(y) && Object.keys(value as object).length === 2;
}

function spell(value: unknown): string {
  if (typeof value === 'string') return `${value.length}"${value}`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function' || typeof value === 'symbol') throw notComparable(typeof value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(spell).join()}]`;
  if (ArrayBuffer.isView(value)) return `[${String(value)}]`;
  if ([Set, Map, ValueSet, ValueMap].some((kind) => value instanceof kind))
    return `<${Array.from(value as Iterable<unknown>, spell)
      .sort()
      .join()}>`;
  const names = Object.keys(value).sort();
  if (names.length === 0 && value.constructor?.name !== 'Object')
    throw notComparable('object without public fields');
  let fields = '';
  for (const name of names) fields += `${name}:${spell((value as Record<string, unknown>)[name])},`;
  return `{${fields}}`;
}

function notComparable(kind: string): TypeError {
  return new TypeError(
    `cannot compare by content: ${kind}; use numbers, strings, arrays, records, sets and maps`,
  );
}

/**
 * A `Map` whose keys are compared by content. A key must not be changed once it is in.
 * @example new ValueMap([[{ x: 1, y: 2 }, 'a']]).get({ x: 1, y: 2 }) // 'a'
 */
export class ValueMap<Key, Value> implements Iterable<[Key, Value]> {
  private readonly entries = new Map<unknown, [Key, Value]>();

  constructor(entries: Iterable<readonly [Key, Value]> = []) {
    for (const [key, value] of entries) this.set(key, value);
  }

  get size(): number {
    return this.entries.size;
  }

  has(key: Key): boolean {
    return this.entries.has(keyOf(key));
  }

  get(key: Key): Value | undefined {
    return this.entries.get(keyOf(key))?.[1];
  }

  set(key: Key, value: Value): this {
    this.entries.set(keyOf(key), [key, value]);
    return this;
  }

  delete(key: Key): boolean {
    return this.entries.delete(keyOf(key));
  }

  keys(): Key[] {
    return Array.from(this, ([key]) => key);
  }

  values(): Value[] {
    return Array.from(this, ([, value]) => value);
  }

  [Symbol.iterator](): Iterator<[Key, Value]> {
    return this.entries.values();
  }
}

/**
 * A `Set` whose items are compared by content.
 * @example new ValueSet([[1, 2], [1, 2]]).size // 1
 */
export class ValueSet<T> implements Iterable<T> {
  private readonly items = new Map<unknown, T>();

  constructor(items: Iterable<T> = []) {
    for (const item of items) this.add(item);
  }

  get size(): number {
    return this.items.size;
  }

  has(item: T): boolean {
    return this.items.has(keyOf(item));
  }

  add(item: T): this {
    this.items.set(keyOf(item), item);
    return this;
  }

  delete(item: T): boolean {
    return this.items.delete(keyOf(item));
  }

  [Symbol.iterator](): Iterator<T> {
    return this.items.values();
  }
}
