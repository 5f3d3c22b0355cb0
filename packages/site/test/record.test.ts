import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { puzzleOfTheDay } from '@aoc/calendar/dates';
import { objectionTo, parseRecord, withReply } from '../src/record';
import { findToken } from '../src/token';

/** Format 1 as users have it stored. Every later version must still open this. */
const FORMAT_1 = `{
  "version": 1,
  "accepted": { "part1": "60" },
  "guesses": [
    { "part": 1, "answer": "99", "verdict": "too high", "at": "2023-12-07T05:10:00.000Z" },
    { "part": 1, "answer": "60", "verdict": "right", "at": "2023-12-07T05:12:00.000Z" },
    { "part": 2, "answer": "9007199254740993", "verdict": "too high", "at": "2023-12-07T05:20:00.000Z" },
    { "part": 2, "answer": "10", "verdict": "too low", "at": "2023-12-07T05:22:00.000Z" },
    { "part": 2, "answer": "abc", "verdict": "wrong", "at": "2023-12-07T05:24:00.000Z" }
  ],
  "waitUntil": "2023-12-07T05:25:00.000Z",
  "puzzleHash": "00",
  "mine": true
}`;
const record = parseRecord(FORMAT_1, 'site.json');

it('opens format 1 whole, and keeps all of it when a verdict is added', () => {
  const later = withReply(record, 2, '11', { kind: 'verdict', verdict: 'wrong', waitMs: 1000 }, 0);
  const stored = JSON.parse(FORMAT_1);
  const guess = { part: 2, answer: '11', verdict: 'wrong', at: '1970-01-01T00:00:00.000Z' };
  expect(later).toEqual({
    ...stored,
    guesses: [...stored.guesses, guess],
    waitUntil: '1970-01-01T00:00:01.000Z',
  });
});

it.each([
  [2, 'abc', 'it was sent before, and was wrong'],
  [2, '010', 'it was sent before, and was too low'],
  [2, '9', '10 was already too low'],
  [2, '9007199254740994', '9007199254740993 was already too high'],
  [2, '60', 'it is the answer to part 1'],
  [1, '61', 'part 1 is solved, and its answer was 60'],
  [2, '9007199254740992', undefined],
  [2, '100', undefined],
])('judges part %i: %s', (part, answer, objection) => {
  expect(objectionTo(record, part, answer)).toBe(objection);
});

it.each(['', 'null', '{"version":1}', FORMAT_1.replace('"too low"', '"low"')])(
  'reports a damaged record',
  (json) => {
    expect(() => parseRecord(json, 'site.json')).toThrow('site.json is damaged');
  },
);

it('does not touch a newer format', () => {
  expect(() => parseRecord('{"version":2}', 'site.json')).toThrow('needs a newer aoc');
});

it("turns the day at the site's midnight, for as long as the event lasts", () => {
  const dayAt = (time) => puzzleOfTheDay(Date.parse(time))?.day;
  expect(
    [
      '2023-12-01T04:59Z',
      '2023-12-01T05:00Z',
      '2023-12-26T04:59Z',
      '2025-12-12T12:00Z',
      '2025-12-13T12:00Z',
    ].map(dayAt),
  ).toEqual([undefined, 1, 25, 12, undefined]);
});

it('finds the token in the usual places, in order, and never quotes a bad one', () => {
  const HOME = mkdtempSync(join(tmpdir(), 'aoc-test-'));
  expect(() => findToken({ HOME })).toThrow('there is no session token');
  writeFileSync(join(HOME, '.adventofcode.session'), '\ufeffsession=filed\r\n');
  expect([
    findToken({ HOME }).value,
    findToken({ HOME, AOC_SESSION: '', ADVENT_OF_CODE_SESSION: 'set' }).value,
  ]).toEqual(['filed', 'set']);
  expect(() => findToken({ HOME, AOC_SESSION: 'secret\r\nX: y' })).toThrow(
    /^AOC_SESSION holds characters that a session token cannot have$/,
  );
  rmSync(HOME, { recursive: true });
});

it.each([
  ['.config/aocd/token', 'linux', () => ({})],
  ['moved/token', 'linux', (HOME) => ({ AOCD_DIR: join(HOME, 'moved') })],
  ['set/token', 'linux', () => ({ AOCD_CONFIG_DIR: '~/set' })],
  ['.config/adventofcode.session', 'linux', () => ({})],
  ['xdg/adventofcode.session', 'linux', (HOME) => ({ XDG_CONFIG_HOME: join(HOME, 'xdg') })],
  ['Library/Application Support/adventofcode.session', 'darwin', () => ({})],
  ['roaming/adventofcode.session', 'win32', (HOME) => ({ APPDATA: join(HOME, 'roaming') })],
])('takes the first word of %s on %s', (file, platform, envOf) => {
  const HOME = mkdtempSync(join(tmpdir(), 'aoc-test-'));
  mkdirSync(dirname(join(HOME, file)), { recursive: true });
  writeFileSync(join(HOME, file), 'abc123 my main account\n');
  expect(findToken({ HOME, ...envOf(HOME) }, platform).value).toBe('abc123');
  rmSync(HOME, { recursive: true });
});

it('looks in AOCD_CONFIG_DIR before AOCD_DIR', () => {
  const HOME = mkdtempSync(join(tmpdir(), 'aoc-test-'));
  for (const folder of ['config', 'data']) {
    mkdirSync(join(HOME, folder));
    writeFileSync(join(HOME, folder, 'token'), folder);
  }
  expect(findToken({ HOME, AOCD_DIR: '~/data', AOCD_CONFIG_DIR: '~/config' }).value).toBe('config');
  rmSync(HOME, { recursive: true });
});
