/** Part 2 in the usual case, and the check that every throw must pass. */
import { seenFrom, STONE_SIZE, stoneAt, type Body, type Hail } from './hail';
import { cross, dot, isZero, minus, moved, scaled } from './vector';

/**
 * Seen from the first hailstone, the rock passes through the origin. So it stays in the plane through the
 * origin and the second one's path, and must hit the third where that pierces the plane; and the other way
 * round. Two hits at different times leave one throw. Gives nothing if these three do not fix two such hits.
 */
export function throwThrough(first: Body, second: Body, third: Body): Body | 'fractional' | undefined {
  const [a, b] = [seenFrom(first, second), seenFrom(first, third)];
  const [planeA, planeB] = [cross(a.position, a.velocity), cross(b.position, b.velocity)];
  // The hits are at the times topA / bottomA and topB / bottomB; their places have the same denominators.
  const [topA, bottomA] = [-dot(a.position, planeB), dot(a.velocity, planeB)];
  const [topB, bottomB] = [-dot(b.position, planeA), dot(b.velocity, planeA)];
  const interval = topB * bottomA - topA * bottomB;
  if (bottomA === 0n || bottomB === 0n || interval === 0n) return undefined;
  const hitA = moved(scaled(second.position, bottomA), second.velocity, topA);
  const hitB = moved(scaled(third.position, bottomB), third.velocity, topB);
  const position = minus(scaled(hitA, topB), scaled(hitB, topA));
  const velocity = minus(scaled(hitB, bottomA), scaled(hitA, bottomB));
  if ([...position, ...velocity].some((value) => value % interval !== 0n)) return 'fractional';
  return {
    position: position.map((value) => value / interval),
    velocity: velocity.map((value) => value / interval),
  };
}

export function throwThroughFirstThree(hail: Hail): Body | 'fractional' | undefined {
  return hail.count < 3 ? undefined : throwThrough(stoneAt(hail, 0), stoneAt(hail, 1), stoneAt(hail, 2));
}

/** The first hailstone that the rock does not meet at any time >= 0, or -1. */
export function firstMiss(rock: Body, hail: Hail): number {
  const rounded = Float64Array.from([...rock.position, ...rock.velocity].map(Number));
  const isSafe = rounded.every(Number.isSafeInteger);
  for (let stone = 0; stone < hail.count; stone++) {
    if (isSafe && hitsAtWholeTime(rounded, hail.numbers, stone * STONE_SIZE)) continue;
    if (!hits(rock, stoneAt(hail, stone))) return stone;
  }
  return -1;
}

/** A yes is exact: a product of integers that rounds to a safe integer was not rounded at all. */
function hitsAtWholeTime(rock: Float64Array, numbers: Float64Array, at: number): boolean {
  const time = (numbers[at] - rock[0]) / (rock[3] - numbers[at + 3]);
  if (time < 0 || !Number.isInteger(time)) return false;
  for (let axis = 0; axis < 3; axis++) {
    const gap = numbers[at + axis] - rock[axis];
    if (!Number.isSafeInteger(gap) || gap !== time * (rock[axis + 3] - numbers[at + axis + 3])) return false;
  }
  return true;
}

/** When the rock meets a hailstone, as a fraction, if it does. */
export function hitTime(rock: Body, stone: Body): [top: bigint, bottom: bigint] | undefined {
  if (!hits(rock, stone)) return undefined;
  const { position, velocity } = seenFrom(rock, stone);
  return isZero(position) ? [0n, 1n] : [-dot(position, velocity), dot(velocity, velocity)];
}

function hits(rock: Body, stone: Body): boolean {
  const { position, velocity } = seenFrom(rock, stone);
  return isZero(position) || (isZero(cross(position, velocity)) && dot(position, velocity) < 0n);
}
