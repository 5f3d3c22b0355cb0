import { times } from '../collections/lists';
import { InputError } from '../day/errors';
import { DIRECTIONS, type Direction } from './direction';

/** A place or an offset. `x` grows to the east and `y` to the south, as in a text. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function point(x: number, y: number): Point {
  return { x, y };
}

/** One step in each direction, in the order of `DIRECTIONS`. */
export const OFFSETS: readonly Point[] = [point(0, -1), point(1, 0), point(0, 1), point(-1, 0)];
/** Those four, and then the diagonals. */
export const OFFSETS_8: readonly Point[] = [
  ...OFFSETS,
  point(1, -1),
  point(1, 1),
  point(-1, 1),
  point(-1, -1),
];

/**
 * Reads one of `URDL`, `NESW` or `^>v<`, in either case.
 * @example directionOf('>') // EAST
 */
export function directionOf(symbol: string): Direction {
  const index = [...'URDLNESW^>V<'].indexOf(symbol.toUpperCase());
  if (index < 0) throw new InputError(`expected a direction (URDL, NESW or ^>v<), found "${symbol}"`);
  return DIRECTIONS[index % 4];
}

/**
 * The point some steps on, in a direction or by an offset.
 * @example step(point(0, 0), EAST, 3) // point(3, 0)
 */
export function step(from: Point, way: Direction | Point, steps = 1): Point {
  const offset = typeof way === 'number' ? OFFSETS[way] : way;
  return point(from.x + offset.x * steps, from.y + offset.y * steps);
}

/**
 * The offset of one step, perhaps diagonal, from one point towards another.
 * @example towards(point(0, 0), point(5, -2)) // point(1, -1)
 */
export function towards(from: Point, to: Point): Point {
  return point(Math.sign(to.x - from.x), Math.sign(to.y - from.y));
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** @example manhattan(point(0, 0), point(3, -4)) // 7 */
export function manhattan(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/**
 * The distance if diagonal steps are allowed, as for a king in chess.
 * @example kingDistance(point(0, 0), point(3, -4)) // 4
 */
export function kingDistance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/**
 * The points of a level, upright or diagonal line, with both ends.
 * @example segment(point(0, 0), point(2, 2)) // (0, 0), (1, 1) and (2, 2)
 */
export function segment(from: Point, to: Point): Point[] {
  const [way, length] = [towards(from, to), kingDistance(from, to)];
  if (!isSamePoint(step(from, way, length), to))
    throw new RangeError('the line is not level, upright or at 45°');
  return times(length + 1, (steps) => step(from, way, steps));
}

/**
 * The four points beside one, on a plane without bounds; with `OFFSETS_8`, all eight round it.
 * @example neighbours(point(0, 0))[0] // point(0, -1)
 */
export function neighbours(at: Point, offsets = OFFSETS): Point[] {
  return offsets.map((offset) => step(at, offset));
}
