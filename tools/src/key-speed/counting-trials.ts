/** Trials whose keys are numbers, strings and lists. */
import { ints, lines, maxOf, memoise, sum, tally, windows } from '@aoc/core';
import { joinLines, scaledCount, times } from '@aoc/core/generate';
import { rowsOf, type Trial } from './trial';

type Ways<Arguments extends unknown[]> = (...values: Arguments) => number;

/** Keeps the counts small enough for plain numbers. */
const MODULUS = 1_000_003;

export const coins: Trial = {
  about: 'ways to pay: `memoise` on two numbers',
  input: (random, scale) =>
    joinLines([times(scaledCount(200, scale), () => random.integer(5, 99)).join(' ')]),
  onCore(text) {
    const values = ints(text);
    const ways: Ways<[number, number]> = memoise((left, first) =>
      left <= 0 || first === values.length
        ? Number(left === 0)
        : (ways(left - values[first], first) + ways(left, first + 1)) % MODULUS,
    );
    return ways(3000, 0);
  },
  plain(text) {
    const values = text.trim().split(' ').map(Number);
    const known = new Map<string, number>();
    function ways(left: number, first: number): number {
      const key = `${left},${first}`;
      let count = known.get(key);
      if (count !== undefined) return count;
      count =
        left <= 0 || first === values.length
          ? Number(left === 0)
          : (ways(left - values[first], first) + ways(left, first + 1)) % MODULUS;
      known.set(key, count);
      return count;
    }
    return ways(3000, 0);
  },
};

export const spellings: Trial = {
  about: 'ways to cut words: `memoise` on a string and a list',
  input: (random, scale) =>
    joinLines(
      times(
        scaledCount(1000, scale),
        () => `${random.word(60, 'aaab')} ${times(10, () => random.integer(1, 3)).join()}`,
      ),
    ),
  onCore(text) {
    const ways: Ways<[string, number[]]> = memoise((word, runs) => cutWays(word, runs, ways));
    return sum(lines(text).map((line) => ways(line.split(' ')[0], ints(line))));
  },
  plain(text) {
    const known = new Map<string, number>();
    function ways(word: string, runs: number[]): number {
      const key = `${word} ${runs}`;
      let count = known.get(key);
      if (count === undefined) known.set(key, (count = cutWays(word, runs, ways)));
      return count;
    }
    const pairs = rowsOf(text).map((row) => row.split(' '));
    return pairs.reduce((total, [word, runs]) => total + ways(word, runs.split(',').map(Number)), 0);
  },
};

/** The ways to cut runs of "a" of these lengths from a word, in order. */
function cutWays(word: string, runs: number[], ways: Ways<[string, number[]]>): number {
  if (runs.length === 0 || word === '') return Number(runs.length === 0);
  const fits = word.startsWith('a'.repeat(runs[0]));
  return (ways(word.slice(1), runs) + (fits ? ways(word.slice(runs[0]), runs.slice(1)) : 0)) % MODULUS;
}

export const patterns: Trial = {
  about: 'the commonest run of four: `tally` of lists',
  input: (random, scale) =>
    joinLines([times(scaledCount(1_000_000, scale, 4), () => random.integer(-9, 9)).join(' ')]),
  onCore: (text) => maxOf(tally(windows(ints(text), 4)).values(), Number),
  plain(text) {
    const values = text.trim().split(' ').map(Number);
    const counts = new Map<string, number>();
    for (let at = 3; at < values.length; at++) {
      const key = `${values[at - 3]},${values[at - 2]},${values[at - 1]},${values[at]}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return [...counts.values()].reduce((a, b) => Math.max(a, b));
  },
};
