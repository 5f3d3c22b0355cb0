import { cellText } from '@aoc/core/explain';
import { generateInput, Random, times } from '@aoc/core/generate';
import { answer, explain, refusal, testDay } from '@aoc/testkit';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import day from '../src/index';
import shrinker from '../workbench/shrink';
import { sieveVelocity } from './solution';

/** An area whose edges pass through the paths of a tricky input. */
const params = (random, text) => {
  const first = parseInt(text) || 0;
  const work = 300_000;
  if (/\d{4}, .*@.*\d\d\d/.test(text)) return { work };
  const min = Math.min(first, 1e15) + random.integer(-12, 3);
  return { min, max: min + random.integer(0, 20), work };
};

await testDay(import.meta.url, {
  params,
  runs: 160,
  explanations: { runs: 120 },
  diagnosis: {
    candidates: 40,
    faults: {
      'only one future is checked': { part: 1, lines: 5 },
      'products are rounded to doubles': { part: 2, lines: 5 },
    },
  },
});

const lines = (stones) => stones.replaceAll('; ', '\n');

it.each([
  ['on the corner of the area', '0,10,0@1,0,0; 10,0,0@0,1,0', 1],
  ['just past its edge', '0,10,0@1,0,0; 10,0,0@1,1000000000000000,0', 0],
  ['in the past of one', '6,5,0@1,0,0; 5,0,0@0,1,0', 0],
  ['at the start of one', '5,5,0@1,0,0; 5,0,0@0,1,0', 1],
  ['parallel', '0,0,0@1,1,0; 0,1,0@2,2,0', 0],
  ['head on', '-5,-5,0@1,1,0; 20,20,0@-3,-3,0', 1],
  ['back to back', '4,4,0@-1,-1,0; 5,5,0@1,1,0', 0],
  ['overlapping only outside', '0,0,0@1,1,0; 11,11,0@1,1,0', 0],
  ['standing on the other', '3,3,0@0,0,1; 0,0,0@2,2,0', 1],
  ['standing apart', '3,3,0@0,0,1; 3,4,0@0,0,0', 0],
])('decides paths that are %s', (_, stones, crossings) => {
  expect(answer(day, 1, lines(stones), { min: 0, max: 10 })).toBe(String(crossings));
});

it('tells a crossing on the edge from one that doubles would round onto it', () => {
  const withSlope = (vx) => `0,400000000000000,0@1,0,0\n400000000000000,399999999999999,0@${vx},999,0`;
  expect([-1, 0, 1].map((vx) => answer(day, 1, withSlope(vx)))).toEqual(['1', '1', '0']);
});

it('counts paths that start on another, though doubles put the starts to either side', () => {
  const starts = times(100, (index) => 1e9 + 2654435761 * index).map((time) => [
    2e14 + 701 * time,
    2e14 + 293 * time,
  ]);
  const stones = [
    '200000000000000,200000000000000,0@701,293,0',
    ...starts.map(([x, y]) => `${x},${y},0@${x % 2 ? '-3,7' : '3,-7'},0`),
  ];
  expect(answer(day, 1, stones.join('\n'))).toBe('100');
});

it('takes an area past the range of doubles', () => {
  const area = { min: -(10n ** 400n), max: 10n ** 400n };
  expect(answer(day, 1, lines('0,0,0@1,0,0; 5,-5,0@0,1,0; -5,-5,0@0,1,0'), area)).toBe('1');
});

it.each([
  ['one hailstone', '1,2,3@4,5,6', 'several'],
  ['two hailstones', '1,2,3@4,5,6; 0,0,0@1,0,0', 'several'],
  ['a row flying side by side', '0,0,0@0,1,0; 1,0,0@0,1,0; 5,0,0@0,1,0', 'several'],
  ['a triangle flying side by side', '0,0,0@0,1,0; 1,0,0@0,1,0; 0,0,1@0,1,0', 'none'],
  ['a collision of all', '-1,0,0@1,0,0; 0,-1,0@0,1,0; 0,0,-1@0,0,1', 'several'],
  ['a collision of all in the past', '1,0,0@1,0,0; 0,1,0@0,1,0; 0,0,1@0,0,1', 'none'],
  // The rest are built round a rock that stands at 1,1,1, and so is hit by whatever flies through there.
  ['hits at half times', '0,1,1@2,0,0; 1,-2,1@0,2,0; 1,1,-4@0,0,2', '3'],
  ['a hit in the past', '0,1,1@1,0,0; 1,-1,1@0,1,0; 1,1,4@0,0,1', 'none'],
  ['repeated first hailstones', '0,1,1@1,0,0; 0,1,1@1,0,0; 1,-1,1@0,1,0; 1,1,-2@0,0,1', '3'],
  ['five in one plane', '0,1,1@1,0,0; 1,-1,1@0,1,0; -2,-2,1@1,1,0; -4,11,1@1,-2,0; 22,8,1@-3,-1,0', '3'],
  ['a throw that is not whole', '0,0,0@0,0,0; 1,-2,0@0,1,0; 2,0,-4@0,0,1', 'none'],
])('counts the throws for %s', (_, stones, expected) => {
  expect(answer(day, 2, lines(stones))).toBe(expected);
});

