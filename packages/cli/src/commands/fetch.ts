import { existsSync } from 'node:fs';
import { lastDay, unlockTime, type PuzzleDate } from '@aoc/calendar/dates';
import { UsageError } from '@aoc/core';
import { storedPuzzle, type Site } from '@aoc/site';
import { readDayFiles, setAside } from '@aoc/site/day-files';
import { createFile, ownInputPath, readBytes, replaceFile } from '@aoc/workspace';
import type { Context } from '../context';
import { showPath } from '../paths';
import { Exit } from '../exit';
import { parseArguments } from '../options';
import { connect, exclusively, keepRecord, refreshPuzzle } from '../site/access';
import { chooseDate, dateText, reach } from '../site/dates';
import { USAGE } from '../usage';

/** Whoever waits this shortly before midnight means the puzzle to come. */
const EVE_MS = 3 * 3_600_000;
/** Our clock may be a little ahead of the site's. */
const UNLOCK_MARGIN_MS = 1000;

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, year, givenYear } = parseArguments(args, context.env, USAGE.fetch, 1);
  const { all = false, force = false, wait = false } = options;
  if (all && words.length > 0) throw new UsageError('--all takes no day');
  const first = await (all
    ? chooseDate(context, '1', year)
    : chooseDate(context, words[0], givenYear, wait ? EVE_MS : 0));
  const later = Array.from({ length: all ? lastDay(year) - 1 : 0 }, (_, index) => ({ year, day: index + 2 }));

  const opening = `${dateText(first)} unlocks`;
  if (!wait) await reach(context, unlockTime(first), opening, false);
  const site = connect(context);
  if (wait) await reach(context, unlockTime(first) + UNLOCK_MARGIN_MS, opening, true);

  for (const date of [first, ...later.filter((one) => unlockTime(one) <= Date.now())]) {
    await exclusively(context, () => fetchDay(context, site, date, force));
  }
  return Exit.Done;
}

async function fetchDay(context: Context, site: Site, date: PuzzleDate, force: boolean): Promise<void> {
  const { record } = readDayFiles(context, date);
  const path = ownInputPath(context, date);
  const say = (text: string): void => context.out.write(`${text}\n`);

  say(`Fetching ${dateText(date)}`);
  const old = existsSync(path) ? readBytes(path) : undefined;
  if (old && old.length > 0 && !force)
    say(`${showPath(context, path)} is there already; --force fetches it again`);
  else {
    const input = await site.input(date);
    if (old && old.length > 0 && Buffer.compare(old, input) !== 0) {
      say(
        `Kept the old input, and the answers to it, as ${showPath(context, setAside(context, date))} and beside it`,
      );
    }
    if (old) replaceFile(path, input);
    if (old || createFile(path, input)) say(`Stored ${showPath(context, path)}`);
  }

  // Once every part is solved, the page has nothing more to tell.
  const isComplete =
    (record.hasLastStar || record.accepted.part2 !== undefined) &&
    storedPuzzle(context, date)?.includes('Part Two');
  if (isComplete && !force) keepRecord(context, date, record);
  else await refreshPuzzle(context, site, date);
}
