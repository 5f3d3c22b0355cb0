/** Part 2: the throw that three hailstones fix, and the check that every throw must pass. */
import { integerSolutions, transpose, type Equation } from '@aoc/core';
import { hitTime } from './general/hit';
import { bodyOf, seenFrom, type Body, type Hail, type Hailstone, type Vector } from './hail';

/** P × v + p × V = p × v, for a hailstone as it is seen from the first one. The unknowns are P and then V. */
export function hitEquations({ position, velocity }: Body): Equation[] {
  const [x, y, z] = position;
  const [vx, vy, vz] = velocity;
  return [
    [0n, vz, -vy, 0n, -z, y, y * vz - z * vy],
    [-vz, 0n, vx, z, 0n, -x, z * vx - x * vz],
    [vy, -vx, 0n, -y, x, 0n, x * vy - y * vx],
  ];
}

/** The rock that a solution of those equations stands for, as it is seen from the ground. */
export function rockOf(solution: Vector, first: Body): Body {
  return {
    position: first.position.map((value, axis) => value + solution[axis]),
    velocity: first.velocity.map((value, axis) => value + solution[axis + 3]),
  };
}

/** The only throw that the first three hailstones allow. Gives nothing if they leave it open. */
export function throwThroughFirstThree(hail: Hail): Body | 'impossible' | undefined {
  if (hail.length < 3) return undefined;
  const [first, ...others] = hail.slice(0, 3).map(bodyOf);
  // They are solved a little faster axis by axis than hailstone by hailstone.
  const byAxis = transpose<Equation>(others.map((stone) => hitEquations(seenFrom(first, stone))));
  const solutions = integerSolutions(byAxis.flat());
  if (!solutions) return 'impossible';
  return solutions.basis.length === 0 ? rockOf(solutions.origin, first) : undefined;
}

/** The index of the first hailstone that the rock misses, or -1 if it hits them all. */
export function firstMissed(rock: Body, hail: Hail): number {
  const rounded = { position: rock.position.map(Number), velocity: rock.velocity.map(Number) };
  const isSafe = [...rounded.position, ...rounded.velocity].every(Number.isSafeInteger);
  return hail.findIndex(
    (stone) => !(isSafe && hitsAtWholeTime(rounded, stone)) && !hitTime(rock, bodyOf(stone)),
  );
}

/**
 * A shortcut for the usual hit. It works in doubles, yet a yes is exact: a product of integers that rounds to a
 * safe integer was not rounded at all.
 */
function hitsAtWholeTime(rock: Hailstone, stone: Hailstone): boolean {
  // Only an axis on which the two differ in speed tells the time.
  const on = rock.velocity[0] === stone.velocity[0] ? 1 : 0;
  const time = (stone.position[on] - rock.position[on]) / (rock.velocity[on] - stone.velocity[on]);
  for (let axis = 0; axis < 3; axis++) {
    const gap = stone.position[axis] - rock.position[axis];
    if (!Number.isSafeInteger(gap) || gap !== time * (rock.velocity[axis] - stone.velocity[axis]))
      return false;
  }
  return time >= 0 && Number.isInteger(time);
}
