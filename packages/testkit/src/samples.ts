import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AnyDay } from '@aoc/core';
import {
  checkCaseAsync,
  checksAnything,
  parseExpectation,
  withoutRefuted,
  type Expectation,
  type Mismatch,
} from '@aoc/core/case';
import { DEFAULT_YEAR, runDayAsync } from '@aoc/core/run';
import { describe, expect, it } from '@jest/globals';

interface Case {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly expected: Expectation;
}

function readCases(folder: string, pattern = /\.txt$/): Case[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => pattern.test(name))
    .map((name) => {
      const json = join(folder, name.replace(/txt$/, 'json'));
      const expected = existsSync(json)
        ? parseExpectation(new TextDecoder().decode(readFileSync(json)), json)
        : {};
      return { name, bytes: readFileSync(join(folder, name)), expected };
    });
}

const packageOf = (testUrl: string): string => resolve(fileURLToPath(testUrl), '../..');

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
    for (const sample of readCases(join(packageOf(testUrl), 'samples'))) testCase(day, sample);
  });
}

/**
 * For a day of your own: a test for each sample, each fetched example and, in a variant, each sample of the
 * original. A part that is not solved yet fails none. Call it as `testExamples(day, import.meta.url)`.
 */
export function testExamples(day: AnyDay, testUrl: string): void {
  const folder = packageOf(testUrl);
  const original = join(folder, '..', basename(folder).replace(/(?<=day\d\d)-.*/, ''));
  const { AOC_INPUTS, INIT_CWD = '.' } = process.env;
  const inputs = AOC_INPUTS ? resolve(INIT_CWD, AOC_INPUTS) : join(folder, '../../inputs');
  const stored = join(inputs, String(day.year ?? DEFAULT_YEAR), `day${String(day.day).padStart(2, '0')}`);
  const samples = [...new Set([folder, original])].flatMap((one) => readCases(join(one, 'samples')));
  const cases = [
    ...samples,
    ...readCases(stored, /^example-\d+\.txt$/).filter(({ expected }) => checksAnything(expected)),
  ].filter(({ bytes }) => bytes.length > 0);
  const [own] = readCases(stored, /^input\.txt$/);

  describe('examples', () => {
    if (cases.length === 0)
      it.todo('paste an example into samples/sample.txt, and its answers into samples/sample.json');
    for (const one of cases) {
      testCase(day, one, async (faults) => {
        const ofSolvedParts = faults.filter(({ isUnsolved }) => !isUnsolved);
        return one.expected.guessed && own
          ? withoutRefuted(ofSolvedParts, day, own.bytes, own.expected)
          : ofSolvedParts;
      });
    }
  });
}
