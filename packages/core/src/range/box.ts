import { multiply, type Exact } from '../math/exact';
import { intersect, isEmpty, size, subtract, type Range } from './range';

/** A range along each of some axes: a rectangle, a cuboid, or the like in more dimensions. */
export type Box<T extends Exact = number> = readonly Range<T>[];

/**
 * How many points a box holds, exactly.
 * @example volume([range(0, 2), range(0, 3)]) // 6
 */
export function volume(box: Box<Exact>): Exact {
  return box.reduce<Exact>((points, side) => multiply(points, size(side)), 1);
}

/**
 * What two boxes share; it may be empty.
 * @example intersectBoxes([range(0, 5), range(0, 5)], [range(3, 9), range(1, 2)]) // [range(3, 5), range(1, 2)]
 */
export function intersectBoxes<T extends Exact>(a: Box<T>, b: Box<T>): Box<T> {
  if (a.length !== b.length)
    throw new RangeError(`a box of ${a.length} ranges cannot meet one of ${b.length}`);
  return a.map((side, axis) => intersect(side, b[axis]));
}

/**
 * The points of `whole` that are not in `removed`, as boxes that do not overlap, none of them empty.
 * @example subtractBoxes([range(0, 2), range(0, 2)], [range(1, 9), range(0, 9)]) // [[range(0, 1), range(0, 2)]]
 */
export function subtractBoxes<T extends Exact>(whole: Box<T>, removed: Box<T>): Box<T>[] {
  const hole = intersectBoxes(whole, removed);
  if (hole.some(isEmpty)) return whole.some(isEmpty) ? [] : [whole];
  // Along each axis in turn, slices off what lies before and after the hole.
  return whole.flatMap((side, axis) =>
    subtract(side, hole[axis]).map((slice) => [...hole.slice(0, axis), slice, ...whole.slice(axis + 1)]),
  );
}
