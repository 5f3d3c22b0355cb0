import { checkedKey, checkedOptions } from '../keys/content';
import { KeyTable } from '../keys/key-table';

const UNKNOWN = Symbol('unknown');

/**
 * The same function, but it works out the result for any arguments only once. They are compared by content, or
 * by what the option `key` makes of them.
 * @example const ways: (n: number) => number = memoise((n) => (n < 2 ? 1 : ways(n - 1) + ways(n - 2)));
 */
export function memoise<Arguments extends unknown[], Result>(
  compute: (...values: Arguments) => Result,
  options?: { key?(...values: NoInfer<Arguments>): unknown },
): (...values: Arguments) => Result {
  const { key } = checkedOptions(options);
  const calls = new KeyTable();
  const results: (Result | typeof UNKNOWN)[] = [];
  const arity = mostArgumentsSeenBy(compute);
  return (...values) => {
    const seen = values.length > arity ? values.slice(0, arity) : values;
    const id = calls.add(key ? checkedKey(key(...values)) : arity === 1 ? seen[0] : seen);
    if (id === results.length) results.push(UNKNOWN);
    const known = results[id];
    return known === UNKNOWN ? (results[id] = compute(...values)) : known;
  };
}

const PLAIN_PARAMETERS = /^(?:[\w$\s*]*\([\w$\s,:[\]{}]*\)|[\w$\s]+=>)/;

/**
 * `map` and its like pass an index and the list too, which must not count. But `length` leaves out default and
 * rest parameters, so it is trusted only where the source shows that there are none.
 */
function mostArgumentsSeenBy(compute: (...values: never) => unknown): number {
  const source = String(compute);
  return PLAIN_PARAMETERS.test(source) && !/\barguments\b|\[native code]/.test(source)
    ? compute.length
    : Infinity;
}
