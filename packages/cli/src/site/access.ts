/** Talks to the site and stores what it says, and tells the user of both. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { lastDay, type PuzzleDate } from '@aoc/calendar/dates';
import {
  findToken,
  Site,
  storeExample,
  storePage,
  takeTurn,
  throttle,
  TOKEN_VARIABLES,
  type PuzzlePage,
} from '@aoc/site';
import { saveRecord, type Clash } from '@aoc/site/day-files';
import type { DayRecord } from '@aoc/site/record';
import { readText } from '@aoc/workspace';
import { manifestOf, type Context } from '../context';
import { showPath } from '../paths';
import { note } from '../print';
import { examplesOf } from './examples';

function warnOfTrackedToken(context: Context): void {
  const path = join(context.root, '.env');
  const settings: NodeJS.Dict<string> =
    context.isCheckout && existsSync(path) ? parseEnv(readText(path)) : {};
  if (TOKEN_VARIABLES.some((name) => settings[name]))
    note(
      context,
      'Warning: .env holds your session token, and git tracks that file. Move the line to .env.local.',
    );
}

export function connect(context: Context): Site {
  warnOfTrackedToken(context);
  const { env } = context;
  return new Site({
    env,
    token: findToken(env),
    manifest: manifestOf(context),
    throttle: (ms) => throttle(context, ms),
  });
}

export async function exclusively<T>(context: Context, task: () => Promise<T>): Promise<T> {
  const endTurn = await context.progress.during('Waiting for another aoc command', () => takeTurn(context));
  return context.progress.during('Waiting for the site', task).finally(endTurn);
}

function noteClashes(context: Context, clashes: readonly Clash[]): void {
  for (const { answer, key, path } of clashes)
    note(
      context,
      `The site accepted ${answer} as ${key}. ${showPath(context, path)} has an answer or parameters of your own, and was left as it is.`,
    );
}

export function keepRecord(context: Context, date: PuzzleDate, record: DayRecord): void {
  noteClashes(context, saveRecord(context, date, record));
}

export async function refreshPuzzle(context: Context, site: Site, date: PuzzleDate): Promise<PuzzlePage> {
  const announce = (path?: string): unknown =>
    path && context.out.write(`Stored ${showPath(context, path)}\n`);
  const page = await site.puzzle(date);
  const { written, clashes } = storePage(context, date, page);
  written.forEach(announce);
  noteClashes(context, clashes);
  const articles = page.articles.slice(0, date.day === lastDay(date.year) ? 1 : 2);
  for (const example of await examplesOf(context, date, articles))
    announce(storeExample(context, date, example));
  return page;
}
