import { NoAnswer, type Input, type Work } from '@aoc/core';
import type { Row } from '../rows';

/** A BigInt addition costs this many steps, and more for each 64-bit word. */
const STEPS_PER_ADDITION = 7;
const STEPS_PER_WORD = 0.5;

/** The numbers of a larger table live long enough for the garbage collector to copy them, which costs more. */
const SHORT_LIVED_WORDS = 2 ** 18;
const LONG_LIVED_FACTOR = 5;

/** 128 MiB of live numbers; the garbage collector needs a few times that. */
const MOST_WORDS = 2 ** 24;
const OVERHEAD_WORDS = 4;

export function rowTooLarge(input: Input, { start }: Row): NoAnswer {
  return new NoAnswer('limit', `the row on line ${input.lineAt(start)} needs too much memory to count`);
}

/** The recurrence of `Counter`, with its `room`, for counts past 2^53. Group -1 is an empty one before the row. */
export function countInBigInts(input: Input, row: Row, copies: number, room: Int32Array, work: Work): bigint {
  const { groups } = row;
  const lap = row.length + 1;
  const slack = row.slack * copies;
  // `ways[i]` belongs to the shift `low + i`, at which the latest group's gap stands at `gap + i`.
  let ways = [1n];
  let low = 0;
  let gap = lap - 2;
  // Every count so far is below `ceiling`, which is 2 to the power of 64 × `words`.
  let words = 1;
  let ceiling = 1n << 64n;

  for (let group = -1; group < groups.length * copies; group++) {
    const length = group < 0 ? 0 : groups[group % groups.length];
    const next: bigint[] = [];
    const lastIndex = slack - low;
    gap = (gap + length + 1) % lap;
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
      if (next.length * (words + OVERHEAD_WORDS) > MOST_WORDS) throw rowTooLarge(input, row);
      if (++at === lap) at = 0;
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
