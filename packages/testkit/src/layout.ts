/** Holds a day's `src/plain.ts` and `src/general` to what they are for. */
import { Session } from 'node:inspector/promises';
import { times, type Day } from '@aoc/core';
import { generateInput, Random, type InputGenerator } from '@aoc/core/generate';
import type { GivenParams } from '@aoc/core/run';
import { expect, it } from '@jest/globals';
import { answers } from './outcome';

export interface PlainSetup {
  /** The scales of the generated inputs, one input for each. */
  readonly scales?: readonly number[];
  readonly params?: GivenParams;
}

const USUAL_SCALES = [0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.5, 1];
const INPUTS_OF_REAL_SIZE = 8;

export function testPlain(day: Day, plain: Day, generator: InputGenerator, setup: PlainSetup = {}): void {
  const { scales = USUAL_SCALES, params } = setup;
  it.each([...scales.entries()])('gets the same answers the plain way (seed %d, scale %d)', (seed, scale) => {
    const text = generateInput(generator, seed, scale);
    expect(answers(plain, text, params)).toEqual(answers(day, text, params));
  });
}

export function testGeneralIsUnused(day: Day, generator: InputGenerator): void {
  it('runs no code in src/general on inputs like real ones', async () => {
    const texts = [
      ...times(INPUTS_OF_REAL_SIZE, (seed) => generateInput(generator, seed, 1)),
      ...(generator.rare ?? []).map((make) => make(new Random(1))),
    ];
    const called = await functionsCalledBy(() => texts.forEach((text) => answers(day, text)));
    // Without this, a profiler that saw nothing would pass.
    expect(called).toContainEqual(expect.stringMatching(/(?<!core)\/src\/index\.ts: /));
    expect(called.filter((name) => name.includes('/src/general/'))).toEqual([]);
  });
}

/** Each as "file: function", by the engine's own count of calls. */
async function functionsCalledBy(run: () => void): Promise<string[]> {
  const session = new Session();
  session.connect();
  try {
    await session.post('Profiler.enable');
    await session.post('Profiler.startPreciseCoverage', { callCount: true });
    // Taking the counts sets them to 0.
    await session.post('Profiler.takePreciseCoverage');
    run();
    const { result } = await session.post('Profiler.takePreciseCoverage');
    return result.flatMap(({ url, functions }) =>
      functions
        .filter(({ ranges }) => ranges[0].count > 0)
        .map(({ functionName }) => `${url.replaceAll('\\', '/')}: ${functionName}`),
    );
  } finally {
    session.disconnect();
  }
}
