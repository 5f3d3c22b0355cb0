import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parsePackageName, type DayName } from '@aoc/calendar/dates';
import type { AnyDay } from '@aoc/core';
import { byCertainty, checkCaseAsync, checksAnything, type Expectation, type Mismatch } from '@aoc/core/case';
import { runDayAsync } from '@aoc/core/run';
import {
  fetchedExamples,
  openCheckout,
  packagedSamples,
  readBytes,
  readExpectation,
  samplesFolder,
  textFilesIn,
  type Workspace,
} from '@aoc/workspace';
import { describe, expect, it } from '@jest/globals';

interface Case {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly expected: Expectation;
}

function readCase(path: string): Case {
  return { name: basename(path), bytes: readBytes(path), expected: readExpectation(path) ?? {} };
}

/** The workspace, and the day in whose package a test lies. */
function placeOf(testUrl: string): [Workspace, DayName] {
  const folder = resolve(fileURLToPath(testUrl), '../..');
  const date = parsePackageName(basename(folder));
  if (!date) throw new Error(`Put this test into a day's folder "test"; ${basename(folder)} is no day.`);
  return [openCheckout(resolve(folder, '../..')), date];
}

/** A guess is not even run: the text may be no input, and a day may hang on it. */
function testCase(
  day: AnyDay,
  { name, bytes, expected }: Case,
  counts = (_: Mismatch): boolean => true,
): void {
  const { confirmed, guesses } = byCertainty(expected);
  if (checksAnything(guesses))
    it.todo(`check the guesses for ${name} against the puzzle, and remove "guessed" from its case file`);
  if (checksAnything(confirmed)) {
    it(`gives what ${name} expects`, async () => {
      expect((await checkCaseAsync(day, bytes, confirmed)).filter(counts)).toEqual([]);
    });
  } else if (!checksAnything(guesses)) {
    it(`accepts ${name}, which has no answers to check yet`, async () => {
      await expect(runDayAsync(day, bytes, { params: expected.params })).resolves.toBeDefined();
    });
  }
}

/** One test per sample. Call it as `testSamples(day, import.meta.url)`. */
export function testSamples(day: AnyDay, testUrl: string): void {
  describe('samples', () => {
    for (const path of textFilesIn(samplesFolder(...placeOf(testUrl)))) testCase(day, readCase(path));
  });
}

/**
 * For a day of your own: a test for each sample, each confirmed example and, in a variant, each sample of the
 * original. A part that is not solved yet fails none. Call it as `testExamples(day, import.meta.url)`.
 */
export function testExamples(day: AnyDay, testUrl: string): void {
  const place = placeOf(testUrl);
  // An example with no answers may be no input at all.
  const examples = fetchedExamples(...place)
    .map(readCase)
    .filter(({ expected }) => checksAnything(expected));
  const cases = [...packagedSamples(...place).map(readCase), ...examples];

  describe('examples', () => {
    if (cases.length === 0)
      it.todo('paste an example into samples/sample.txt, and its answers into samples/sample.json');
    for (const one of cases) testCase(day, one, ({ isUnsolved }) => !isUnsolved);
  });
}
