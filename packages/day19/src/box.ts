import { range, type Box, type Range } from '@aoc/core';

/** The ratings that part 2 asks about. */
export const RATINGS = range(1, 4001);
/** Many parts at once: a range of ratings for each category. All 4000^4 are fewer than 2^53. */
export const EVERY_PART: Box = [RATINGS, RATINGS, RATINGS, RATINGS];

/** The box with fewer ratings in one category. `box.with` would take several times as long. */
export function narrowed(box: Box, category: number, ratings: Range): Box {
  const copy = [box[0], box[1], box[2], box[3]];
  copy[category] = ratings;
  return copy;
}
