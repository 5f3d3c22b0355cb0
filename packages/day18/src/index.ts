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
 * Both hold only for a trench that closes and never meets itself, so that is checked (contact.ts).
 */
import { add, defineDay, multiply, NoAnswer, Sum, type Exact } from '@aoc/core';
import { findContact } from './contact';
import { parsePlan, type Moves } from './plan';

interface Survey {
  /** Where the trench ends, from a start at 0, 0; y grows downwards. */
  readonly x: Exact;
  readonly y: Exact;
  /** Positive for a clockwise trench. */
  readonly area: Exact;
  readonly perimeter: Exact;
}

function checkMoves(moves: Moves): void {
  const { directions, lengths } = moves;
  for (let move = 0; move < lengths.length; move++) {
    if (directions[move] <= 3 && lengths[move] > 0) continue;
    const fault =
      directions[move] > 3 ? `the direction digit ${directions[move].toString(16)}, not 0-3` : 'length 0';
    throw new NoAnswer('none', `the move on line ${moves.lineOf(move)} has ${fault}`);
  }
}

export function survey({ directions, lengths }: Moves): Survey {
  const [y, area, perimeter] = [new Sum(), new Sum(), new Sum()];
  let x: Exact = 0;
  for (let move = 0; move < lengths.length; move++) {
    const step = (1 - (directions[move] & 2)) * lengths[move];
    perimeter.add(lengths[move]);
    if ((directions[move] & 1) === 0) x = add(x, step);
    else {
      y.add(step);
      area.addExact(multiply(x, step));
    }
  }
  return { x, y: y.total, area: area.total, perimeter: perimeter.total };
}

function checkLoop(moves: Moves, { x, y, perimeter }: Survey): void {
  if (x !== 0 || y !== 0) {
    const gaps = [x < 0 ? `${-x} left` : `${x} right`, y < 0 ? `${-y} up` : `${y} down`];
    throw new NoAnswer('none', `the trench does not close: it ends ${gaps.join(' and ')} from its start`);
  }
  // One step out and one back is the only about-turn that digs no cell twice.
  const contact = perimeter === 2 ? undefined : findContact(moves, perimeter);
  if (contact) {
    const lines = contact.map((move) => moves.lineOf(move)).sort((a, b) => a - b);
    throw new NoAnswer(
      'none',
      `the trench digs a cell twice: its stretches from lines ${lines.join(' and ')} meet`,
    );
  }
}

function lagoonSize(moves: Moves): bigint {
  checkMoves(moves);
  const trench = survey(moves);
  checkLoop(moves, trench);
  const area = BigInt(trench.area);
  return (area < 0n ? -area : area) + BigInt(trench.perimeter) / 2n + 1n;
}

export default defineDay({
  day: 18,
  title: 'Lavaduct Lagoon',
  parse: parsePlan,
  part1: (plan) => lagoonSize(plan.written),
  part2: (plan) => lagoonSize(plan.decoded),
});
