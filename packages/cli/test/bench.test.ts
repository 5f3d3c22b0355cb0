import { NoAnswer } from '@aoc/core';
import { combined, parseReport } from '@aoc/runner/figures';
import { reportText } from '../src/bench/report';
import { makeWorld } from './world';

const timed = (warm, peakMegabytes = 40) => ({
  ms: { parse: { warm, spread: 0.01, cold: 3 } },
  peakMegabytes,
});
const report = (warm, inputHash = 'a') => ({
  version: 1,
  year: 2023,
  days: [{ day: 1, input: 'yours', inputHash, ...timed(warm) }],
});

it("takes the median over a day's inputs, and the highest peak", () => {
  expect(combined([timed(1, 50), timed(9), timed(2)])).toEqual(timed(2, 50));
});

it.each([
  [report(1), '2.00x faster'],
  [report(4), '2.00x slower'],
  [report(2.05), 'same'],
  [report(1, 'b'), 'other input'],
])('compares with a saved result', (now, change) => {
  expect(reportText(now, parseReport(JSON.stringify(report(2)), 'saved.json'))).toContain(change);
});

it('times no wrong answer, and saves over no other file', async () => {
  const { aoc, write, read, remove } = makeWorld();
  write('cases/day01/a.txt', '1');
  write('cases/day01/a.json', { part1: '2' });
  expect(await aoc('bench 1 --inputs cases')).toMatchObject({
    exit: 1,
    err: expect.stringContaining('expected 2, got 1'),
  });
  expect([(await aoc('bench 1 --save cases/day01/a.txt')).exit, read('cases/day01/a.txt')]).toEqual([2, '1']);
  remove();
});

it('times no part that a day lacks', async () => {
  const { aoc, remove } = makeWorld();
  expect(await aoc('bench 2 --part 2')).toMatchObject({ exit: 4, out: '', err: 'Day 2 has no part 2.\n' });
  remove();
});

it('times no part that gives up where the case file has an answer', async () => {
  const giveUp = () => {
    throw new NoAnswer('limit', 'too much work');
  };
  const { aoc, write, remove } = makeWorld({}, [{ name: '2024-day01', part1: giveUp }]);
  write('inputs/2024/day01/input.txt', '1');
  write('inputs/2024/day01/input.json', { part1: '2' });
  expect(await aoc('bench 2024-day01')).toMatchObject({
    exit: 1,
    err: expect.stringContaining('expected 2, got no answer (too much work)'),
  });
  remove();
});
