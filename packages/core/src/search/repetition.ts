/** Ways not to do the same work twice. Values are compared by content. */
import { keyOf } from '../collections/value-map';

/**
 * The state after any number of steps, of something that comes to repeat itself. `next` must give a new state
 * and leave the old one as it is. After `Infinity` steps it is the state that no longer changes.
 * @example stateAfter(1, (n) => (n * 3) % 7, 1_000_000_000) // 4
 */
export function stateAfter<State>(
  start: State,
  next: (state: State) => State,
  steps: number | bigint,
): State {
  const history: State[] = [];
  const firstSeen = new Map<unknown, number>();
  let state = start;
  for (; history.length < steps; state = next(state)) {
    const key = keyOf(state);
    const first = firstSeen.get(key);
    if (first === undefined) {
      firstSeen.set(key, history.push(state) - 1);
      continue;
    }
    const period = history.length - first;
    if (period === 1) return state;
    if (history[first] === state && history.at(-1) === state)
      throw new RangeError('each step must give a new state, not change the old one');
    if (steps === Infinity) throw new RangeError(`it never comes to rest: it repeats every ${period} steps`);
    return history[first + Number((BigInt(steps) - BigInt(first)) % BigInt(period))];
  }
  return state;
}

/**
 * The same function, but it works out the result for any arguments only once.
 * @example const ways: (n: number) => number = memoise((n) => (n < 2 ? 1 : ways(n - 1) + ways(n - 2)));
 */
export function memoise<Arguments extends unknown[], Result>(
  compute: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  const known = new Map<unknown, Result>();
  return (...values) => {
    const key = keyOf(values);
    if (!known.has(key)) known.set(key, compute(...values));
    return known.get(key) as Result;
  };
}
