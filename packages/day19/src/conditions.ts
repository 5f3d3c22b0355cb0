/** What a condition does to one part, and to a box of parts. */
import { range, split, type Box } from '@aoc/core';
import type { Condition, Part } from './system';

export const RATINGS = range(1, 4001);
/** All that part 2 asks about: a range of ratings for each category. Its volume is less than 2^53. */
export const EVERY_PART: Box = [RATINGS, RATINGS, RATINGS, RATINGS];

export function holds({ category, sign, value }: Condition, part: Part): boolean {
  return sign === '<' ? part[category] < value : part[category] > value;
}

/** The parts for which the condition holds, and the others. Either box may be empty. */
export function splitBox(box: Box, { category, sign, value }: Condition): [holding: Box, failing: Box] {
  const [low, high] = split(box[category], sign === '<' ? value : value + 1);
  const [lower, upper] = [box.with(category, low), box.with(category, high)];
  return sign === '<' ? [lower, upper] : [upper, lower];
}
