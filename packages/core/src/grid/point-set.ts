import { times } from '../collections/lists';
import { maxOf, minOf } from '../collections/order';
import { ValueSet } from '../collections/value-set';
import { CONTENT } from '../keys/content';
import { INSPECT } from '../show-value';
import { coordinatesOf, type Bounds, type Point, type Point3 } from './point';

const LARGEST_PICTURE = 2 ** 24;
const LARGEST_LOGGED_SIDE = 200;

/**
 * Places on a plane without bounds, or in space. Of what it is given it keeps only `x`, `y` and any `z`. As an
 * answer, its picture is read as letters where it can be.
 * @example String(new PointSet([point(-1, 0), point(1, 1)])) // '#..\n..#'
 */
export class PointSet<P extends Point = Point> extends ValueSet<P> {
  constructor(points?: Iterable<P>) {
    super(points, { key: placeKey });
  }

  override add(at: P): this {
    return super.add(coordinatesOf(at) as Point as P);
  }

  /** The smallest rectangle or cuboid round the points, or one that is `margin` wider on every side. There must be a point. */
  bounds(margin = 0): Bounds<P> {
    const points = [...this];
    const corner = (extreme: typeof minOf, beyond: number): P => {
      const along = (axis: 'x' | 'y' | 'z'): number =>
        extreme(points, (at) => (at as Point as Point3)[axis]) + beyond;
      const [x, y] = [along('x'), along('y')];
      return ('z' in points[0] ? { x, y, z: along('z') } : { x, y }) as P;
    };
    return { topLeft: corner(minOf, -margin), bottomRight: corner(maxOf, margin) };
  }

  override toString(): string {
    if (this.size === 0) return '';
    if (!this.#canBeDrawn())
      throw new RangeError('only points on a plane, at whole coordinates, make a picture');
    const { topLeft, bottomRight } = this.bounds();
    const [width, height] = [bottomRight.x - topLeft.x + 1, bottomRight.y - topLeft.y + 1];
    if (width * height > LARGEST_PICTURE)
      throw new RangeError(
        `the points span ${width} x ${height} tiles, too many for a picture; check bounds() first`,
      );
    const rows = times(height, () => new Array<string>(width).fill('.'));
    for (const { x, y } of this) rows[y - topLeft.y][x - topLeft.x] = '#';
    return rows.map((row) => row.join('')).join('\n');
  }

  /** It counts only on the class that declares it, as a user's subclass may add fields. */
  override [CONTENT](): unknown {
    return super[CONTENT]();
  }

  /** Its picture if that fits a screen, and otherwise its points. */
  override [INSPECT](): unknown {
    if (this.size === 0 || !this.#canBeDrawn()) return super[INSPECT]();
    const { topLeft: from, bottomRight: to } = this.bounds();
    if (Math.max(to.x - from.x, to.y - from.y) >= LARGEST_LOGGED_SIDE) return super[INSPECT]();
    return `PointSet(${this.size}) from { x: ${from.x}, y: ${from.y} } to { x: ${to.x}, y: ${to.y} }\n${this}`;
  }

  #canBeDrawn(): boolean {
    return [...this].every((at) => Number.isInteger(at.x) && Number.isInteger(at.y) && !('z' in at));
  }
}

/** A place near the origin packs into one integer, which is even on a plane and odd in space. */
function placeKey(at: Point): unknown {
  const { x, y, z } = at as Point & { z?: number };
  if (z === undefined ? fits(x, 14) && fits(y, 14) : fits(x, 9) && fits(y, 9) && fits(z, 9))
    return z === undefined ? (x << 15) + (y << 1) : (x << 19) + (y << 10) + (z << 1) + 1;
  return coordinatesOf(at);
}

function fits(coordinate: number, bits: number): boolean {
  return (coordinate << (32 - bits)) >> (32 - bits) === coordinate;
}
