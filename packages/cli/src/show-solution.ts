/** Prints a solution as it comes about. */
import { otherDayRemark, type Entry } from '@aoc/calendar/engine';
import { printable, type Part } from '@aoc/core';
import { paint } from '@aoc/render/terminal/styled';
import { ownInputPath } from '@aoc/workspace';
import { solveAndCheck, type Checked, type CheckOptions } from './checks';
import type { ChosenInput, Request } from './choose-input';
import type { Context } from './context';
import { Exit } from './exit';
import { showPath } from './paths';
import { headline, note } from './print';
import { askedLimit } from './runs';
import type { Solution } from './solution';
import { answerText, markText, paramsText, totalMs } from './solution-text';
import { formatMs } from './terminal';

/** Prints each answer after its `label` as soon as it is known, and then its mark, which may take longer. */
export function printingParts(
  { out }: Context,
  label: (part: Part, solution: Solution) => string,
  reveal?: boolean,
): Pick<CheckOptions, 'onPart' | 'onCheck'> {
  return {
    onPart: (part, solution) => out.write(label(part, solution) + answerText(out, solution.result, part)[0]),
    onCheck: (part, solution, check) =>
      out.write(`${markText(out, solution, check, reveal)}\n${answerText(out, solution.result, part)[1]}`),
  };
}

export async function solveAndShow(
  context: Context,
  day: Entry,
  input: ChosenInput,
  { reveal, ...options }: Pick<CheckOptions, 'part' | 'settings'> & { reveal?: boolean },
): Promise<Checked> {
  const { out } = context;
  const row = (label: string, text = ''): string => `  ${paint(out, 'muted', label.padEnd(7))} ${text}`;
  const label = (part: Part, soFar: Solution): string => {
    if (part !== (options.part ?? 1)) return row(`Part ${part}`);
    const params = paramsText(soFar);
    return [
      paint(out, 'bold', printable(headline(day, soFar.facts.title))),
      row('Input', input.name),
      ...(params === '' ? [] : [row('With', params)]),
      row(`Part ${part}`),
    ].join('\n');
  };
  const solution = await solveAndCheck(context, day, input, {
    ...options,
    ...printingParts(context, label, reveal),
    role: 'asked',
    limit: askedLimit(context),
  });
  if (hasAnyPart(solution)) out.write(`${row('Time', formatMs(totalMs(solution.result)))}\n`);
  return solution;
}

const hasAnyPart = ({ result }: Solution): boolean => 'part1' in result || 'part2' in result;

/** Says what else the user should know about a solution, and gives the exit code. */
export async function finish(context: Context, request: Request, solution: Solution): Promise<Exit> {
  const { day, input, result } = solution;
  if (input.source === 'sample' && !request.sample)
    note(
      context,
      `This is the day's sample. Put your own input in ${showPath(context, ownInputPath(context, day))}`,
    );
  if (input.source !== 'sample' && request.day) {
    const remark = await otherDayRemark(context.days, day, input.bytes);
    if (remark !== undefined) note(context, `Note: ${remark}.`);
  }
  if (!hasAnyPart(solution)) note(context, `Day ${day.day} has no part 2.`);
  return hasAnyPart(solution) && !result.reasons ? Exit.Done : Exit.NoAnswer;
}
