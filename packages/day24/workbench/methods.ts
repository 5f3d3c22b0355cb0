/**
 * What other people's methods for part 2 need, which real inputs have and generated or shrunk ones must keep:
 *
 *     an equation solver, or 6 x 6 elimination   any three of the first hailstones fix the throw
 *     4 x 4 elimination on two axes              five hailstones, whose equations are independent
 *     a search of the rock's velocities          a slow rock, and first paths that cross as the rock sees them
 *     a sieve of the rock's velocities           hailstones that share a velocity on an axis leave it one value
 *
 * All of them may take the hits to be at whole, positive and different times.
 */
import { combinations, minOf, pairs } from '@aoc/core';
import { hitTime } from '../src/general/hit';
import { cross, dot, moved } from '../src/general/vector';
import { seenFrom, type Body, type Vector } from '../src/hail';

export const FEWEST_STONES = 5;
const FASTEST_ROCK = 300n;
/** Sieves try velocities up to this, and some heed only hailstones that are faster than `SLOW`. */
const SIEVE_REACH = 1000;
const SLOW = 100;
const AXES = [0, 1, 2];

export function suitsCommonMethods(rock: Body, stones: readonly Body[]): boolean {
  const first = stones.slice(0, FEWEST_STONES);
  return (
    first.length === FEWEST_STONES &&
    rock.velocity.every((speed) => speed !== 0n && speed >= -FASTEST_ROCK && speed <= FASTEST_ROCK) &&
    AXES.every((axis) => sieveLeavesOne(stones, axis) && areIndependent(first, axis)) &&
    areInGeneralPosition(rock, first) &&
    new Set([0n, ...stones.map((stone) => wholeHitTime(rock, stone))]).size === stones.length + 1
  );
}

/**
 * Two more hailstones for the rock to hit, which take their velocities from the first three so that each axis
 * has two pairs for a sieve. They are hit sooner, so each coordinate lies between the rock's and the lender's.
 */
export function companions(rock: Body, [a, b, c]: readonly Body[]): Body[] {
  const soonest = minOf([a, b, c], (stone) => wholeHitTime(rock, stone));
  const borrowing = (lenders: Body[], time: bigint): Body => {
    const velocity = lenders.map((lender, axis) => lender.velocity[axis]);
    return { position: moved(rock.position, moved(rock.velocity, velocity, -1n), time), velocity };
  };
  return [borrowing([a, b, c], (soonest * 7n) / 11n), borrowing([b, c, a], (soonest * 5n) / 13n)];
}

/** 0 if there is no hit at a whole time. */
function wholeHitTime(rock: Body, stone: Body): bigint {
  const [top, bottom] = hitTime(rock, stone) ?? [0n, 1n];
  return top % bottom === 0n ? top / bottom : 0n;
}

/** Two hailstones of one velocity keep their gap, so the rock's speed past them must divide it. */
function sieveLeavesOne(stones: readonly Body[], axis: number): boolean {
  const firstStart = new Map<number, number>();
  const alike: { speed: number; gap: number }[] = [];
  for (const { position, velocity } of stones) {
    const [start, speed] = [Number(position[axis]), Number(velocity[axis])];
    const other = firstStart.get(speed);
    if (other === undefined) firstStart.set(speed, start);
    else if (Math.abs(speed) > SLOW) alike.push({ speed, gap: start - other });
  }
  // One pair leaves at least the velocities on either side of its own.
  if (alike.length < 2) return false;
  let left = 0;
  for (let guess = -SIEVE_REACH; guess <= SIEVE_REACH && left < 2; guess++) {
    if (alike.every(({ speed, gap }) => guess === speed || gap % (guess - speed) === 0)) left++;
  }
  return left === 1;
}

/** Whether five hailstones give a regular 4 x 4 system on this axis and the next. */
function areIndependent([first, ...others]: readonly Body[], axis: number): boolean {
  const next = (axis + 1) % 3;
  const rows = others.map((stone): Vector => {
    const { position, velocity } = seenFrom(first, stone);
    return [position[axis], position[next], velocity[axis], velocity[next]];
  });
  // The determinant, expanded along the last column; `cross` reads the first three.
  const terms = rows.map((row, index) => {
    const [a, b, c] = rows.toSpliced(index, 1);
    return row[3] * dot(cross(a, b), c);
  });
  return terms[0] - terms[1] + terms[2] - terms[3] !== 0n;
}

/** Three hailstones that are hit at different times fix the throw, unless the rock sees them come in one plane. */
function areInGeneralPosition(rock: Body, stones: readonly Body[]): boolean {
  const drift = (stone: Body): Vector => seenFrom(rock, stone).velocity;
  const areAskew = (a: Vector, b: Vector): boolean => !cross(a, b).includes(0n);
  return (
    [...pairs(stones)].every(([a, b]) => areAskew(a.velocity, b.velocity) && areAskew(drift(a), drift(b))) &&
    [...combinations(stones, 3)].every(([a, b, c]) => dot(cross(drift(a), drift(b)), drift(c)) !== 0n)
  );
}
