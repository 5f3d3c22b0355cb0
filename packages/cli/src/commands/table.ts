import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { DayName } from '@aoc/calendar/dates';
import { daysOf, solutionOf } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import { parseReport, PHASES, total } from '@aoc/runner/figures';
import { readDayFiles, starsOf } from '@aoc/site/day-files';
import { daysWithInput, figuresPath, readBytes, readText, replaceWhole, usersYears } from '@aoc/workspace';
import type { Context } from '../context';
import { Exit } from '../exit';
import { parseArguments } from '../options';
import { showPath } from '../paths';
import { note } from '../print';
import { factsOf } from '../runs';
import { formatMs } from '../terminal';
import { USAGE } from '../usage';

const [START, END] = ['<!-- aoc table -->', '<!-- /aoc table -->'];
const HEADER = [
  ['Day', 'Stars', 'Parse', 'Part 1', 'Part 2', 'Total', 'Input'],
  ['--', '--', '--:', '--:', '--:', '--:', '--'],
];

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { words, givenYear } = parseArguments(args, context.env, USAGE.table, 1);
  const years = givenYear ? [givenYear] : usersYears(context, context.days);
  const tables: string[] = [];
  for (const year of years) {
    const rows = [...HEADER];
    for (const day of daysToList(context, year)) rows.push(await rowOf(context, day));
    const heading = years.length > 1 ? `### ${year}\n\n` : '';
    tables.push(heading + rows.map((cells) => `| ${cells.join(' | ')} |\n`).join(''));
  }
  const table = tables.join('\n');
  if (context.days.some((day) => years.includes(day.year) && !existsSync(figuresPath(context, day))))
    note(context, 'Some days have no times yet. In a checkout, "npx nx run-many -t bench" measures them.');

  if (words.length === 0) context.out.write(table);
  else putBetweenMarkers(context, resolve(context.cwd, words[0]), table);
  return Exit.Done;
}

/** Those with a package, and those that were solved elsewhere and have only an input. */
function daysToList(context: Context, year: number): DayName[] {
  const others = daysWithInput(context, year).filter((date) => !solutionOf(context.days, date));
  const days = [...others, ...context.days.filter((day) => day.year === year)];
  return days.length > 0 ? days.sort((a, b) => a.day - b.day) : daysOf(context.days, year); // which says that there are none
}

async function rowOf(context: Context, day: DayName): Promise<string[]> {
  const entry = solutionOf(context.days, day);
  const title = (entry && (await factsOf(context, entry).catch(() => undefined)))?.title ?? '';
  const path = figuresPath(context, day);
  const figures = existsSync(path) ? parseReport(readText(path), path).days.at(-1) : undefined;
  const times = [...PHASES.map((phase) => figures?.ms[phase]?.warm), figures && total(figures, 'warm')];
  return [
    escaped(`${day.day}${day.variant ? ` (${day.variant})` : ''}${title && `: ${title}`}`),
    '⭐'.repeat(starsOf(day, readDayFiles(context, day))),
    ...times.map((ms) => (ms === undefined ? '' : formatMs(ms))),
    escaped(figures?.input ?? ''),
  ];
}

const escaped = (text: string): string => text.replace(/[\\|<>*_`[\]&]/g, '\\$&').replace(/\s+/g, ' ');

/** Every byte outside the markers stays as it is. */
function putBetweenMarkers(context: Context, path: string, table: string): void {
  const page = Buffer.from(readBytes(path));
  const start = page.indexOf(START);
  const end = page.indexOf(END, start);
  if (start < 0 || end < 0)
    throw new UsageError(
      `put ${START} and then ${END} into ${showPath(context, path)}, where the table is to go`,
    );
  const middle = `${START}\n\n${table}\n`.replaceAll('\n', page.includes('\r\n') ? '\r\n' : '\n');
  replaceWhole(
    realpathSync(path),
    Buffer.concat([page.subarray(0, start), Buffer.from(middle), page.subarray(end)]),
  );
  note(context, `Updated ${showPath(context, path)}`);
}
