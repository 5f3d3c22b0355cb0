import { Byte, NoAnswer } from '@aoc/core';
import type { Rows } from './rows';

/**
 * Describes a row's pattern and one joining "?" as a ring, which stands for any number of copies.
 * `room[i]` is the longest group that may end just before spring i, or -1 if that spring is damaged:
 *
 *     ?  #  .  ?  ? (?)
 *     3 -1  5  0  1  2
 *
 * The ring is written twice over, so that looking up to a lap ahead needs no wrapping.
 */
export function measureRoom({ input, starts, lengths }: Rows, row: number, room: Int32Array): void {
  const { bytes } = input;
  const start = starts[row];
  const length = lengths[row];
  let run = 1;
  while (run <= length && bytes[start + length - run] !== Byte.Dot) run++;
  for (let at = 0; at < length; at++) {
    // Of "#" (35), "." (46) and "?" (63), only "#" is below "." and only "." is even: masks, not branches.
    const spring = bytes[(start + at) | 0];
    room[at] = room[(at + length + 1) | 0] = run | ((spring - Byte.Dot) >> 31);
    run = (run + 1) & ((spring << 31) >> 31);
  }
  room[length] = room[2 * length + 1] = run;
}

export function rowTooLarge({ input, starts }: Rows, row: number): NoAnswer {
  return new NoAnswer('limit', `the row on line ${input.lineAt(starts[row])} needs too much memory to count`);
}
