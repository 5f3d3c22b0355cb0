/** Part 2: the throw that three hailstones fix, and the check that every throw must pass. */
import { bodyOf, seenFrom, type Body, type Hail, type Hailstone } from './hail';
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

export function throwThroughFirstThree([first, second, third]: Hail): Body | 'fractional' | undefined {
  return third && throwThrough(bodyOf(first), bodyOf(second), bodyOf(third));
}

/** How many hailstones the rock meets, in their order, before it misses one. */
export function tryThrow(rock: Body, hail: Hail): { hits: number; hitsAll: boolean } {
  const rounded = { position: rock.position.map(Number), velocity: rock.velocity.map(Number) };
  const isSafe = [...rounded.position, ...rounded.velocity].every(Number.isSafeInteger);
  let hits = 0;
  for (const stone of hail) {
    const isHit = (isSafe && hitsAtWholeTime(rounded, stone)) || hitTime(rock, bodyOf(stone));
    if (!isHit) return { hits, hitsAll: false };
    hits++;
  }
  return { hits, hitsAll: true };
}

/** In doubles, yet a yes is exact: a product of integers that rounds to a safe integer was not rounded at all. */
function hitsAtWholeTime(rock: Hailstone, stone: Hailstone): boolean {
  const time = (stone.position[0] - rock.position[0]) / (rock.velocity[0] - stone.velocity[0]);
  for (let axis = 0; axis < 3; axis++) {
    const gap = stone.position[axis] - rock.position[axis];
    if (!Number.isSafeInteger(gap) || gap !== time * (rock.velocity[axis] - stone.velocity[axis]))
      return false;
  }
  return time >= 0 && Number.isInteger(time);
}

/** When the rock meets a hailstone, as a fraction, if it does so at a time >= 0. */
export function hitTime(rock: Body, stone: Body): [top: bigint, bottom: bigint] | undefined {
  const { position, velocity } = seenFrom(rock, stone);
  if (isZero(position)) return [0n, 1n];
  if (!isZero(cross(position, velocity))) return undefined;
  const top = -dot(position, velocity);
  return top > 0n ? [top, dot(velocity, velocity)] : undefined;
}
