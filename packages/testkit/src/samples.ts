import { readdirSync, readFileSync } from 'node:fs';
import type { Day } from '@aoc/core';
import { checkCase, checksAnything, parseExpectation, type Expectation } from '@aoc/core/case';
import { describe, expect, it } from '@jest/globals';
import { answersOrError } from './outcome';

interface Sample {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly expected: Expectation;
}

/** The cases in the `samples` folder of the package that holds this test file. */
function readSamples(testUrl: string): Sample[] {
  const folder = new URL('../samples/', testUrl);
  const files = readdirSync(folder);
  const read = (name: string): Buffer => readFileSync(new URL(encodeURIComponent(name), folder));
  return files
    .filter((name) => name.endsWith('.txt'))
    .map((name) => {
      const json = name.replace(/txt$/, 'json');
      const expected = files.includes(json)
        ? parseExpectation(new TextDecoder().decode(read(json)), json)
        : {};
      return { name, bytes: read(name), expected };
    });
}

/** One test per sample. Call it as `testSamples(day, import.meta.url)`. */
export function testSamples(day: Day, testUrl: string): void {
  describe('samples', () => {
    for (const { name, bytes, expected } of readSamples(testUrl)) {
      if (checksAnything(expected)) {
        it(`gives what ${name} expects`, () => {
          expect(checkCase(day, bytes, expected)).toEqual([]);
        });
      } else {
        it(`accepts ${name}, which has no answers to check yet`, () => {
          expect(answersOrError(day, bytes, expected.params)).toBeInstanceOf(Array);
        });
      }
    }
  });
}
