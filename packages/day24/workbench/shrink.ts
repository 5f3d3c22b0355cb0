import { Input, Work } from '@aoc/core';
import { resolveParams } from '@aoc/core/run';
import { defineShrinker, dropLines, type Lines, type Move } from '@aoc/core/shrink';
import { countCrossings } from './crossings';
import { parseHail, stonesOf, type Hail } from './hail';
import day from './index';
import { companions, FEWEST_STONES, lineOf, suitsCommonMethods } from './methods';
import { throwThroughFirstThree } from './rock';

const USUAL_LINE = /^([1-9]\d{10,14}, ){2}[1-9]\d{10,14} @ (-?[1-9]\d{0,2}, ){2}-?[1-9]\d{0,2}$/;
/** How far apart the three lines that are kept may be. */
const REACH = { ofFew: 12, ofMany: 2 };
const FEW = 20;

function hailOf(lines: Lines): Hail {
  return parseHail(new Input(lines.join('\n')));
}

/** Whether no pair of paths is too close to call for a program that works in doubles. */
function isClearInDoubles(hail: Hail): boolean {
  const params = resolveParams(day);
  let doubtful = 0;
  const area = { min: params.min, max: params.max };
  countCrossings(hail, area, new Work(params.work, 'comparing paths'), (_, __, pairs) => (doubtful += pairs));
  return doubtful === 0;
}

/** Dropping lines stalls where a sieve needs all that are left. So keep three, and make up two to suit them. */
const keepThree: Move = function* (lines) {
  if (lines.length <= FEWEST_STONES) return;
  const hail = hailOf(lines);
  const rock = throwThroughFirstThree(hail);
  if (typeof rock !== 'object') return;
  const stones = stonesOf(hail);
  const reach = stones.length <= FEW ? REACH.ofFew : REACH.ofMany;
  for (const [index, first] of stones.entries()) {
    const near = stones.slice(index + 1, index + 1 + reach);
    for (const second of near) {
      for (const third of near) {
        const kept = [first, second, third];
        if (second !== third) yield [...kept, ...companions(rock, kept)].map(lineOf);
      }
    }
  }
};

export default defineShrinker({
  isTypical(lines) {
    if (!lines.every((line) => USUAL_LINE.test(line))) return false;
    const hail = hailOf(lines);
    const rock = throwThroughFirstThree(hail);
    return typeof rock === 'object' && suitsCommonMethods(rock, stonesOf(hail)) && isClearInDoubles(hail);
  },
  moves: [keepThree, dropLines],
  size: { usual: '300 hailstones', of: (lines) => `${lines.length} hailstones` },
});
