/** Solves a chosen input through the runner. */
import { withLikelyCause, type Entry } from '@aoc/calendar/engine';
import { isInputError, type Part } from '@aoc/core';
import { checkCaseBy, type Expectation, type Mismatch } from '@aoc/core/case';
import type { Change } from '@aoc/core/film';
import { plainAnswer, type GivenParams, type Result } from '@aoc/core/run';
import { solve, type Solved } from '@aoc/runner';
import { fileInput, type ChosenInput } from './choose-input';
import type { Context } from './context';
import { tagged } from './failure';
import { audienceOf, type Manner } from './runs';

export interface Solution extends Solved {
  readonly day: Entry;
  readonly input: ChosenInput;
  /** Those that were set, on the command line or in the case file. */
  readonly params: GivenParams;
}

export interface SolveOptions extends Manner {
  readonly part?: Part;
  readonly settings?: GivenParams;
  /** Called as each part ends, with the solution so far. */
  onPart?(part: Part, solution: Solution): unknown;
  /** Takes what the day shows, and has words for how far it is. */
  readonly film?: { onFrame(change: Change): void; progress(): string };
}

export async function solveInput(
  context: Context,
  day: Entry,
  input: ChosenInput,
  { part, settings, role, limit, onPart, film }: SolveOptions,
): Promise<Solution> {
  const given = { day, input, params: { ...input.expected.params, ...settings } };
  let resultSoFar: Result | undefined;
  // A table or JSON has to wait for part 2, which may never end.
  const first = (): string => {
    const answer = role !== 'aside' && resultSoFar && plainAnswer(resultSoFar, 1);
    return answer && !answer.includes('\n') ? ` (part 1 gave ${answer})` : '';
  };
  const seenAs = input.source === 'stdin' && role === 'asked' ? 'listed' : role;
  const audience = audienceOf(context, seenAs, day, input.name, () => first() + (film?.progress() ?? ''));
  try {
    const solved = await solve(context.runner, day, input.bytes, {
      part,
      params: given.params,
      limit,
      audience: { ...audience, onFrame: film?.onFrame },
      onPart(ended, soFar) {
        resultSoFar = soFar.result;
        return onPart?.(ended, { ...given, ...soFar });
      },
    });
    if (!context.isBetweenParts) await context.runner.settle();
    return { ...given, ...solved };
  } catch (error) {
    const cause = isInputError(error) ? await withLikelyCause(error, context.days, day, input.bytes) : error;
    throw tagged(cause, { inputName: input.name, resultSoFar });
  }
}

export interface Fault extends Mismatch {
  /** If the part lacked time or a keyboard, and so may yet be right: the words for that. */
  readonly unfinished?: string;
}

/** Where a day differs from what is expected of it on an input. */
export async function faultsOn(
  context: Context,
  day: Entry,
  path: string,
  expected: Expectation,
  manner: Manner,
): Promise<Fault[]> {
  const input = fileInput(context, path, 'file', expected);
  let cutOffs: Solved['cutOffs'] = {};
  const faults = await checkCaseBy(async ({ part }) => {
    const solution = await solveInput(context, day, input, { ...manner, part });
    cutOffs = solution.cutOffs;
    return solution.result;
  }, expected);
  return faults.map((fault) => {
    // Part 2 may have needed what part 1 was to leave in a variable.
    const cutOff = fault.what === 'input' ? undefined : (cutOffs[fault.what] ?? cutOffs.part1);
    return cutOff?.lack === 'time' || cutOff?.lack === 'keyboard'
      ? { ...fault, unfinished: cutOff.message }
      : fault;
  });
}
