import { lastDay, unlockTime } from '@aoc/calendar/dates';
import { UsageError } from '@aoc/core';
import { fetchDay } from '@aoc/site';
import { storedInput } from '@aoc/site/day-files';
import { ownInputPath } from '@aoc/workspace';
import type { Context } from '../context';
import { showPath } from '../paths';
import { Exit } from '../exit';
import { parseArguments } from '../options';
import { connect, exclusively, visitOf } from '../site/access';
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

  const open = [first, ...later.filter((one) => unlockTime(one) <= Date.now())];
  // The days that are there go first, so that another account's token is refused before it takes the empty ones.
  const stored = open.filter((date) => storedInput(context, date));
  for (const date of new Set([...stored, ...open])) {
    context.out.write(`Fetching ${dateText(date)}\n`);
    if (!force && stored.includes(date))
      context.out.write(
        `${showPath(context, ownInputPath(context, date))} is there already; --force fetches it again\n`,
      );
    await exclusively(context, () => fetchDay(visitOf(context, site, date), force));
  }
  return Exit.Done;
}
