import { defineDay, InputError, Scanner } from '@aoc/core';
import { everyLine, isGridOf } from '@aoc/core/usual';
import { recognise } from '../src/engine';
import { solverFor } from '../src/library';

const loaded = [];

function entry(day, usual, year = 2023) {
  const solver = defineDay({
    year,
    day,
    title: '',
    parse: (input) => new Scanner(input).integer(),
    part1: (value) => value + day,
  });
  const lazy = (name, value) => async () => (loaded.push(name), { default: value });
  return {
    year,
    day,
    solver: lazy(`solver ${day}`, solver),
    usual: lazy(`usual ${day}`, (glance) => everyLine(glance, usual)),
  };
}

const broken = () => Promise.reject(new Error('does not compile'));
const days = [
  entry(1, /^\d+$/),
  entry(2, /^[ab]+$/),
  entry(3, /^[bc]+$/),
  { year: 2023, day: 9, solver: broken, usual: broken },
  entry(1, /^$/, 2024),
];
const solve = solverFor(days);

it('loads the one day that it solves, once', async () => {
  loaded.length = 0;
  const fresh = solverFor(days);
  for (const day of [2, '02', 'day02'])
    expect(await fresh(day, '40')).toMatchObject({ year: 2023, day: 2, part1: '42' });
  expect(loaded).toEqual(['solver 2']);
});

it('takes text, bytes or a buffer, and another year', async () => {
  const bytes = Buffer.from('x5').subarray(1);
  for (const input of ['5', bytes])
    expect(await solve(1, input, { year: 2024 })).toMatchObject({ year: 2024, part1: '6' });
  await expect(solve(1, 5)).rejects.toMatchObject({ code: 'usage' });
});

it('lists the days and years that there are', async () => {
  await expect(solve(4, '1')).rejects.toThrow('there is no day 4 in 2023; the days are 1-3, 9');
  await expect(solve(1, '1', { year: 2020 })).rejects.toThrow('the years are 2023, 2024');
});

it("says which day a refused input looks like, and keeps the fault's place", async () => {
  const error = await solve(1, '\n aa').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({
    line: 2,
    column: 2,
    message: 'expected a number, found "aa"; this looks like the input of day 2',
  });
});

it.each([
  [' \n', 'empty'],
  ['<!DOCTYPE html>\n<html>', 'HTML page'],
  ['Puzzle inputs differ by user.  Please log in', 'please log in'],
  ["Please don't repeatedly request this endpoint", 'not unlocked yet'],
  [Uint8Array.of(0x89, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13), 'binary file'],
])('knows %j as no input at all', async (input, message) => {
  await expect(solve(1, input)).rejects.toMatchObject({
    code: 'input',
    line: undefined,
    message: expect.stringContaining(message),
  });
  await expect(recognise(days, 2023, input)).rejects.toThrow(message);
});

it('recognises a day without loading a solver, whatever day is broken', async () => {
  loaded.length = 0;
  expect((await recognise(days, 2023, 'cb\r\nc')).day.day).toBe(3);
  expect(loaded.filter((name) => name.startsWith('solver'))).toEqual([]);
});

it('lists the days when several fit, and does not guess when none does', async () => {
  await expect(recognise(days, 2023, 'bb')).rejects.toThrow('day 2 or day 3');
  await expect(recognise(days, 2023, 'zz')).rejects.toThrow('name the day');
});

it('takes the nearest day for an input with one damaged line, and points at that line', async () => {
  expect(await recognise(days, 2023, '\naa\na!\nab\naa')).toMatchObject({ day: { day: 2 }, oddLines: [3] });
  expect(await recognise(days, 2023, 'c!c')).toMatchObject({ day: { day: 3 }, oddLines: [1] });
});

it('copes with a few damaged lines, but not with many', async () => {
  const damaged = (odd) =>
    Array.from({ length: 16 }, (_, at) => (odd.includes(at + 1) ? '? ?' : 'aa')).join('\n');
  expect(await recognise(days, 2023, damaged([1, 2, 9]))).toMatchObject({
    day: { day: 2 },
    oddLines: [1, 2, 9],
  });
  await expect(recognise(days, 2023, damaged([3, 5, 7, 9, 11]))).rejects.toThrow('name the day');
});

it('does not take the letters of a stray line for tiles', async () => {
  const grid = (day, hasStart) => ({
    ...entry(day, /./),
    usual: async () => ({ default: (glance) => isGridOf(glance, /^[.s]+$/) && glance.has('s') === hasStart }),
  });
  const dayOf = async (text) => (await recognise([grid(1, false), grid(2, true)], 2023, text)).day.day;
  expect([await dayOf('..\noops\n..\n..'), await dayOf('..\noops\n.s\n..')]).toEqual([1, 2]);
});

it('calls text in another encoding that, and not binary', async () => {
  const latin = Buffer.from('12\xa0\n3\xa0\n4\xa0\n', 'latin1');
  const expected = { line: 1, column: 3, message: expect.stringContaining('not UTF-8') };
  await expect(recognise(days, 2023, latin)).rejects.toMatchObject(expected);
  await expect(solve(1, Buffer.from('\xe9t\xe9\n', 'latin1'))).rejects.toThrow('not UTF-8');
});
