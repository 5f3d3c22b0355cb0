/** Solves a chosen input, and puts the result into words. */
import { otherDayRemark, solveDay } from '@aoc/calendar/engine';
import { printable, type Day, type Part } from '@aoc/core';
import { partKey, resolveParams, type GivenParams, type Result } from '@aoc/core/run';
import type { ChosenInput, Request } from './choose-input';
import { note, ownInputPath, showPath, type Context } from './context';
import { Exit } from './exit';
import { about } from './failure';
import { headline, type ShelvedDay } from './shelf';
import { formatMs, paint, type Channel } from './terminal';

export interface Solution {
  readonly solver: Day;
  readonly input: ChosenInput;
  /** Those that were set, on the command line or in the case file. */
  readonly params: GivenParams;
  readonly result: Result;
}

export async function solveInput(
  context: Context,
  day: ShelvedDay,
  input: ChosenInput,
  part?: Part,
  settings?: GivenParams,
): Promise<Solution> {
  const { default: solver } = await day.solver();
  const params = { ...input.params, ...settings };
  const result = await solveDay(context.days, day, input.bytes, { part, params }).catch((error: unknown) => {
    throw about(input.name, error);
  });
  return { solver, input, params, result };
}

export function solutionJson({ result, input: { source, path } }: Solution): object {
  return { ...result, input: { source, path } };
}

export function exitOf({ result }: Solution): Exit {
  return result.reasons ? Exit.NoAnswer : Exit.Done;
}

/** Says what else the user should know about a solution, and gives the exit code. */
export async function finish(
  context: Context,
  request: Request,
  day: ShelvedDay,
  solution: Solution,
): Promise<Exit> {
  const { input, result } = solution;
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
  if (result.part1 !== undefined || result.part2 !== undefined) return exitOf(solution);
  note(context, `Day ${day.day} has no part 2.`);
  return Exit.NoAnswer;
}

export function totalMs({ ms }: Result): number {
  return ms.parse + (ms.part1 ?? 0) + (ms.part2 ?? 0);
}

/** Such as `steps1=6 steps2=26501365`. The work limit is named only if it was set. */
export function paramsText({ solver, params }: Solution): string {
  const inEffect = Object.entries(resolveParams(solver, params)).filter(
    ([name]) => name !== 'work' || name in params,
  );
  return inEffect.map(([name, value]) => `${name}=${value}`).join(' ');
}

export function solutionText(out: Channel, solution: Solution): string {
  const { solver, input, result } = solution;
  const row = (label: string, text: string): string => `  ${paint(out, 'dim', label.padEnd(7))} ${text}\n`;
  const answers = ([1, 2] as const).map((part) => {
    const answer = result[partKey(part)];
    if (answer === undefined) return '';
    // An answer of another year may be a picture of several lines.
    if (answer !== null)
      return row(
        `Part ${part}`,
        paint(
          out,
          'bold',
          answer
            .split('\n')
            .map(printable)
            .join(`\n${' '.repeat(10)}`),
        ),
      );
    const reason = result.reasons?.[partKey(part)];
    return row(
      `Part ${part}`,
      paint(
        out,
        'yellow',
        printable(`${reason?.code === 'unsolved' ? '' : 'no answer: '}${reason?.message}`),
      ),
    );
  });
  const params = paramsText(solution);
  return [
    `${paint(out, 'bold', headline(solver))}\n`,
    row('Input', input.name),
    params === '' ? '' : row('With', params),
    ...answers,
    row('Time', formatMs(totalMs(result))),
  ].join('');
}
