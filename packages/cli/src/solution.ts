/** Solves a chosen input, and puts the result into words. */
import { otherDayRemark, solveDay, type Entry } from '@aoc/calendar/engine';
import { printable, type AnyDay, type Part } from '@aoc/core';
import type { Verdict } from '@aoc/core/case';
import { partKey, resolveParams, type GivenParams, type PartKey, type Result } from '@aoc/core/run';
import { paint } from '@aoc/render/terminal/styled';
import { ownInputPath } from '@aoc/workspace';
import { checkAnswer } from './checks';
import type { ChosenInput, Request } from './choose-input';
import type { Context } from './context';
import { Exit } from './exit';
import { tagged } from './failure';
import { showPath } from './paths';
import { headline, note } from './print';
import { formatMs, type Channel } from './terminal';

export interface Solution {
  readonly day: Entry;
  readonly solver: AnyDay;
  readonly input: ChosenInput;
  /** Those that were set, on the command line or in the case file. */
  readonly params: GivenParams;
  readonly result: Result;
}

export interface SolveOptions {
  readonly part?: Part;
  readonly settings?: GivenParams;
  /** Called as each part ends, with the solution so far. */
  onPart?(part: Part, solution: Solution): void | Promise<void>;
}

export async function solveInput(
  context: Context,
  day: Entry,
  input: ChosenInput,
  { part, settings, onPart }: SolveOptions = {},
): Promise<Solution> {
  const { default: solver } = await day.solver();
  const given = { day, solver, input, params: { ...input.expected.params, ...settings } };
  let resultSoFar: Result | undefined;
  const result = await solveDay(context.days, day, input.bytes, {
    part,
    params: given.params,
    onPart(ended, result) {
      resultSoFar = result;
      return onPart?.(ended, { ...given, result });
    },
  }).catch((error: unknown) => {
    throw tagged(error, { inputName: input.name, resultSoFar });
  });
  return { ...given, result };
}

/** Solves an input and prints each answer, with its mark, as soon as it is known. */
export async function solveAndShow(
  context: Context,
  day: Entry,
  input: ChosenInput,
  options: SolveOptions & { reveal?: boolean },
): Promise<Solution> {
  const { out } = context;
  const row = (label: string, text: string): string => `  ${paint(out, 'muted', label.padEnd(7))} ${text}`;
  const solution = await solveInput(context, day, input, {
    ...options,
    async onPart(part, soFar) {
      if (part === (options.part ?? 1)) {
        const params = paramsText(soFar);
        const heading = [
          paint(out, 'bold', printable(headline(day, soFar.solver.title))),
          row('Input', input.name),
        ];
        out.write(`${[...heading, ...(params === '' ? [] : [row('With', params)])].join('\n')}\n`);
      }
      const [answer, picture] = answerText(out, soFar.result, part);
      out.write(row(`Part ${part}`, answer));
      out.write(`${(await checkAnswer(context, soFar, part, options.reveal)).mark}\n${picture}`);
    },
  });
  if (hasAnyPart(solution)) out.write(`${row('Time', formatMs(totalMs(solution.result)))}\n`);
  return solution;
}

/** An answer on one line; and if it is a picture, the lines of that. */
export function answerText(out: Channel, result: Result, part: Part): [answer: string, picture: string] {
  const key = partKey(part);
  const answer = result[key];
  if (typeof answer !== 'string') {
    const { code, message } = result.reasons?.[key] ?? {};
    return [paint(out, 'warning', printable(`${code === 'unsolved' ? '' : 'no answer: '}${message}`)), ''];
  }
  if (!answer.includes('\n')) return [paint(out, 'bold', printable(answer)), ''];
  const rows = answer.split('\n').map((line) => `${' '.repeat(10)}${printable(line)}\n`);
  return [paint(out, 'bold', result.letters?.[key] ?? 'a picture:'), rows.join('')];
}

export async function verdictsOf(
  context: Context,
  solution: Solution,
): Promise<Partial<Record<PartKey, Verdict>>> {
  const verdicts: Partial<Record<PartKey, Verdict>> = {};
  for (const part of ([1, 2] as const).filter((one) => partKey(one) in solution.result)) {
    const { verdict } = await checkAnswer(context, solution, part);
    if (verdict) verdicts[partKey(part)] = verdict;
  }
  return verdicts;
}

export function solutionJson({ result, input: { source, path } }: Solution, checks: object): object {
  return { ...result, input: { source, path }, ...(Object.keys(checks).length > 0 && { checks }) };
}

export function exitOf({ result }: Solution): Exit {
  return result.reasons ? Exit.NoAnswer : Exit.Done;
}

const hasAnyPart = ({ result }: Solution): boolean => 'part1' in result || 'part2' in result;

/** Says what else the user should know about a solution, and gives the exit code. */
export async function finish(context: Context, request: Request, solution: Solution): Promise<Exit> {
  const { day, input } = solution;
  if (input.source === 'sample' && !request.sample) {
    note(
      context,
      `This is the day's sample. Put your own input in ${showPath(context, ownInputPath(context, day))}`,
    );
  }
  if (input.source !== 'sample' && request.day) {
    const remark = await otherDayRemark(context.days, day, input.bytes);
    if (remark !== undefined) note(context, `Note: ${remark}.`);
  }
  if (hasAnyPart(solution)) return exitOf(solution);
  note(context, `Day ${day.day} has no part 2.`);
  return Exit.NoAnswer;
}

export function totalMs({ ms }: Result): number {
  return ms.parse + (ms.part1 ?? 0) + (ms.part2 ?? 0);
}

/** Such as `steps1=6 steps2=26501365`: the puzzle's parameters, and whatever else was set. */
export function paramsText({ solver, params }: Solution): string {
  const inEffect: GivenParams = resolveParams(solver, params);
  const settings = Object.entries({ ...inEffect, ...params });
  return printable(settings.map(([name, value]) => `${name}=${inEffect[name] ?? value}`).join(' '));
}
