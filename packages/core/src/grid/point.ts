import { times } from '../collections/lists';
import { InputError } from '../day/errors';
import { showValue } from '../show-value';
import { DIRECTIONS, type Direction } from './direction';

/** A place or an offset. `x` grows to the east and `y` to the south, as in a text. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point in space. The functions here take both kinds, and compare `z` where both points have one. */
export interface Point3 extends Point {
  readonly z: number;
}

/** A rectangle or a cuboid, by the corners with the least and the greatest coordinates. A `Grid` is one too. */
export interface Bounds<P extends Point = Point> {
  readonly topLeft: P;
  readonly bottomRight: P;
}

type AnyPoint = Point & { readonly z?: number };

/** Of a point with more fields, such as a speed, only its place is passed on. */
type PlaceOf<P extends Point> = P extends Point3 ? Point3 : Point;

export function point(x: number, y: number): Point;
export function point(x: number, y: number, z: number): Point3;
export function point(x: number, y: number, z?: number): AnyPoint {
  return z === undefined ? { x: checked(x), y: checked(y) } : { x: checked(x), y: checked(y), z: checked(z) };
}

function checked(coordinate: number): number {
  if (typeof coordinate === 'number' && Math.abs(coordinate) <= Number.MAX_SAFE_INTEGER) return coordinate;
  if (coordinate === Infinity || coordinate === -Infinity) return coordinate;
  throw new TypeError(`a point's coordinates must be numbers within 2^53, not ${showValue(coordinate)}`);
}

export function coordinatesOf<P extends Point>(at: P): PlaceOf<P> {
  return point(at.x, at.y, (at as AnyPoint).z as number) as PlaceOf<P>;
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
/** In space, to the six faces of a cube. */
export const OFFSETS_6: readonly Point3[] = [
  ...OFFSETS.map(({ x, y }) => point(x, y, 0)),
  point(0, 0, -1),
  point(0, 0, 1),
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
export function step<P extends Point>(from: P, way: Direction | Point, steps?: number): PlaceOf<P>;
export function step(from: AnyPoint, way: Direction | AnyPoint, steps = 1): AnyPoint {
  const offset: AnyPoint = typeof way === 'number' ? OFFSETS[way] : way;
  if (typeof offset !== 'object')
    throw new TypeError(`a step goes in a direction or by an offset, not ${showValue(way)}; see directionOf`);
  const x = from.x + offset.x * steps;
  const y = from.y + offset.y * steps;
  return from.z === undefined ? point(x, y) : point(x, y, from.z + (offset.z ?? 0) * steps);
}

/** The offset that leads from one point to another. */
function gap(from: AnyPoint, to: AnyPoint): AnyPoint {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return from.z === undefined || to.z === undefined ? point(x, y) : point(x, y, to.z - from.z);
}

/**
 * The offset of one step, perhaps diagonal, from one point towards another.
 * @example towards(point(0, 0), point(5, -2)) // point(1, -1)
 */
export function towards<P extends Point>(from: P, to: P): PlaceOf<P>;
export function towards(from: Point, to: Point): AnyPoint {
  const { x, y, z } = gap(from, to);
  return z === undefined
    ? point(Math.sign(x), Math.sign(y))
    : point(Math.sign(x), Math.sign(y), Math.sign(z));
}

export function isSamePoint(a: Point, b: Point): boolean {
  return checked(a.x) === checked(b.x) && a.y === b.y && rise(a, b) === 0;
}

/** @example isWithin(point(2, 2), { topLeft: point(0, 0), bottomRight: point(2, 5) }) // true */
export function isWithin(at: Point, { topLeft, bottomRight }: Bounds): boolean {
  return [gap(topLeft, at), gap(at, bottomRight)].every(({ x, y, z = 0 }) => x >= 0 && y >= 0 && z >= 0);
}

/** @example manhattan(point(0, 0), point(3, -4)) // 7 */
export function manhattan(a: Point, b: Point): number {
  return unrounded(Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(rise(a, b)));
}

/**
 * The distance if diagonal steps are allowed, as for a king in chess.
 * @example kingDistance(point(0, 0), point(3, -4)) // 4
 */
export function kingDistance(a: Point, b: Point): number {
  return unrounded(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y), Math.abs(rise(a, b))));
}

/**
 * The square of the straight distance. It orders pairs as the distance does, and is exact.
 * @example squaredDistance(point(0, 0), point(3, -4)) // 25
 */
export function squaredDistance(a: Point, b: Point): number {
  return unrounded((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + rise(a, b) * rise(a, b));
}

function rise(from: AnyPoint, to: AnyPoint): number {
  return from.z === undefined || to.z === undefined ? 0 : to.z - from.z;
}

function unrounded(distance: number): number {
  if (distance <= Number.MAX_SAFE_INTEGER || distance === Infinity) return distance;
  if (Number.isNaN(distance)) throw new TypeError('a distance is between two points, each { x, y }');
  throw new RangeError('the distance is past 2^53, where numbers are rounded; work with BigInts');
}

/**
 * The points of a level, upright or diagonal line, with both ends.
 * @example segment(point(0, 0), point(2, 2)) // (0, 0), (1, 1) and (2, 2)
 */
export function segment<P extends Point>(from: P, to: P): PlaceOf<P>[] {
  const [way, length] = [towards(from, to), kingDistance(from, to)];
  if (!isSamePoint(step(from, way, length), to))
    throw new RangeError('the line is not level, upright or at 45°');
  return times(length + 1, (steps) => step(from, way, steps));
}

/**
 * The four points beside one, on a plane without bounds, or the six in space; with `OFFSETS_8`, all eight round it.
 * @example neighbours(point(0, 0))[0] // point(0, -1)
 */
export function neighbours<P extends Point>(at: P, offsets?: readonly Point[]): PlaceOf<P>[] {
  // `flatMap(neighbours)` passes an index.
  if (typeof offsets !== 'object') offsets = (at as AnyPoint).z === undefined ? OFFSETS : OFFSETS_6;
  return offsets.map((offset) => step(at, offset));
}
