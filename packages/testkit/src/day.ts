import { existsSync } from 'node:fs';
import { Input, type Day } from '@aoc/core';
import { generateInput } from '@aoc/core/generate';
import { glanceAt, type LooksUsual } from '@aoc/core/usual';
import { expect, it } from '@jest/globals';
import { testDiagnosis, type DiagnosisSetup } from './diagnosis';
import { testExplanations, type ExplanationSetup } from './explanations';
import { testGeneralIsUnused, testPlain, type PlainSetup } from './layout';
import { testProperties, type PropertySetup } from './properties';
import { testSamples } from './samples';

/** Settings for the properties, which the explanations' tests share, and for the other groups. */
export interface DaySetup extends Omit<PropertySetup, 'day' | 'generator' | 'reference'> {
  readonly plain?: PlainSetup;
  readonly explanations?: Partial<ExplanationSetup>;
  readonly diagnosis?: Partial<DiagnosisSetup>;
}

/**
 * All the standard tests of a day that has a workbench, `test/reference.ts` and `test/solution.ts`. It finds
 * those from the test file: `await testDay(import.meta.url)`.
 */
export async function testDay(testUrl: string, setup: DaySetup = {}): Promise<void> {
  const load = (path: string): Promise<Record<string, never>> => import(new URL(`${path}.ts`, testUrl).href);
  const day: Day = (await load('../src/index')).default;
  const { default: generator } = await load('../workbench/generate');
  const { default: explainer } = await load('../workbench/explain');
  const { default: shrinker } = await load('../workbench/shrink');
  const { default: reference } = await load('./reference');
  const { solution } = await load('./solution');

  const { default: looksLikeInput } = await load('../workbench/usual');
  it('recognises a generated input, and not the grid of another day with one damaged tile', () => {
    const isRecognised = (text: string): boolean => (looksLikeInput as LooksUsual)(glanceAt(new Input(text)));
    expect(isRecognised(generateInput(generator, 1, 1))).toBe(true);
    expect([`12x4\n${'1234\n'.repeat(4)}`, `.7#.\n${'#..#\n'.repeat(4)}`].filter(isRecognised)).toEqual([]);
  });
  testSamples(day, testUrl);
  const has = (path: string): boolean => existsSync(new URL(path, testUrl));
  if (has('../src/general')) testGeneralIsUnused(day, generator);
  if (has('../src/plain.ts')) testPlain(day, (await load('../src/plain')).default, generator, setup.plain);
  testProperties({ ...setup, day, generator, reference });
  testExplanations({ ...setup, day, generator, explainer, ...setup.explanations });
  testDiagnosis({ day, generator, shrinker, solution, ...setup.diagnosis });
}
