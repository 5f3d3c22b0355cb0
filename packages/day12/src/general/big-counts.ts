import { NoAnswer, type Work } from '@aoc/core';
import type { Row } from '../rows';

/** A BigInt addition counts as this many steps, and one more for each 128 bits. */
const STEPS_PER_ADDITION = 7;
/** Of 128 bits each, which makes 128 MiB. A BigInt takes two more than its digits do. */
const MOST_BLOCKS = 2 ** 23;

/** The table of `Counter`, with its `room`, for counts past 2^53. It is moved on by one group at a time. */
export function countInBigInts(row: Row, copies: number, room: Int32Array, work: Work): bigint {
  const { groups } = row;
  const slack = row.slack * copies;
  const ways = new Array<bigint>(slack + 1).fill(0n).fill(1n, 0, 1);
  let [low, high] = [0, 0];
  // Every count so far is below `ceiling`, which is 2 to the power of 128 × `blocks`.
  let [blocks, ceiling] = [1, 1n << 128n];

  // Group -1 is the empty one before the row. `gap` is the place after the latest group, if it is not shifted.
  for (let group = -1, gap = -1; group < groups.length * copies; group++) {
    const length = group < 0 ? 0 : groups[group % groups.length];
    gap += length + 1;
    let shift = low;
    for (let sum = 0n; shift <= slack && (shift <= high || sum > 0n); shift++) {
      if (room[gap + shift] < 0) sum = 0n;
      else if (room[gap + shift] >= length) sum += ways[shift];
      if (sum >= ceiling) [blocks, ceiling] = [blocks + 1, ceiling << 128n];
      ways[shift] = sum;
    }
    work.spend((shift - low) * (STEPS_PER_ADDITION + blocks));
    if ((shift - low) * (blocks + 2) > MOST_BLOCKS)
      throw new NoAnswer('limit', "a row's counts need over 128 MiB");
    high = shift - 1;
    while (low < high && ways[low] === 0n) low++;
    while (low < high && ways[high] === 0n) high--;
  }
  return ways[slack];
}
