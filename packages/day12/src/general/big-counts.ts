import type { Work } from '@aoc/core';
import { rowTooLarge } from './room';
import type { Rows } from './rows';

/** A BigInt addition costs this many steps, and more for each 64-bit word. */
const STEPS_PER_ADDITION = 7;
const STEPS_PER_WORD = 0.5;

/** The numbers of a larger table live long enough for the garbage collector to copy them, which costs more. */
const SHORT_LIVED_WORDS = 2 ** 18;
const LONG_LIVED_FACTOR = 5;

/** 128 MiB of live numbers; the garbage collector needs a few times that. */
const MOST_WORDS = 2 ** 24;
const OVERHEAD_WORDS = 4;

/** The recurrence of `Counter` for counts past 2^53. `room` is the row's ring, from `measureRoom`. */
export function countInBigInts(
  rows: Rows,
  row: number,
  copies: number,
  room: Int32Array,
  work: Work,
): bigint {
  const groups = rows.groups.subarray(rows.firstGroup[row], rows.firstGroup[row + 1]);
  const period = rows.lengths[row] + 1;
  const slack = rows.slacks[row] * copies;
  // `ways[i]` belongs to the shift `low + i`, at which the latest group's gap stands at `gap + i`.
  let ways = [1n];
  let low = 0;
  let gap = period - 2;
  // Every count so far is below `ceiling`, which is 2 to the power of 64 × `words`.
  let words = 1;
  let ceiling = 1n << 64n;

  for (let group = -1; group < groups.length * copies; group++) {
    const length = group < 0 ? 0 : groups[group % groups.length];
    const next: bigint[] = [];
    const lastIndex = slack - low;
    gap = (gap + length + 1) % period;
    let sum = 0n;
    let index = 0;
    for (let at = gap; index < ways.length || (sum !== 0n && index <= lastIndex); index++) {
      if (room[at] < 0) sum = 0n;
      else if (room[at] >= length && index < ways.length) sum += ways[index];
      if (sum >= ceiling) {
        ceiling <<= 64n;
        words++;
      }
      if (sum !== 0n || next.length > 0) next.push(sum);
      if (next.length * (words + OVERHEAD_WORDS) > MOST_WORDS) throw rowTooLarge(rows, row);
      if (++at === period) at = 0;
    }
    const factor = next.length * (words + OVERHEAD_WORDS) > SHORT_LIVED_WORDS ? LONG_LIVED_FACTOR : 1;
    work.spend(factor * index * (STEPS_PER_ADDITION + words * STEPS_PER_WORD));
    if (next.length === 0) return 0n;
    low += index - next.length;
    gap += index - next.length;
    while (next.at(-1) === 0n) next.pop();
    ways = next;
  }
  return ways.at(slack - low) ?? 0n;
}
