/**
 * Each line holds a move of two unrelated trenches, so dropping lines would open both. Instead, one trench
 * is reshaped as a loop, and if it loses moves the other becomes a plain loop of as many.
 */
import { Input } from '@aoc/core';
import { defineShrinker, type Lines, type Move } from '@aoc/core/shrink';
import { boxAround, walk } from './corners';
import { survey } from './index';
import {
  arrivesUpwards,
  CLEARANCE,
  moveFrom,
  shortCuts,
  squeezes,
  staircase,
  turnsAt,
  type Loop,
} from './loops';
import { colourOf, DIRECTIONS, LONGEST_HEX_LENGTH, parsePlan, type Moves } from './plan';

/** Part 1 fits a grid of 1000 x 1000 with the start in the middle. */
const WRITTEN_REACH = 498;
/** In part 2, the product of two coordinates is exact in a double. */
const DECODED_REACH = 2 ** 25;

function readings(lines: Lines): Moves[] {
  const { written, decoded } = parsePlan(new Input(lines.join('\n')));
  return [written, decoded];
}

const loopOf = (moves: Moves): Loop => walk(moves).slice(0, -1);

/** The plan that digs both loops, unless a move is too long for a colour. */
function* plans([written, decoded]: readonly Loop[]): Iterable<Lines> {
  const hidden = decoded.map((_, at) => moveFrom(decoded, at));
  if (hidden.some(({ length }) => length > LONGEST_HEX_LENGTH)) return;
  yield hidden.map((colour, at) => {
    const { direction, length } = moveFrom(written, at);
    return `${DIRECTIONS[direction]} ${length} (${colourOf(colour.direction, Number(colour.length))})`;
  });
}

/** The two trenches take turns, as only one of them may matter. */
function inEitherTrench(variants: (loop: Loop) => Iterable<Loop>): Move {
  return function* (lines) {
    const loops = readings(lines).map(loopOf);
    if (loops.some((loop) => loop.length !== lines.length)) return;
    const sources = loops.map((loop) => variants(loop)[Symbol.iterator]());
    for (let hasMore = true; hasMore;) {
      hasMore = false;
      for (const [part, source] of sources.entries()) {
        const next = source.next();
        if (next.done) continue;
        hasMore = true;
        const count = next.value.length;
        const others = count === lines.length ? loops : loops.map(() => staircase(count));
        yield* plans(others.with(part, next.value));
      }
    }
  };
}

/** Whether there is ground between all sides that share no corner, as a flood needs to get everywhere. */
function isRoomy(loop: Loop): boolean {
  const sides = loop.map((corner, at) => boxAround([corner, loop[(at + 1) % loop.length]]));
  return sides.every((a, at) =>
    sides
      .slice(at + 2, at === 0 ? -1 : undefined)
      .every(
        (b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) >= CLEARANCE,
      ),
  );
}

/** Clockwise, turning at every move and ending upwards: that also puts 1, 1 inside, where floods start. */
function isTypicalTrench(moves: Moves, reach: number): boolean {
  const loop = loopOf(moves);
  return (
    survey(moves).area > 0 &&
    arrivesUpwards(loop, 0) &&
    loop.every(
      (corner, at) => turnsAt(loop, at) && corner.every((value) => Math.abs(Number(value)) <= reach),
    ) &&
    isRoomy(loop)
  );
}

export default defineShrinker({
  isTypical(lines) {
    if (!lines.every((line) => /^[RDLU] [1-9]\d? \(#[\da-f]{5}[0-3]\)$/.test(line))) return false;
    const [written, decoded] = readings(lines);
    return isTypicalTrench(written, WRITTEN_REACH) && isTypicalTrench(decoded, DECODED_REACH);
  },
  moves: [inEitherTrench(shortCuts), inEitherTrench(squeezes)],
});
