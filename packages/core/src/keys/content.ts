export interface KeyOption<T> {
  /** What makes two values the same, if not all of their content. Its result is compared by content. */
  key?(value: T): unknown;
}

/** A method of core's own classes. It gives the plain value that stands for an instance in a key. */
export const CONTENT = Symbol('content');

/** What is compared of a value. */
export function keyOf<T>(value: T, key: KeyOption<T>['key']): unknown {
  return key ? checkedKey(key(value)) : value;
}

export function checkedKey(key: unknown): unknown {
  if (key === undefined) throw new TypeError('the option `key` gave undefined; it must return a value');
  return key;
}

export function notComparable(what: string): TypeError {
  return new TypeError(
    `cannot compare by content: ${what}; use numbers, strings, arrays, records, sets and maps, or give the option \`key\``,
  );
}
