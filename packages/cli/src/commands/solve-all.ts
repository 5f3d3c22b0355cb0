import { join } from 'node:path';
import { daysOf } from '@aoc/calendar/engine';
import { printable, type Part } from '@aoc/core';
import type { Verdict } from '@aoc/core/case';
import { partKey, plainAnswer, type PartKey, type Result } from '@aoc/core/run';
import { alignColumns } from '@aoc/render/terminal/columns';
import { paint } from '@aoc/render/terminal/styled';
import { inputsRoot } from '@aoc/workspace';
import { storedInput } from '../choose-input';
import type { Context } from '../context';
import { Exit } from '../exit';
import { describeFailure } from '../failure';
import { showPath } from '../paths';
import { note, printJson } from '../print';
import {
  answerText,
  exitOf,
  paramsText,
  solutionJson,
  solveInput,
  totalMs,
  verdictsOf,
  type Solution,
} from '../solution';
import { formatMs } from '../terminal';

interface Options {
  readonly year: number;
  readonly part: Part | undefined;
  readonly sample: boolean | string;
  readonly json: boolean;
}

const PARTS = [1, 2] as const;

/** Solves every day of a year. One that fails stops no other, and the gravest exit code counts. */
export async function solveAll(context: Context, { year, part, sample, json }: Options): Promise<Exit> {
  const results: object[] = [];
  const rows = [['Day', '', 'Part 1', '', 'Part 2', '', 'Time', 'Input']];
  const pictures: string[] = [];
  const notes: string[] = [];
  let exit = Exit.Done;
  let usedSample = false;

  for (const day of daysOf(context.days, year)) {
    try {
      const solution = await solveInput(context, day, storedInput(context, day, sample), { part });
      const verdicts = await verdictsOf(context, solution);
      results.push(solutionJson(solution, verdicts));
      rows.push(rowOf(solution, verdicts));
      for (const one of PARTS) {
        const [answer, picture] = answerText(context.out, solution.result, one);
        const reason = solution.result.reasons?.[partKey(one)];
        if (picture !== '') pictures.push(`\nDay ${day.day}, part ${one}: ${answer}\n${picture}`);
        if (reason) notes.push(`Day ${day.day}, part ${one}: ${printable(reason.message)}`);
      }
      usedSample ||= solution.input.source === 'sample';
      exit = Math.max(exit, exitOf(solution));
    } catch (error) {
      const failure = describeFailure(context.err, error);
      results.push({ year, day: day.day, ...failure.resultSoFar, error: failure.json });
      rows.push([
        String(day.day),
        `${failure.json.code} error, see below`,
        failure.resultSoFar ? cellOf(failure.resultSoFar, 1) : '',
      ]);
      notes.push(failure.text);
      exit = Math.max(exit, failure.exit);
    }
  }

  if (json) printJson(context, results);
  else {
    const [header, ...lines] = alignColumns(rows, 'rlrlrlrl');
    context.out.write(`${[paint(context.out, 'muted', header), ...lines].join('\n')}\n${pictures.join('')}`);
  }
  if (usedSample)
    notes.push(
      `Your own inputs go in ${showPath(context, join(inputsRoot(context), String(year), 'dayNN', 'input.txt'))}`,
    );
  if (notes.length > 0) note(context, `\n${notes.join('\n')}`);
  return exit;
}

function cellOf(result: Result, part: Part): string {
  const answer = plainAnswer(result, part) ?? result.reasons?.[partKey(part)]?.code ?? '';
  return answer.includes('\n') ? 'see below' : printable(answer);
}

function rowOf(solution: Solution, verdicts: Partial<Record<PartKey, Verdict>>): string[] {
  const { solver, result, input, params } = solution;
  const answers = PARTS.flatMap((part) => {
    const verdict = verdicts[partKey(part)];
    return [cellOf(result, part), verdict === undefined ? '' : verdict === 'right' ? '✓' : `✗ ${verdict}`];
  });
  const source = `${input.source === 'sample' ? 'sample' : 'yours'} ${Object.keys(params).length > 0 ? paramsText(solution) : ''}`;
  return [String(result.day), printable(solver.title), ...answers, formatMs(totalMs(result)), source];
}
