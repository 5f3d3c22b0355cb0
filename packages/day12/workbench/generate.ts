import { count, Input, sum, type Exact } from '@aoc/core';
import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { readRows } from '../src/rows';
import { countEach } from './counts';

/** Drawn from evenly. Lists that do not fit are drawn again, which leaves the mix of a real input. */
const GROUP_COUNTS = [2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6];
const GROUP_LENGTHS = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9];

/** No real row unfolds to much more, so a real total is past 2^32 but far below 2^53. */
const LARGEST_COUNT = 2e12;
const HIDDEN_SHARE = 0.67;
const REAL_ROWS = 1000;
const GRADED_ROWS = 6;

/** One arrangement of the groups, with `slack` more working springs than they need. */
function arrangement(random: Random, groups: number[], slack: number): string {
  const gaps = times(groups.length + 1, (gap): number => (gap === 0 || gap === groups.length ? 0 : 1));
  for (let left = slack; left > 0; left--) gaps[random.integer(0, groups.length)]++;
  return gaps.map((gap, index) => '.'.repeat(gap) + '#'.repeat(groups[index] ?? 0)).join('');
}

function hide(random: Random, springs: string, share: number): string {
  return springs.replace(/./g, (spring) => (random.chance(share) ? '?' : spring));
}

const slackOf = (groups: readonly number[], length: number): number =>
  length + 1 - sum(groups) - groups.length;
const unknownsIn = (row: string): number => count(row, (spring) => spring === '?');
const unfoldedCount = (row: string): Exact => countEach(readRows(new Input(row)), 5)[0];
const hasRealCounts = (row: string): boolean => unknownsIn(row) >= 2 && unfoldedCount(row) <= LARGEST_COUNT;

function typicalRow(random: Random, hiddenShare = HIDDEN_SHARE): string {
  const length = random.integer(10, 20);
  for (;;) {
    const groups = times(random.pick(GROUP_COUNTS), () =>
      random.chance(0.1) ? random.integer(10, 16) : random.pick(GROUP_LENGTHS),
    );
    const slack = slackOf(groups, length);
    if (slack < 1 || slack > random.integer(4, 13)) continue;
    const row = `${hide(random, arrangement(random, groups, slack), hiddenShare)} ${groups.join()}`;
    if (hasRealCounts(row)) return row;
  }
}

/** A few real rows of 20 springs have a longer group, or more slack, than `typicalRow` gives. */
function extremeRow(random: Random, groups: number[]): string {
  for (;;) {
    const row = `${hide(random, arrangement(random, groups, slackOf(groups, 20)), HIDDEN_SHARE)} ${groups.join()}`;
    if (hasRealCounts(row)) return row;
  }
}

function withExtremeRows(random: Random): string {
  const extremes = [
    [17, 1],
    [1, 17],
    [1, 2],
    [2, 2],
    [3, 2],
  ].map((groups) => extremeRow(random, groups));
  return joinLines(
    random.shuffled([...extremes, ...times(REAL_ROWS - extremes.length, () => typicalRow(random))]),
  );
}

const mostArrangements = (level: number): number => 16 << (2 * level);

/**
 * One brute force tries every "?" both ways, and another visits every arrangement, so both are kept few.
 * The first rows come close to the level's most arrangements, and so set the time. The last has a group of 10 or more.
 */
function gradedRow(random: Random, level: number, index: number): string {
  const most = mostArrangements(level);
  const least = index < 2 && level > 1 ? most / 4 : 1;
  for (;;) {
    const row = typicalRow(random, Math.min(HIDDEN_SHARE, (level + 1) / 15));
    if (index === GRADED_ROWS - 1 && !/\d\d/.test(row)) continue;
    const arrangements = unfoldedCount(row);
    if (unknownsIn(row) <= level + 1 && arrangements >= least && arrangements <= most) return row;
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
  typical: (random, scale) => joinLines(times(scaledCount(REAL_ROWS, scale), () => typicalRow(random))),
  tricky: (random) => joinLines(times(random.integer(1, 4), () => trickyRow(random))),
  graded: {
    levels: 10,
    make: (random, level) => joinLines(times(GRADED_ROWS, (index) => gradedRow(random, level, index))),
    describe: (level) =>
      `rows of up to ${level + 1} "?" and ${mostArrangements(level).toLocaleString('en-US')} unfolded arrangements`,
  },
  rare: [withExtremeRows],
});
