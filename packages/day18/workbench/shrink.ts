/**
 * Each line holds a move of two unrelated trenches, so dropping lines would open both. Instead, one trench
 * is reshaped as a loop, and if it loses moves the other becomes a staircase of as many.
 */
import { defineShrinker, type Lines, type ModelMove } from '@aoc/core/shrink';
import day, { survey } from '../src/index';
import { asWritten, decode, LETTERS, type ColouredMove, type Move } from '../src/plan';
import { areApart, sidesOf } from '../src/sides';
import { colourOf, LONGEST_HEX_LENGTH } from './colour';
import { walk } from './corners';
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

/** Part 1 fits a grid of 1000 x 1000 with the start in the middle. */
const WRITTEN_REACH = 498;
/** In part 2, the product of two coordinates is exact in a double. */
const DECODED_REACH = 2 ** 25;

const loopOf = (moves: readonly Move[]): Loop => walk(moves).slice(0, -1);

/** The plan that digs both loops, unless a move is too long for a colour. */
function* plans([written, decoded]: readonly Loop[]): Iterable<Lines> {
  const hidden = decoded.map((_, at) => moveFrom(decoded, at));
  if (hidden.some(({ length }) => length > LONGEST_HEX_LENGTH)) return;
  yield hidden.map((colour, at) => {
    const { direction, length } = moveFrom(written, at);
    return `${LETTERS[direction]} ${length} (${colourOf(colour.direction, Number(colour.length))})`;
  });
}

/** The two trenches take turns, as only one of them may matter. */
function inEitherTrench(variants: (loop: Loop) => Iterable<Loop>): ModelMove<ColouredMove[]> {
  return function* (lines, plan) {
    const loops = [plan, plan.map(decode)].map(loopOf);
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

/**
 * Clockwise, turning at every move and ending upwards: that also puts 1, 1 inside, where floods start. With ground
 * between all sides that share no corner, a flood gets everywhere.
 */
function isTypicalTrench(moves: readonly Move[], reach: number): boolean {
  const loop = loopOf(moves);
  return (
    survey(moves, asWritten).area > 0 &&
    arrivesUpwards(loop, 0) &&
    loop.every(
      (corner, at) => turnsAt(loop, at) && corner.every((value) => Math.abs(Number(value)) <= reach),
    ) &&
    areApart(sidesOf(moves), CLEARANCE)
  );
}

export default defineShrinker(day, {
  isTypical(lines, plan) {
    if (!lines.every((line) => /^[RDLU] [1-9]\d? \(#[\da-f]{5}[0-3]\)$/.test(line))) return false;
    return isTypicalTrench(plan, WRITTEN_REACH) && isTypicalTrench(plan.map(decode), DECODED_REACH);
  },
  hint: 'The lagoon is far too large to visit cell by cell, but it has only a few hundred corners. What do the corners of a polygon tell about its area?',
  moves: [inEitherTrench(shortCuts), inEitherTrench(squeezes)],
});
