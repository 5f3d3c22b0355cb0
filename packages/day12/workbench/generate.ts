import { Input, Work, type Exact } from '@aoc/core';
import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { Counter } from './counter';
import { parseRows } from './rows';

/** Drawn from evenly. Lists that do not fit are drawn again, which leaves the mix of a real input. */
const GROUP_COUNTS = [2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6];
const GROUP_LENGTHS = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9];

/** No real row unfolds to much more, so a real total is past 2^32 but far below 2^53. */
const LARGEST_COUNT = 2e12;

function unfoldedCount(row: string): Exact {
  return new Counter(parseRows(new Input(row)), new Work(2n ** 53n, 'generating')).arrangements(0, 5);
}

/** One arrangement of the groups, with `slack` more working springs than they need. */
function arrangement(random: Random, groups: number[], slack: number): string {
  const gaps = times(groups.length + 1, (gap): number => (gap === 0 || gap === groups.length ? 0 : 1));
  for (let left = slack; left > 0; left--) gaps[random.integer(0, groups.length)]++;
  return gaps.map((gap, index) => '.'.repeat(gap) + '#'.repeat(groups[index] ?? 0)).join('');
}

function hide(random: Random, springs: string, share: number): string {
  return springs.replace(/./g, (spring) => (random.chance(share) ? '?' : spring));
}

function typicalRow(random: Random): string {
  const length = random.integer(10, 20);
  for (;;) {
    const groups = times(random.pick(GROUP_COUNTS), () =>
      random.chance(0.1) ? random.integer(10, 16) : random.pick(GROUP_LENGTHS),
    );
    const slack = groups.reduce((left, group) => left - group - 1, length + 1);
    if (slack < 1 || slack > random.integer(4, 13)) continue;
    const row = `${hide(random, arrangement(random, groups, slack), 0.67)} ${groups.join()}`;
    if (/\?.*\?/.test(row) && unfoldedCount(row) <= LARGEST_COUNT) return row;
  }
}

/** Rows that are tight, impossible or free of "?", and rows so open that unfolding passes 2^53. */
function trickyRow(random: Random): string {
  if (random.chance(0.05)) return `${'?'.repeat(random.integer(18, 22))} 1,1,1,1`;
  const groups = times(random.integer(1, 4), () => random.integer(1, random.pick([1, 2, 3, 3, 11])));
  const springs = arrangement(random, groups, random.integer(0, 4));
  const pattern = random.chance(0.25)
    ? random.word(random.integer(1, 9), '.#???')
    : hide(random, springs, random.pick([0, 0.5, 0.8, 1]));
  return `${pattern} ${groups.join()}`;
}

export default defineGenerator({
  typical: (random, scale) => joinLines(times(scaledCount(1000, scale), () => typicalRow(random))),
  tricky: (random) => joinLines(times(random.integer(1, 4), () => trickyRow(random))),
});
