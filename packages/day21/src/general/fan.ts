/**
 * Extends a survey to the whole plane. The rays cut the plane into cones, and a tile in the cone of the rays
 * u and v is a·u + b·v, with a, b ≥ 0 and not always whole. Each ray has a depth, past which one more move
 * along it is taken to add that ray's steps to every distance:
 *
 *       b ^
 *         | v v * + +     .  surveyed, and single
 *         | . . u + +     u  surveyed, and repeated along u     v  along v     *  along both
 *         S . . u + +     +  extended, as is all that lies beyond
 *         ------------> a
 */
import { Family } from './family';
import { cross, span, type Ray } from './rays';
import type { Survey, Tile } from './survey';

interface Edge extends Ray {
  /** Tiles from this many moves out up to the next move are the ones that repeat. At least 1. */
  readonly depth: number;
  /** At least as many moves as two neighbouring tiles can differ by, on either side of the ray. */
  readonly margin: number;
}

interface Cone {
  readonly u: Edge;
  readonly v: Edge;
  readonly area: number;
}

export type Fan = readonly Cone[];

export const HOME: Tile = { x: 0, y: 0 };

/** The fan whose repeating tiles lie about `distance` tiles out. */
export function fanOf(rays: readonly Ray[], distance: number): Fan {
  const edges = rays.map((ray, index): Edge => {
    const sides = [rays[(index + rays.length - 1) % rays.length], rays[(index + 1) % rays.length]];
    const margin = Math.ceil(Math.max(...sides.map((side) => span(side) / Math.abs(cross(ray, side)))));
    return { x: ray.x, y: ray.y, steps: ray.steps, depth: Math.ceil(distance / span(ray)), margin };
  });
  return edges.map((u, index) => {
    const v = edges[(index + 1) % edges.length];
    return { u, v, area: cross(u, v) };
  });
}

/** The corners of the part of a cone with a ≤ lastA and b ≤ lastB. */
function corners({ u, v }: Cone, lastA: number, lastB: number): Tile[] {
  return [0, lastA].flatMap((a) => [0, lastB].map((b) => ({ x: a * u.x + b * v.x, y: a * u.y + b * v.y })));
}

/** Whether a survey holds all the tiles that the fan extends. */
export function fitsWithin(fan: Fan, radius: number): boolean {
  return fan.every((cone) =>
    corners(cone, cone.u.depth + 1, cone.v.depth + 1).every((at) => span(at) <= radius),
  );
}

/**
 * Whether `holds` is true of each tile of a cone with ⌊a⌋ ≤ lastA and ⌊b⌋ ≤ lastB; it gets those two.
 * A cone owns the tiles on its ray u, but not those on v, and HOME belongs to none.
 */
export function everyTile(
  cone: Cone,
  lastA: number,
  lastB: number,
  holds: (tile: Tile, a: number, b: number) => boolean,
): boolean {
  const box = corners(cone, lastA + 1, lastB + 1);
  const [xs, ys] = [box.map(({ x }) => x), box.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const tile = { x, y };
      if (!owns(cone, tile)) continue;
      const [a, b] = [movesAlongU(cone, tile), movesAlongV(cone, tile)];
      if (a <= lastA && b <= lastB && !holds(tile, a, b)) return false;
    }
  }
  return true;
}

const owns = ({ u, v }: Cone, tile: Tile): boolean => cross(tile, v) > 0 && cross(u, tile) >= 0;
const movesAlongU = ({ v, area }: Cone, tile: Tile): number => Math.floor(cross(tile, v) / area);
const movesAlongV = ({ u, area }: Cone, tile: Tile): number => Math.floor(cross(u, tile) / area);

/** The surveyed tile of which this one is a copy, and the steps to add to its distances. */
export function originalOf(fan: Fan, tile: Tile): Ray {
  const cone = fan.find((each) => owns(each, tile));
  if (!cone) return { x: 0, y: 0, steps: 0 };
  const { u, v } = cone;
  const a = Math.max(0, movesAlongU(cone, tile) - u.depth);
  const b = Math.max(0, movesAlongV(cone, tile) - v.depth);
  return { x: tile.x - a * u.x - b * v.x, y: tile.y - a * u.y - b * v.y, steps: a * u.steps + b * v.steps };
}

/** Every plot of the extended survey. */
export function familiesOfFan(fan: Fan, survey: Survey): Family[] {
  const single = new Family([]);
  const alongRay = fan.map(({ u }) => new Family([u.steps]));
  const alongBoth = fan.map(({ u, v }) => new Family([u.steps, v.steps]));
  survey.eachReached(HOME, (distance) => single.add(distance, 1));
  fan.forEach((cone, index) => {
    const kinds = [single, alongRay[index], alongRay[(index + 1) % fan.length], alongBoth[index]];
    everyTile(cone, cone.u.depth, cone.v.depth, (tile, a, b) => {
      const family = kinds[+(a === cone.u.depth) + 2 * +(b === cone.v.depth)];
      survey.eachReached(tile, (distance) => family.add(distance, 1));
      return true;
    });
  });
  return [single, ...alongRay, ...alongBoth];
}
