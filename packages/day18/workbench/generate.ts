import { EAST, maxOf, minOf, NORTH, opposite, SOUTH, sum, times, turnLeft, turnRight, WEST } from '@aoc/core';
import { defineGenerator, joinLines, scaledCount, type Random } from '@aoc/core/generate';
import { LETTERS } from '../src/plan';
import { colourOf, LONGEST_HEX_LENGTH } from './colour';

interface Move {
  direction: number;
  length: number;
}

/** A cell is the number y · ROW + x, so a step in each direction is a sum. */
const ROW = 2 ** 15;
const FIRST_CELL = (ROW * ROW + ROW) / 2;
const STEPS = [-ROW, 1, ROW, -1];
/** By direction, its image in the diagonal from the top left. */
const MIRRORED = [WEST, SOUTH, EAST, NORTH];

/** A tree of cells whose outline never touches itself, and has exactly this even number of corners. */
function growTree(random: Random, corners: number): Set<number> {
  const cells = new Set([FIRST_CELL]);
  const buds = [EAST, SOUTH, WEST, NORTH].map((direction) => ({ parent: FIRST_CELL, direction }));
  for (let missing = corners - 4; missing > 0;) {
    const index = random.integer(0, buds.length - 1);
    const { parent, direction } = buds[index];
    buds[index] = buds[buds.length - 1];
    buds.pop();
    const [ahead, aside] = [STEPS[direction], STEPS[turnRight(direction)]];
    const cell = parent + ahead;
    const isClear = [0, aside, -aside, ahead, ahead + aside, ahead - aside].every(
      (step) => !cells.has(cell + step),
    );
    const gained = 2 * (Number(cells.has(parent + aside)) + Number(cells.has(parent - aside)));
    if (!isClear || gained > missing) continue;
    cells.add(cell);
    missing -= gained;
    for (const onward of [direction, turnRight(direction), turnLeft(direction)])
      buds.push({ parent: cell, direction: onward });
  }
  return cells;
}

/** Walks clockwise round the cells, from the top left corner of the first in reading order. */
function outline(cells: Set<number>): Move[] {
  const start = minOf(cells, Number);
  const moves: Move[] = [{ direction: EAST, length: 1 }];
  for (let cell = start, direction = EAST; ;) {
    const ahead = cell + STEPS[direction];
    const left = turnLeft(direction);
    if (!cells.has(ahead)) direction = turnRight(direction);
    else if (cells.has(ahead + STEPS[left])) [cell, direction] = [ahead + STEPS[left], left];
    else cell = ahead;
    if (cell === start && direction === EAST) return moves;
    if (moves[moves.length - 1].direction === direction) moves[moves.length - 1].length++;
    else moves.push({ direction, length: 1 });
  }
}

/** Enlarges an outline and slides each side by up to `slack`, which is under `pitch`, so that none meet. */
function stretch(random: Random, moves: Move[], pitch: number, slack: number): Move[] {
  const slides = moves.map(() => random.integer(0, slack));
  return moves.map(({ direction, length }, index) => {
    const gain = slides[(index + 1) % moves.length] - slides[(index + moves.length - 1) % moves.length];
    return { direction, length: length * pitch + (direction === EAST || direction === SOUTH ? gain : -gain) };
  });
}

function startAnywhere(random: Random, moves: Move[]): Move[] {
  const start = random.integer(0, moves.length - 1);
  return [...moves.slice(start), ...moves.slice(0, start)];
}

/** Real trenches end with a move up. */
function startAfterAnyRise(random: Random, moves: Move[]): Move[] {
  const start = 1 + random.pick([...moves.keys()].filter((move) => moves[move].direction === NORTH));
  return [...moves.slice(start), ...moves.slice(0, start)];
}

function longest(moves: Move[]): number {
  return maxOf(moves, ({ length }) => length);
}

function write(written: Move[], decoded: Move[]): string {
  return joinLines(
    written.map(({ direction, length }, index) => {
      const colour = colourOf(decoded[index].direction, decoded[index].length);
      return `${LETTERS[direction]} ${length} (${colour})`;
    }),
  );
}

/** A diamond of four equal flights of stairs: a lagoon as wide as real ones, where a tree's is all narrow arms. */
function diamond(random: Random, least: number, most: number): Move[] {
  const flight = times(161, () => random.integer(least, most));
  return [EAST, SOUTH, WEST, NORTH].flatMap((direction) =>
    flight.map((length, index) => ({
      direction: index % 2 === 0 ? direction : turnRight(direction),
      length,
    })),
  );
}

/** A closed walk that turns at every move, and often crosses or touches itself. */
function scribble(random: Random): Move[] {
  const count = random.integer(2, 5);
  const axes = times(2, () => times(count, () => random.integer(0, 5)));
  return times(2 * count, (index) => {
    const [axis, stop] = [index & 1, index >> 1];
    const step = axes[axis][(stop + 1) % count] - axes[axis][stop];
    const forwards = axis === 0 ? EAST : SOUTH;
    return { direction: step < 0 ? opposite(forwards) : forwards, length: Math.abs(step) };
  }).filter(({ length }) => length > 0);
}

/** Exactly `count` moves, of either winding, none longer than `most`. */
function trickyMoves(random: Random, count: number, most: number): Move[] {
  let moves = random.chance(0.4) ? scribble(random) : [];
  if (moves.length === 0) moves = outline(growTree(random, 2 * random.integer(2, count >> 1)));
  const perimeter = sum(moves.map(({ length }) => length));
  const least = Math.ceil(count / perimeter);
  const pitch = random.chance(0.7) ? least : random.integer(least, Math.floor(most / longest(moves)));
  const mirror = random.chance(0.5);
  moves = moves.map(({ direction, length }) => ({
    direction: mirror ? MIRRORED[direction] : direction,
    length: length * pitch,
  }));
  while (moves.length < count) {
    const move = random.pick(moves.filter(({ length }) => length > 1));
    const length = random.integer(1, move.length - 1);
    move.length -= length;
    moves.splice(moves.indexOf(move), 0, { direction: move.direction, length });
  }
  if (random.chance(0.06)) random.pick(moves).length = random.integer(0, 2);
  return startAnywhere(random, moves);
}

export default defineGenerator({
  typical(random, scale) {
    const corners = 2 * scaledCount(random.integer(300, 345), scale, 2);
    const [small, large] = times(2, () => startAfterAnyRise(random, outline(growTree(random, corners))));
    const pitch = Math.min(150_000, Math.floor(LONGEST_HEX_LENGTH / (longest(large) + 1)));
    return write(stretch(random, small, 4, 2), stretch(random, large, pitch, pitch - 2));
  },

  rare: [(random) => write(diamond(random, 2, 3), diamond(random, 300, 200_000))],

  tricky(random) {
    const count = random.integer(10, 18);
    const written = trickyMoves(random, count, Number.MAX_SAFE_INTEGER);
    const decoded = trickyMoves(random, count, LONGEST_HEX_LENGTH);
    if (random.chance(0.03)) random.pick(decoded).direction = random.integer(4, 15);
    return write(written, decoded);
  },
});
