/** Holds a day to its samples and to the puzzle's examples. */
import type { Entry } from '@aoc/calendar/engine';
import { printable, type Part } from '@aoc/core';
import { isGuessed } from '@aoc/core/case';
import { partKey } from '@aoc/core/run';
import { paint } from '@aoc/render/terminal/styled';
import { isStop } from '@aoc/runner';
import { caseFileOf, readExpectation, sampleName, samplesOf } from '@aoc/workspace';
import { faultsOnCase, solveAndCheck } from './checks';
import { fileInput } from './choose-input';
import type { Context } from './context';
import { describeFailure } from './failure';
import { showPath } from './paths';
import { exampleLimit, sideLimit } from './runs';
import { printingParts } from './show-solution';
import { PARTS } from './solution-text';

/** The samples on which a part fails, in words. */
export async function failingSamples(
  context: Context,
  day: Entry,
  part: Part,
): Promise<{ text: string; isGuess: boolean }[]> {
  const failing = [];
  for (const path of samplesOf(context, day)) {
    const { params, guessed, [partKey(part)]: answer } = readExpectation(path) ?? {};
    const expected = { params, guessed, [partKey(part)]: answer };
    const isGuess = isGuessed(expected, partKey(part));
    const manner = { role: 'aside', limit: sideLimit(context) } as const;
    const faults = await faultsOnCase(context, day, path, expected, manner).catch((error: unknown) => [
      { expected: answer, actual: describeFailure(context.err, error).json.message },
    ]);
    for (const { expected, actual } of faults)
      failing.push({
        text: printable(`${showPath(context, caseFileOf(path))} expects ${expected}, but got ${actual}`),
        isGuess,
      });
  }
  return failing;
}

/** Prints a line for each part of each sample, as soon as it is known. A sample that fails stops no other. */
export async function showSamples(
  context: Context,
  day: Entry,
  { part: onlyPart, reveal }: { part?: Part; reveal?: boolean },
): Promise<void> {
  const { out } = context;
  const paths = samplesOf(context, day);
  const width = Math.max(...paths.map((path) => sampleName(path).length));
  for (const path of paths) {
    const name = `${paint(out, 'muted', printable(sampleName(path)).padEnd(width))}  `;
    try {
      const input = { ...fileInput(context, path, 'sample'), name: sampleName(path) };
      // An example for one part is often no input for the other.
      const parts = PARTS.filter((part) => input.expected[partKey(part)] !== undefined);
      const isForAnother = onlyPart !== undefined && parts.length > 0 && !parts.includes(onlyPart);
      if (input.expected.error || isForAnother) continue;
      await solveAndCheck(context, day, input, {
        ...printingParts(context, (part) => `${name}part ${part}  `, reveal),
        part: onlyPart ?? (parts.length === 1 ? parts[0] : undefined),
        role: 'listed',
        limit: exampleLimit(context, input.expected),
      });
    } catch (error) {
      if (isStop(error)) throw error;
      out.write(`${name}${paint(out, 'bad', '✗ fails')}\n${describeFailure(out, error).text}\n`);
    }
  }
}