it('agrees with a search of small throws on three or four hailstones in a plane', () => {
  const random = new Random(1);
  const seen = new Set();
  for (let trial = 0; trial < 200; trial++) {
    const stones = times(random.integer(3, 4), () => times(4, () => random.integer(-2, 2)));
    const text = stones.map(([x, y, vx, vy]) => `${x},${y},0@${vx},${vy},0`).join('\n');
    const outcome = answer(day, 2, text, { work: 200_000 });
    const sums = searchSmallThrows(stones);
    if (outcome === 'limit') continue;
    seen.add(outcome);
    // The search sees only small throws, so it gives a least count.
    if (sums.length > 1) expect(outcome).toBe('several');
    else if (sums.length === 1) expect([String(sums[0]), 'several']).toContain(outcome);
  }
  expect(seen.size).toBeGreaterThan(3);
});

function searchSmallThrows(stones) {
  const sums = [];
  for (let code = 0; code < 7 ** 4; code++) {
    const x = (code % 7) - 3;
    const y = (((code / 7) | 0) % 7) - 3;
    const vx = (((code / 49) | 0) % 7) - 3;
    const vy = ((code / 343) | 0) - 3;
    if (stones.every((stone) => closes(stone[0] - x, stone[1] - y, vx - stone[2], vy - stone[3])))
      sums.push(x + y);
  }
  return sums;
}

function closes(dx, dy, vx, vy) {
  return (dx === 0 && dy === 0) || (dx * vy === dy * vx && dx * vx + dy * vy > 0);
}

it('gives up at the work limit', () => {
  const stones = lines('0,0,0@0,1,0; 1,0,0@0,1,0; 5,0,0@0,1,0');
  for (const part of [1, 2]) expect(answer(day, part, stones, { min: 0, max: 9, work: 2 })).toBe('limit');
});

it('refuses an area that is inside out', () => {
  expect(() => answer(day, 1, '1,2,3@4,5,6', { min: 2, max: 1 })).toThrow('must be at most max');
});

it.each([
  ['1, 2 @ 3, 4', '1:6: expected ",", found "@"'],
  ['1, 2, 3, 4, 5, 6', '1:8: expected "@", found ","'],
  ['1, 2, 3 @ 4, 5, +6', '1:17: expected a number, found "+"'],
  ['1, 2, 3 @ 4, 5, 6.5', '1:18: expected the end of the line, found "."'],
])('refuses %s', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

const tablesOf = (stones, part, area?) =>
  explain(day, explainer, lines(stones), area)
    .parts[part - 1].blocks.flatMap((block) => (block.kind === 'table' ? [block.rows] : []))
    .map((rows) => rows.map((row) => row.map(cellText).join('|')));

it('explains what becomes of each pair', () => {
  const stones = '0,5,0@1,0,0; 0,6,0@2,0,0; 3,7,0@0,1,0; 20,0,0@0,1,0; 4,0,0@1,2,0';
  const [pairs, counts] = tablesOf(stones, 1, { min: 0, max: 10 });
  expect(pairs.slice(0, 4)).toEqual([
    '1, 2|||parallel',
    '1, 3|3.0|5.0|in the past of 3',
    '1, 4|20.0|5.0|outside',
    '1, 5|6.5|5.0|inside',
  ]);
  expect(counts[0]).toBe('1|1|1|1|1');
});

it('explains hits at fractions of a tick, and the hailstone that is missed', () => {
  expect(tablesOf('0,1,1@2,0,0; 1,-2,1@0,2,0; 1,1,-4@0,0,2; 5,5,5@1,1,1', 2).at(-1)).toEqual([
    '1|1/2|1|1|1',
    '2|3/2|1|1|1',
    '3|5/2|1|1|1',
    '4|missed|||',
  ]);
});

it('shows six equations that its solution meets, and that lead to the rock', () => {
  // The rock 1,2,3 @ 1,1,1 hits these at the times 1, 2 and 3.
  const [seen, equations, solved] = tablesOf('0,3,5@2,0,-1; 3,-2,9@0,3,-2; 13,8,0@-3,-1,2', 2).map((rows) =>
    rows.map((row) => row.split('|').slice(1)),
  );
  expect(seen[1]).toEqual(['3, -5, 4', '-2, 3, -1']);
  expect(solved.map((row) => row.join())).toEqual(['1,0,1', '-1,3,2', '-2,5,3', '-1,2,1', '1,0,1', '2,-1,1']);
  const sums = equations.map((terms) => solved.reduce((sum, [value], at) => sum + value * terms[at], 0));
  expect(sums).toEqual(equations.map((terms) => Number(terms[6])));
  expect(equations).toHaveLength(6);
});

it('generates small inputs that are typical, with one velocity left by a sieve', () => {
  for (const scale of [0.001, 0.03, 0.2]) {
    const text = generateInput(generator, 1, scale);
    const rock = tablesOf(text, 2).at(-2);
    expect(shrinker.isTypical(text.trim().split('\n'))).toBe(true);
    expect([0, 1, 2].map((axis) => sieveVelocity(text, axis).join())).toEqual(
      rock.map((row) => row.split('|')[1]),
    );
  }
});

it('does not count four hailstones as typical, nor five that share no velocity', () => {
  const stones = generateInput(generator, 1, 1).trim().split('\n');
  expect([stones.slice(0, 4), stones.slice(5, 10)].map(shrinker.isTypical)).toEqual([false, false]);
});
