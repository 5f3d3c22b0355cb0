import { times } from '../collections/lists';
import { maxOf, minOf } from '../collections/order';
import { ValueSet } from '../collections/value-map';
import { point, type Point } from './point';

/**
 * Points on a plane without bounds. As an answer, its picture is read as letters where it can be.
 * @example String(new PointSet([point(-1, 0), point(1, 1)])) // '#..\n..#'
 */
export class PointSet extends ValueSet<Point> {
  /** The corners of the smallest rectangle round the points, of which there must be one. */
  bounds(): { topLeft: Point; bottomRight: Point } {
    const corner = (extreme: typeof minOf): Point =>
      point(
        extreme(this, ({ x }) => x),
        extreme(this, ({ y }) => y),
      );
    return { topLeft: corner(minOf), bottomRight: corner(maxOf) };
  }

  override toString(): string {
    if (this.size === 0) return '';
    const { topLeft, bottomRight } = this.bounds();
    const row = (y: number): string =>
      times(bottomRight.x - topLeft.x + 1, (x) => (this.has(point(topLeft.x + x, y)) ? '#' : '.')).join('');
    return times(bottomRight.y - topLeft.y + 1, (y) => row(topLeft.y + y)).join('\n');
  }
}
