import { range, size, type Range } from '@aoc/core';

/** Many parts at once: a range of ratings for each category. */
export type Box = readonly Range[];

/** The ratings that part 2 asks about. */
export const RATINGS = range(1, 4001);
export const EVERY_PART: Box = [RATINGS, RATINGS, RATINGS, RATINGS];

/** All 4000^4 combinations are fewer than 2^53, so their counts are exact as numbers. */
export const volume = (box: Box): number => size(box[0]) * size(box[1]) * size(box[2]) * size(box[3]);

/** The box with fewer ratings in one category. `box.with` would take several times as long. */
export function narrowed(box: Box, category: number, ratings: Range): Box {
  const copy = [box[0], box[1], box[2], box[3]];
  copy[category] = ratings;
  return copy;
}
