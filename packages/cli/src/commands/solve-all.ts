import { join } from 'node:path';
import { daysOf } from '@aoc/calendar/engine';
import { printable, type Part } from '@aoc/core';
import { partKey, plainAnswer, type Result } from '@aoc/core/run';
import { alignRow } from '@aoc/render/terminal/columns';
import { paint } from '@aoc/render/terminal/styled';
import { inputsRoot } from '@aoc/workspace';
import { solveAndCheck, type Checked } from '../checks';
import { storedInput } from '../choose-input';
import type { Context } from '../context';
import { Exit } from '../exit';
import { describeFailure } from '../failure';
import { showPath } from '../paths';
import { note, printJson } from '../print';
import { askedLimit } from '../runs';
import {
  answerText,
  paramsText,
  PARTS,
  solutionJson,
  totalMs,
  uncheckedNotes,
  verdictsOf,
} from '../solution-text';
import { formatMs } from '../terminal';

interface Options {
  readonly year: number;
  readonly part?: Part;
  readonly sample?: boolean | string;
  readonly json?: boolean;
}

/** Each row is printed as its day ends, so the widths are settled first: those of a real year. */
const rowText = (cells: readonly string[]): string =>
  alignRow(cells, 'rlrlrlrl', [3, 31, 11, 1, 16, 1, 8, 0]);

/** Solves every day of a year. One that fails stops no other, and the gravest exit code counts. */
export async function solveAll(
  context: Context,
  { year, part, sample = false, json }: Options,
): Promise<Exit> {
  const days = daysOf(context.days, year);
  const show = (text: string): unknown => json || context.out.write(`${text}\n`);
  const results: object[] = [];
  const notes: string[] = [];
  let exit = Exit.Done;
  let usedSample = false;

  show(paint(context.out, 'muted', rowText(['Day', '', 'Part 1', '', 'Part 2', '', 'Time', 'Input'])));
  for (const day of days) {
    try {
      const options = { part, role: 'listed', limit: askedLimit(context) } as const;
      const solution = await solveAndCheck(context, day, storedInput(context, day, sample), options);
      results.push(solutionJson(solution));
      show(rowText(rowOf(solution)));
      for (const one of PARTS) {
        const [answer, picture] = answerText(context.out, solution.result, one);
        const reason = solution.result.reasons?.[partKey(one)];
        if (picture !== '') show(`\nDay ${day.day}, part ${one}: ${answer}\n${picture}`);
        const where = solution.cutOffs[partKey(one)] ? '' : `, part ${one}`;
        if (reason) notes.push(`Day ${day.day}${where}: ${printable(reason.message)}`);
      }
      notes.push(...uncheckedNotes(solution));
      usedSample ||= solution.input.source === 'sample';
      exit = Math.max(exit, solution.result.reasons ? Exit.NoAnswer : Exit.Done);
    } catch (error) {
      const { resultSoFar, ...failure } = describeFailure(context.err, error);
      results.push({ year, day: day.day, ...resultSoFar, error: failure.json });
      show(
        rowText([
          String(day.day),
          `${failure.json.code} error, see below`,
          resultSoFar ? cellOf(resultSoFar, 1) : '',
        ]),
      );
      note(context, failure.text);
      exit = Math.max(exit, failure.exit);
    }
  }

  if (json) printJson(context, results);
  if (usedSample)
    notes.push(
      `Your own inputs go in ${showPath(context, join(inputsRoot(context), String(year), 'dayNN', 'input.txt'))}`,
    );
  if (notes.length > 0) note(context, `\n${[...new Set(notes)].join('\n')}`);
  return exit;
}

function cellOf(result: Result, part: Part): string {
  const answer = plainAnswer(result, part) ?? result.reasons?.[partKey(part)]?.code ?? '';
  return answer.includes('\n') ? 'see below' : answer;
}

function rowOf(solution: Checked): string[] {
  const { facts, result, input, params } = solution;
  const answers = PARTS.flatMap((part) => {
    const verdict = verdictsOf(solution)[partKey(part)];
    return [cellOf(result, part), verdict === undefined ? '' : verdict === 'right' ? '✓' : `✗ ${verdict}`];
  });
  const source = `${input.source === 'sample' ? 'sample' : 'yours'} ${Object.keys(params).length > 0 ? paramsText(solution) : ''}`;
  return [String(result.day), facts.title, ...answers, formatMs(totalMs(result)), source];
}
