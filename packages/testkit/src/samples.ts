import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parsePackageName, type DayName } from '@aoc/calendar/dates';
import type { AnyDay } from '@aoc/core';
import {
  checkCaseAsync,
  checksAnything,
  withoutRefuted,
  type Expectation,
  type Mismatch,
} from '@aoc/core/case';
import { runDayAsync } from '@aoc/core/run';
import {
  fetchedExamples,
  openCheckout,
  ownInputPath,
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

function testCase(
  day: AnyDay,
  { name, bytes, expected }: Case,
  counts = async (faults: Mismatch[]): Promise<Mismatch[]> => faults,
): void {
  if (checksAnything(expected)) {
    it(`gives what ${name} expects${expected.guessed ? ", as guessed from the puzzle's page" : ''}`, async () => {
      expect(await counts(await checkCaseAsync(day, bytes, expected))).toEqual([]);
    });
  } else {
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
 * For a day of your own: a test for each sample, each fetched example and, in a variant, each sample of the
 * original. A part that is not solved yet fails none. Call it as `testExamples(day, import.meta.url)`.
 */
export function testExamples(day: AnyDay, testUrl: string): void {
  const place = placeOf(testUrl);
  // An example with no answers may be no input at all.
  const examples = fetchedExamples(...place)
    .map(readCase)
    .filter(({ expected }) => checksAnything(expected));
  const cases = [...packagedSamples(...place).map(readCase), ...examples];
  const own = existsSync(ownInputPath(...place)) ? readCase(ownInputPath(...place)) : undefined;

  describe('examples', () => {
    if (cases.length === 0)
      it.todo('paste an example into samples/sample.txt, and its answers into samples/sample.json');
    for (const one of cases) {
      testCase(day, one, async (faults) => {
        const ofSolvedParts = faults.filter(({ isUnsolved }) => !isUnsolved);
        return one.expected.guessed && own
          ? withoutRefuted(ofSolvedParts, own.expected, (known) => checkCaseAsync(day, own.bytes, known))
          : ofSolvedParts;
      });
    }
  });
}
