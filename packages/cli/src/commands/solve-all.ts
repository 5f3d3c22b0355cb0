import { join } from 'node:path';
import { daysOf } from '@aoc/calendar/engine';
import { printable, type Part } from '@aoc/core';
import { partKey } from '@aoc/core/run';
import { storedInput } from '../choose-input';
import { alignColumns } from '../columns';
import { inputsRoot, note, printJson, showPath, type Context } from '../context';
import { Exit } from '../exit';
import { describeFailure } from '../failure';
import { exitOf, paramsText, solutionJson, solveInput, totalMs, type Solution } from '../solution';
import { formatMs, paint } from '../terminal';

interface Options {
  readonly year: number;
  readonly part: Part | undefined;
  readonly sample: boolean;
  readonly json: boolean;
}

/** Solves every day of a year. One that fails stops no other, and the gravest exit code counts. */
export async function solveAll(context: Context, { year, part, sample, json }: Options): Promise<Exit> {
  const results: object[] = [];
  const rows = [['Day', '', 'Part 1', 'Part 2', 'Time', 'Input']];
  const notes: string[] = [];
  let exit = Exit.Done;
  let usedSample = false;

  for (const day of daysOf(context.days, year)) {
    try {
      const solution = await solveInput(context, day, storedInput(context, day, sample), part);
      results.push(solutionJson(solution));
      rows.push(rowOf(solution));
      for (const [key, { message }] of Object.entries(solution.result.reasons ?? {})) {
        notes.push(`Day ${day.day}, part ${key.slice(-1)}: ${printable(message)}`);
      }
      usedSample ||= solution.input.source === 'sample';
      exit = Math.max(exit, exitOf(solution));
    } catch (error) {
      const failure = describeFailure(context.err, error);
      results.push({ year, day: day.day, error: failure.json });
      rows.push([String(day.day), `${failure.json.code} error, see below`]);
      notes.push(failure.text);
      exit = Math.max(exit, failure.exit);
    }
  }

  if (json) printJson(context, results);
  else {
    const [header, ...lines] = alignColumns(rows, 'rlrrrl');
    context.out.write(`${[paint(context.out, 'dim', header), ...lines].join('\n')}\n`);
  }
  if (usedSample)
    notes.push(
      `Your own inputs go in ${showPath(context, join(inputsRoot(context), String(year), 'dayNN', 'input.txt'))}`,
    );
  if (notes.length > 0) note(context, `\n${notes.join('\n')}`);
  return exit;
}

function rowOf(solution: Solution): string[] {
  const { solver, result, input, params } = solution;
  const answer = (part: Part): string =>
    printable(result[partKey(part)] ?? result.reasons?.[partKey(part)]?.code ?? '');
  const source = `${input.source === 'sample' ? 'sample' : 'yours'} ${Object.keys(params).length > 0 ? paramsText(solution) : ''}`;
  return [String(result.day), solver.title, answer(1), answer(2), formatMs(totalMs(result)), source];
}
