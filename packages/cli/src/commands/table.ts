import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { daysOf, type Entry } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import { PHASES } from '@aoc/runner/measure';
import { figuresPath, readBytes, readText, replaceWhole, usersYears } from '@aoc/workspace';
import { parseReport, total } from '../bench/report';
import type { Context } from '../context';
import { Exit } from '../exit';
import { parseArguments } from '../options';
import { showPath } from '../paths';
import { note } from '../print';
import { factsOf } from '../runs';
import { readDayFiles, starsOf } from '../site/day-files';
import { formatMs } from '../terminal';
import { USAGE } from '../usage';

const [START, END] = ['<!-- aoc table -->', '<!-- /aoc table -->'];
const HEADER = [
  ['Day', 'Stars', 'Parse', 'Part 1', 'Part 2', 'Total', 'Input'],
  ['--', '--', '--:', '--:', '--:', '--:', '--'],
];

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { words, givenYear } = parseArguments(args, context.env, USAGE.table, 1);
  if (givenYear) daysOf(context.days, givenYear); // says so if there are none
  const years = givenYear ? [givenYear] : usersYears(context, context.days);
  const days = years.flatMap((year) => context.days.filter((day) => day.year === year));
  const rows: string[][] = [];
  for (const day of days) rows.push(await rowOf(context, day));
  const tableOf = (year: number): string =>
    [...HEADER, ...rows.filter((_, index) => days[index].year === year)]
      .map((cells) => `| ${cells.join(' | ')} |\n`)
      .join('');
  const table = years.map((year) => (years.length > 1 ? `### ${year}\n\n` : '') + tableOf(year)).join('\n');
  if (days.some((day) => !existsSync(figuresPath(context, day))))
    note(context, 'Some days have no times yet. In a checkout, "npx nx run-many -t bench" measures them.');

  if (words.length === 0) context.out.write(table);
  else putBetweenMarkers(context, resolve(context.cwd, words[0]), table);
  return Exit.Done;
}

async function rowOf(context: Context, day: Entry): Promise<string[]> {
  const title = await factsOf(context, day).then(
    (facts) => facts.title,
    () => '',
  );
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
