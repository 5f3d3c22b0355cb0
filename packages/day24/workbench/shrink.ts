import { Work } from '@aoc/core';
import { resolveParams } from '@aoc/core/run';
import { defineShrinker, dropLines, type ModelMove } from '@aoc/core/shrink';
import { compareInDoubles } from '../src/crossings';
import { bodyOf, type Hail } from '../src/hail';
import day from '../src/index';
import { throwThroughFirstThree } from '../src/rock';
import { lineOf } from './hail-text';
import { companions, FEWEST_STONES, suitsCommonMethods } from './methods';

const TYPICAL_LINE = /^([1-9]\d{10,14}, ){2}[1-9]\d{10,14} @ (-?[1-9]\d{0,2}, ){2}-?[1-9]\d{0,2}$/;
/** How far apart the three lines that are kept may be. */
const REACH = { ofFew: 12, ofMany: 2 };
const FEW = 20;

/** Whether no pair of paths is too close to call for a program that works in doubles. */
function isClearInDoubles(hail: Hail): boolean {
  const { min, max } = resolveParams(day);
  const comparisons = compareInDoubles(hail, { min, max }, new Work());
  return [...comparisons].every(({ doubtful }) => doubtful.length === 0);
}

/** Dropping lines stalls where a sieve needs all that are left. So keep three, and make up two to suit them. */
const keepThree: ModelMove<Hail> = function* (lines, hail) {
  if (lines.length <= FEWEST_STONES) return;
  const rock = throwThroughFirstThree(hail);
  if (typeof rock !== 'object') return;
  const stones = hail.map(bodyOf);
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

export default defineShrinker(day, {
  isTypical(lines, hail) {
    if (!lines.every((line) => TYPICAL_LINE.test(line))) return false;
    const rock = throwThroughFirstThree(hail);
    return typeof rock === 'object' && suitsCommonMethods(rock, hail.map(bodyOf)) && isClearInDoubles(hail);
  },
  moves: [keepThree, dropLines],
  hint: 'The positions are far too large to search, but a few hailstones already fix the throw. What does the rock look like to someone who rides on one of them?',
  size: { usual: '300 hailstones', of: (lines) => `${lines.length} hailstones` },
});
