import { checkedOptions, keyOf, type KeyOption } from '../keys/content';
import { KeyTable } from '../keys/key-table';
import { exactBigInt } from '../math/exact';

/**
 * The state after any number of steps, of something that comes to repeat itself. `next` may give a new state, or
 * change the old one and return it. After `Infinity` steps it is the state that no longer changes.
 * @example stateAfter(1, (n) => (n * 3) % 7, 1_000_000_000) // 4
 */
export function stateAfter<State>(
  start: State,
  next: (state: State) => State,
  steps: number | bigint,
  options?: KeyOption<State>,
): State {
  if (steps !== Infinity && exactBigInt(steps) < 0n) throw new RangeError(`cannot take ${steps} steps`);
  const { key } = checkedOptions(options);
  const seen = new KeyTable();
  let state = start;
  // Until a state comes again, its id is the number of steps that led to it.
  for (let taken = 0, last = Number(steps), period = 0; taken < last; taken++) {
    if (period === 0 && (period = taken - seen.add(keyOf(state, key))) > 0) {
      if (period === 1) break;
      if (steps === Infinity)
        throw new RangeError(`it never comes to rest: it repeats every ${period} steps`);
      last = taken + Number((BigInt(steps) - BigInt(taken)) % BigInt(period));
      if (last === taken) break;
    }
    state = next(state);
    if (state === undefined) throw new TypeError('a step gave undefined; it must return the next state');
  }
  return state;
}
