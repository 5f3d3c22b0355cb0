import { times } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { runDay } from '@aoc/core/run';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import { writeDraft } from '../workbench/draft';
import explainer from '../workbench/explain';
import shrinker from '../workbench/shrink';

await testDay(import.meta.url, {
  diagnosis: {
    faults: {
      // The seeds and seven maps of one rule make 22 lines.
      "a range's end off by one": { part: 2, lines: 24 },
      "a seed range's end off by one": { part: 2, lines: 24 },
    },
  },
});

const LARGEST = 2n ** 53n - 1n;

/** An almanac whose maps, each given as its lines, are chained in order. */
const almanac = (seeds, ...maps) => {
  const name = (index) => (index === 0 ? 'seed' : index === maps.length ? 'location' : `step${index}`);
  const sections = maps.map((rules, index) => `${name(index)}-to-${name(index + 1)} map:\n${rules}`);
  return [`seeds: ${seeds}`, ...sections].join('\n');
};

it('cuts a range rightly in every kind of overlap with a rule', () => {
  for (let source = 7; source <= 15; source++) {
    for (let length = 0; length <= 8; length++) {
      const landed = [10, 11, 12, 13].map((seed) =>
        seed >= source && seed < source + length ? seed + 20 : seed,
      );
      // The second map takes one value to 0, which shows whether any seed landed on it.
      for (const probe of [9, 10, 11, 12, 13, 14, 29, 30, 31, 32, 33, 34]) {
        const text = almanac('10 4', `${source + 20} ${source} ${length}`, `0 ${probe} 1`);
        expect(answer(day, 2, text)).toBe(String(landed.includes(probe) ? 0 : Math.min(...landed)));
      }
    }
  }
});

it('moves a value only once in a map', () => {
  expect(answers(day, almanac('10 10', '20 10 10\n0 20 10'))).toEqual(['20', '20']);
});

it('chains maps by name, in any order and case, and passes by those off the chain', () => {
  const text =
    'SEEDS:5 5\nMud-to-Location map:\n1 50 9\nlocation-to-mud map:\n0 1 9\nSeed - TO - mUD MAP :\n52 5 5';
  expect(answers(day, text)).toEqual(['3', '3']);
});

it('stays exact where values pass 2^53', () => {
  const up = `${LARGEST} 0 ${LARGEST}`;
  expect(answers(day, almanac(`${LARGEST - 1n} ${LARGEST - 3n}`, up))).toEqual([
    `${2n * LARGEST - 3n}`,
    `${LARGEST}`,
  ]);
  expect(answers(day, almanac('2 4', up))).toEqual([`${LARGEST + 2n}`, `${LARGEST + 2n}`]);
  expect(answers(day, almanac('2 4', up, `7 ${LARGEST} ${LARGEST}`))).toEqual(['9', '9']);
});

it('merges ranges, so that repeats of one are not cut again by every map', () => {
  const swapHalves = '1000 0 1000\n0 1000 1000';
  const text = almanac('500 1000 '.repeat(200), ...Array(300).fill(swapHalves));
  expect(answer(day, 2, text)).toBe('500');
});

it('carries thousands of ranges, exactly past 2^53', () => {
  const seeds = times(3000, (index) => `${10 * (3000 - index) + 1} ${index % 2 === 0 ? 3 : 12}`).join(' ');
  expect(answer(day, 2, almanac(seeds, `${LARGEST} 1 ${LARGEST}`))).toBe(`${LARGEST + 10n}`);
  // The highest seed is 30003.
  expect(answer(day, 2, almanac(seeds, '0 30003 5'))).toBe('0');
  expect(answer(day, 2, almanac(seeds, '0 30004 5'))).toBe('11');
});

it('has no part 2 for an odd count of seeds, or only empty ranges', () => {
  expect(runDay(day, almanac('4 2 9', ''))).toMatchObject({
    part1: '2',
    reasons: { part2: { code: 'none', message: 'the seeds do not form pairs: their count, 3, is odd' } },
  });
  expect(answers(day, almanac('4 0 9 0', ''))).toEqual(['0', 'none']);
  expect(answer(day, 2, almanac('4 0 9 1', ''))).toBe('9');
});

it('refuses an almanac with very many seeds and very many maps', () => {
  const withMaps = (count) => almanac('1 '.repeat(100_000), ...Array(count).fill('0 1 1'));
  expect(answer(day, 2, withMaps(100))).toBe('0');
  expect(refusal(day, withMaps(200))).toMatch(/^the almanac is past the limit of 20 million/);
});

const OVERLAP =
  'expected a source range apart from the others of its map, found one that overlaps that of line 3';
const CHAIN = 'expected a chain of maps that reaches "location", found';

it.each([
  ['seeds:', '1:7: expected a seed, found the end of the line'],
  ['seeds: 1, 2', '1:9: expected a seed or the end of the line, found ","'],
  ['seeds: 1\n1 2 3', '2:1: expected a heading such as "seed-to-soil map:", found "1"'],
  ['seeds: 1\nseed-soil map:', '2:6: expected "to", found "soil"'],
  ['seeds: 1', 'expected a map from "seed", found none'],
  [almanac('1', '1 2'), '3:4: expected a length, found the end of the line'],
  [almanac('1', '1 2 3 4'), '3:7: expected the end of the line, found "4"'],
  [
    almanac('1', `1 ${LARGEST + 1n} 3`),
    `3:3: expected a source of at most ${LARGEST} (2^53 - 1), found "${LARGEST + 1n}"`,
  ],
  [almanac('1', '0 14 5\n0 30 5\n0 10 5'), `5:1: ${OVERLAP}`],
  [almanac('1', '0 10 5\n0 10 1'), `4:1: ${OVERLAP}`],
  [almanac('1', '0 10 5\n0 1 5\n0 2 5\n0 10 1'), `6:1: ${OVERLAP}`],
  [
    'seeds: 1\nseed-to-a map:\nSEED-to-b map:',
    '3:1: expected only one map from each category, found a second',
  ],
  ['seeds: 1\nseed-to-a map:\nb-to-location map:', `2:9: ${CHAIN} "a", from which there is no map`],
  ['seeds: 1\nseed-to-a map:\na-to-seed map:', `3:6: ${CHAIN} "seed", which closes a loop`],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('follows the winning seed from inside a range', () => {
  const { blocks, remark } = explain(day, explainer, almanac('10 9', '50 10 4\n2 14 3')).parts[1];
  const { rows, lines } = blocks.find(({ kind }) => kind === 'table');
  expect(lines).toEqual([1, 4]);
  expect(rows.map((row) => row.map(cellText))).toEqual([
    ['seed', '', '', '14'],
    ['location', '14..16', '-12', '2'],
  ]);
  expect(remark).toBe("seed 14 reaches location 2, and 14 is one past the end of a rule's source");
});

it('counts no almanac as typical that has an empty map, or an answer of 0', () => {
  // The first map swaps 0..4 with 5..9.
  const lines = (...seeds) =>
    writeDraft({
      seeds,
      maps: [
        [
          [5, 0, 5],
          [0, 5, 5],
        ],
      ],
    });
  expect(shrinker.isTypical(lines(6, 2))).toBe(true);
  expect(shrinker.isTypical(lines(6, 2).slice(0, -1))).toBe(false);
  expect(shrinker.isTypical(lines(6, 5))).toBe(false);
  expect(shrinker.isTypical(lines(4, 2))).toBe(false);
});
