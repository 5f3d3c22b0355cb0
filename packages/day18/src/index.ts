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
import { add, defineDay, multiply, OFFSETS, type Exact } from '@aoc/core';
import { badMove, openTrench, requireNoContact } from './general/flaws';
import { parsePlan, type Trench } from './plan';
import { areApart, sidesOf } from './sides';

/** Up to this many, comparing sides is quick even if every pair has to be compared. */
const FEW_MOVES = 2000;

export interface Survey {
  readonly moveCount: number;
  /** Positive for a clockwise trench. */
  readonly area: Exact;
  readonly perimeter: Exact;
}

/** Walks a trench, which must close. */
export function survey({ moves, input }: Trench): Survey {
  let x: Exact = 0;
  let y: Exact = 0;
  let area: Exact = 0;
  let perimeter: Exact = 0;
  let moveCount = 0;
  for (const move of moves) {
    if (move.direction > 3 || move.length === 0) throw badMove(move, input);
    const way = OFFSETS[move.direction];
    if (way.y === 0) x = add(x, way.x * move.length);
    else {
      y = add(y, way.y * move.length);
      area = add(area, multiply(x, way.y * move.length));
    }
    perimeter = add(perimeter, move.length);
    moveCount++;
  }
  if (x !== 0 || y !== 0) throw openTrench(x, y);
  return { moveCount, area, perimeter };
}

function lagoonSize(trench: Trench): bigint {
  const { moveCount, area, perimeter } = survey(trench);
  // With under four moves, all sides follow each other. Past 2^53, their coordinates would be rounded.
  const canCompareSides = moveCount >= 4 && moveCount <= FEW_MOVES && typeof perimeter === 'number';
  if (!(canCompareSides && areApart(sidesOf(trench.moves), 1)))
    requireNoContact(trench, moveCount, perimeter);
  return BigInt(area < 0 ? -area : area) + BigInt(perimeter) / 2n + 1n;
}

export default defineDay({
  day: 18,
  title: 'Lavaduct Lagoon',
  pure: true,
  parse: parsePlan,
  part1: ({ written }) => lagoonSize(written),
  part2: ({ decoded }) => lagoonSize(decoded),
});
