/**
 * Day 18: Lavaduct Lagoon.
 *
 * The line through the centres of the trench's cells is a polygon, whose area is the sum of x · dy over
 * the moves (the shoelace formula). That leaves out half a cell for each step, and a quarter more for each
 * of the four outward corners that no inward corner makes up for (Pick's theorem):
 *
 *     # # # #
 *     # . . #      area 6, perimeter 10:   6 + 10 / 2 + 1 = 12 cells
 *     # # # #
 *
 * Both hold only for a trench that closes and never meets itself, so that is checked.
 */
import { add, defineDay, multiply, NoAnswer, OFFSETS, readLines, type Exact } from '@aoc/core';
import { requireNoContact } from './general/contact';
import { asWritten, decode, readMove, type ColouredMove, type Move } from './plan';
import { areApart, sidesOf } from './sides';

/** Up to this many, comparing sides is quick even if every pair has to be compared. */
const FEW_MOVES = 2000;

/** Walks a trench, which must close. The area is positive if it runs clockwise. */
export function survey<Line>(
  plan: readonly Line[],
  moveOf: (line: Line) => Move,
): { area: Exact; perimeter: Exact } {
  let [x, y, area, perimeter]: Exact[] = [0, 0, 0, 0];
  for (const written of plan) {
    const { direction, length, line } = moveOf(written);
    if (direction > 3 || length === 0) {
      const fault = direction > 3 ? `the direction digit ${direction.toString(16)}, not 0-3` : 'length 0';
      throw new NoAnswer('none', `the move on line ${line} has ${fault}`);
    }
    const way = OFFSETS[direction];
    if (way.y === 0) x = add(x, way.x * length);
    else {
      y = add(y, way.y * length);
      area = add(area, multiply(x, way.y * length));
    }
    perimeter = add(perimeter, length);
  }
  if (x === 0 && y === 0) return { area, perimeter };
  const gaps = [x < 0 ? `${-x} left` : `${x} right`, y < 0 ? `${-y} up` : `${y} down`];
  throw new NoAnswer('none', `the trench does not close: it ends ${gaps.join(' and ')} from its start`);
}

/** Each move is made when it is needed, as a second list of ten million would take seconds. */
function lagoonSize(plan: readonly ColouredMove[], moveOf: (line: ColouredMove) => Move): bigint {
  const { area, perimeter } = survey(plan, moveOf);
  // With under four moves, all sides follow each other. Past 2^53, their coordinates would be rounded.
  const canCompareSides = plan.length >= 4 && plan.length <= FEW_MOVES && typeof perimeter === 'number';
  if (!(canCompareSides && areApart(sidesOf(plan.map(moveOf)), 1))) requireNoContact(plan, moveOf);
  return BigInt(area < 0 ? -area : area) + BigInt(perimeter) / 2n + 1n;
}

export default defineDay({
  day: 18,
  title: 'Lavaduct Lagoon',
  pure: true,
  parse: (input) => readLines(input, readMove),
  part1: (plan) => lagoonSize(plan, asWritten),
  part2: (plan) => lagoonSize(plan, decode),
});
