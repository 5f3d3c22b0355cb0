import { showValue } from '../show-value';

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

export function changedKey(): TypeError {
  return new TypeError(
    'a key or a state was changed while it was in use; store or change a copy of it instead',
  );
}

/** A number passes, as that is the index that `map(tally)` adds. */
export function checkedOptions<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined || typeof options === 'number') return {};
  if (typeof options === 'object' && !(Symbol.iterator in options)) return options;
  throw new TypeError(
    `the last argument must be a record of options, such as { key }, not ${showValue(options)}`,
  );
}
