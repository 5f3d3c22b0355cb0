/** Holds a day to its samples and to the puzzle's examples. */
import type { Entry } from '@aoc/calendar/engine';
import { printable, type Part } from '@aoc/core';
import { checkCaseAsync, checksAnything, type Expectation, type Mismatch } from '@aoc/core/case';
import { partKey } from '@aoc/core/run';
import { paint } from '@aoc/render/terminal/styled';
import { caseFileOf, readBytes, readExpectation, sampleName, samplesOf } from '@aoc/workspace';
import { checkAnswer, standingGuesses } from './checks';
import { fileInput } from './choose-input';
import type { Context } from './context';
import { describeFailure } from './failure';
import { showPath } from './paths';
import { answerText, solveInput } from './solution';

/** Where a day differs from a case, leaving out guesses that its accepted solution contradicts. */
export async function faultsOf(
  context: Context,
  day: Entry,
  path: string,
  expected: Expectation,
): Promise<Mismatch[]> {
  const { default: solver } = await day.solver();
  const faults = await checkCaseAsync(solver, readBytes(path), expected);
  return expected.guessed ? standingGuesses(context, day, faults) : faults;
}

/** The samples on which a part fails, in words. */
export async function failingSamples(
  context: Context,
  day: Entry,
  part: Part,
): Promise<{ text: string; isGuess: boolean }[]> {
  const failing = [];
  for (const path of samplesOf(context, day)) {
    const { params, guessed = false, [partKey(part)]: answer } = readExpectation(path) ?? {};
    const expected = { params, guessed, [partKey(part)]: answer };
    if (!checksAnything(expected)) continue;
    const faults = await faultsOf(context, day, path, expected).catch((error: unknown) => [
      { expected: answer, actual: describeFailure(context.err, error).json.message },
    ]);
    for (const { expected, actual } of faults)
      failing.push({
        text: printable(`${showPath(context, caseFileOf(path))} expects ${expected}, but got ${actual}`),
        isGuess: guessed,
      });
  }
  return failing;
}

/** Prints a line for each part of each sample, as soon as it is known. A sample that fails stops no other. */
export async function showSamples(context: Context, day: Entry, onlyPart: Part | undefined): Promise<void> {
  const paths = samplesOf(context, day);
  const width = Math.max(...paths.map((path) => sampleName(path).length));
  for (const path of paths) {
    const show = (text: string): void =>
      context.out.write(`${paint(context.out, 'muted', printable(sampleName(path)).padEnd(width))}  ${text}`);
    try {
      const input = { ...fileInput(context, path, 'sample'), name: sampleName(path) };
      if (input.expected.error) continue;
      // An example for one part is often no input for the other.
      const parts = ([1, 2] as const).filter((part) => input.expected[partKey(part)] !== undefined);
      const isForAnother = onlyPart !== undefined && parts.length > 0 && !parts.includes(onlyPart);
      if (isForAnother) continue;
      await solveInput(context, day, input, {
        part: onlyPart ?? (parts.length === 1 ? parts[0] : undefined),
        async onPart(part, solution) {
          const [answer, picture] = answerText(context.out, solution.result, part);
          show(`part ${part}  ${answer}${(await checkAnswer(context, solution, part)).mark}\n${picture}`);
        },
      });
    } catch (error) {
      show(`${paint(context.out, 'bad', '✗ fails')}\n${describeFailure(context.out, error).text}\n`);
    }
  }
}
