import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { colourOf, DIRECTIONS, LONGEST_HEX_LENGTH } from './plan';

interface Move {
  direction: number;
  length: number;
}

/** A cell is the number y · ROW + x, so a step in each direction is a sum. */
const ROW = 2 ** 15;
const FIRST_CELL = (ROW * ROW + ROW) / 2;
const STEPS = [1, ROW, -1, -ROW];

/** A tree of cells whose outline never touches itself, and has exactly this even number of corners. */
function growTree(random: Random, corners: number): Set<number> {
  const cells = new Set([FIRST_CELL]);
  const buds = times(4, (direction) => ({ parent: FIRST_CELL, direction }));
  for (let missing = corners - 4; missing > 0;) {
    const index = random.integer(0, buds.length - 1);
    const { parent, direction } = buds[index];
    buds[index] = buds[buds.length - 1];
    buds.pop();
    const [ahead, aside] = [STEPS[direction], STEPS[(direction + 1) & 3]];
    const cell = parent + ahead;
    const isClear = [0, aside, -aside, ahead, ahead + aside, ahead - aside].every(
      (step) => !cells.has(cell + step),
    );
    const gained = 2 * (Number(cells.has(parent + aside)) + Number(cells.has(parent - aside)));
    if (!isClear || gained > missing) continue;
    cells.add(cell);
    missing -= gained;
    for (const turn of [0, 1, 3]) buds.push({ parent: cell, direction: (direction + turn) & 3 });
  }
  return cells;
}

/** Walks clockwise round the cells, from the top left corner of the first in reading order. */
function outline(cells: Set<number>): Move[] {
  const start = [...cells].reduce((a, b) => Math.min(a, b));
  const moves = [{ direction: 0, length: 1 }];
  for (let cell = start, direction = 0; ;) {
    const ahead = cell + STEPS[direction];
    const left = (direction + 3) & 3;
    if (!cells.has(ahead)) direction = (direction + 1) & 3;
    else if (cells.has(ahead + STEPS[left])) [cell, direction] = [ahead + STEPS[left], left];
    else cell = ahead;
    if (cell === start && direction === 0) return moves;
    if (moves[moves.length - 1].direction === direction) moves[moves.length - 1].length++;
    else moves.push({ direction, length: 1 });
  }
}

/** Enlarges an outline and slides each side by up to `slack`, which is under `pitch`, so that none meet. */
function stretch(random: Random, moves: Move[], pitch: number, slack: number): Move[] {
  const slides = moves.map(() => random.integer(0, slack));
  return moves.map(({ direction, length }, index) => {
    const gain = slides[(index + 1) % moves.length] - slides[(index + moves.length - 1) % moves.length];
    return { direction, length: length * pitch + (direction < 2 ? gain : -gain) };
  });
}

function startAnywhere(random: Random, moves: Move[]): Move[] {
  const start = random.integer(0, moves.length - 1);
  return [...moves.slice(start), ...moves.slice(0, start)];
}

/** Real trenches end with a move up. */
function startAfterAnyRise(random: Random, moves: Move[]): Move[] {
  const start =
    1 + random.pick([...moves.keys()].filter((move) => DIRECTIONS[moves[move].direction] === 'U'));
  return [...moves.slice(start), ...moves.slice(0, start)];
}

function longest(moves: Move[]): number {
  return moves.reduce((most, { length }) => Math.max(most, length), 0);
}

function write(written: Move[], decoded: Move[]): string {
  return joinLines(
    written.map(({ direction, length }, index) => {
      const colour = colourOf(decoded[index].direction, decoded[index].length);
      return `${DIRECTIONS[direction]} ${length} (${colour})`;
    }),
  );
}

/** A closed walk that turns at every move, and often crosses or touches itself. */
function scribble(random: Random): Move[] {
  const count = random.integer(2, 5);
  const axes = times(2, () => times(count, () => random.integer(0, 5)));
  return times(2 * count, (index) => {
    const [axis, stop] = [index & 1, index >> 1];
    const step = axes[axis][(stop + 1) % count] - axes[axis][stop];
    return { direction: axis + (step < 0 ? 2 : 0), length: Math.abs(step) };
  }).filter(({ length }) => length > 0);
}

/** Exactly `count` moves, of either winding, none longer than `most`. */
function trickyMoves(random: Random, count: number, most: number): Move[] {
  let moves = random.chance(0.4) ? scribble(random) : [];
  if (moves.length === 0) moves = outline(growTree(random, 2 * random.integer(2, count >> 1)));
  const perimeter = moves.reduce((total, { length }) => total + length, 0);
  const least = Math.ceil(count / perimeter);
  const pitch = random.chance(0.7) ? least : random.integer(least, Math.floor(most / longest(moves)));
  const mirror = random.chance(0.5);
  moves = moves.map(({ direction, length }) => ({
    direction: mirror ? direction ^ 1 : direction,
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

  tricky(random) {
    const count = random.integer(10, 18);
    const written = trickyMoves(random, count, Number.MAX_SAFE_INTEGER);
    const decoded = trickyMoves(random, count, LONGEST_HEX_LENGTH);
    if (random.chance(0.03)) random.pick(decoded).direction = random.integer(4, 15);
    return write(written, decoded);
  },
});
