/** Connects a command to the site, and tells the user what comes of it. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import type { PuzzleDate } from '@aoc/calendar/dates';
import { printable } from '@aoc/core';
import { paint } from '@aoc/render/terminal/styled';
import { findToken, Site, takeTurn, throttle, TOKEN_VARIABLES, type News, type Visit } from '@aoc/site';
import { readText } from '@aoc/workspace';
import { manifestOf, type Context } from '../context';
import { showPath } from '../paths';
import { note } from '../print';
import { confirmedExamples } from './examples';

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

function report(context: Context, news: News): void {
  const { out } = context;
  const shown = (path: string): string => showPath(context, path);
  switch (news.kind) {
    case 'stored':
      return out.write(`Stored ${shown(news.path)}\n`);
    case 'input replaced':
      return out.write(`Kept the day's old files as ${shown(news.backup)} and beside it\n`);
    case 'mended':
      return out.write(
        `Mended ${shown(news.path)}, which the site contradicts, and kept the old one as ${shown(news.backup)}\n`,
      );
    case 'verdict': {
      const verdict = paint(
        out,
        news.verdict === 'right' ? 'good' : 'bad',
        `${news.answer} is ${news.verdict}.`,
      );
      return out.write(`${verdict}\n${paint(out, 'muted', printable(news.words))}\n`);
    }
    case 'part 2 missing':
      return note(context, `Part 2 was not fetched: ${printable(news.why)}`);
  }
}

export function visitOf(context: Context, site: Site, date: PuzzleDate): Visit {
  return {
    workspace: context,
    site,
    date,
    confirmedExamples: (articles) => confirmedExamples(context, date, articles),
    tell: (news) => report(context, news),
  };
}
