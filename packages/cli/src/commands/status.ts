import { existsSync } from 'node:fs';
import { lastDay, unlockTime, type PuzzleDate } from '@aoc/calendar/dates';
import { solutionOf } from '@aoc/calendar/engine';
import { times } from '@aoc/core';
import { counted } from '@aoc/core/explain';
import { alignRow } from '@aoc/render/terminal/columns';
import { paint } from '@aoc/render/terminal/styled';
import { CutOff } from '@aoc/runner';
import { knownAnswers, readDayFiles, starsOf } from '@aoc/site/day-files';
import { ownInputPath, usersYears } from '@aoc/workspace';
import type { Context } from '../context';
import { Exit } from '../exit';
import { describeFailure } from '../failure';
import { parseArguments, withTimeout } from '../options';
import { note, printJson } from '../print';
import { factsOf, sideLimit } from '../runs';
import { chooseDate, durationText } from '../site/dates';
import { faultsOn } from '../solution';
import { USAGE } from '../usage';

interface DayStatus extends PuzzleDate {
  title: string | null;
  readonly input: boolean;
  stars: number;
  /** Whether the code gives the accepted answers; null if that cannot be checked. */
  matches: boolean | null;
  remark: string;
}

const rowText = (cells: readonly string[]): string => alignRow(cells, 'rllll', [3, 31, 5, 5, 0]);
const starsIn = (days: readonly DayStatus[]): number => days.reduce((sum, day) => sum + day.stars, 0);

export async function run(args: readonly string[], given: Context): Promise<Exit> {
  const { options, givenYear } = parseArguments(args, given.env, USAGE.status, 0);
  const context = withTimeout(given, options.timeout);
  const { out } = context;
  const show = (text: string): unknown => options.json || out.write(`${text}\n`);
  const years = givenYear
    ? [(await chooseDate(context, '1', givenYear)).year]
    : usersYears(context, context.days);
  const all: DayStatus[] = [];
  let exit = Exit.Done;

  for (const year of years) {
    show(
      `${all.length > 0 ? '\n' : ''}${paint(out, 'muted', rowText(['Day', String(year), 'Input', 'Stars', 'Code']))}`,
    );
    const days = times(lastDay(year), (index): DayStatus => {
      const date = { year, day: index + 1 };
      return {
        ...date,
        title: null,
        input: existsSync(ownInputPath(context, date)),
        stars: 0,
        matches: null,
        remark: '',
      };
    });
    for (const status of days) {
      exit = Math.max(
        exit,
        await fillIn(context, status).catch((error: unknown) => failed(context, status, error)),
      );
      const { day, title, input, stars, matches, remark } = status;
      const row = rowText([String(day), title ?? '', input ? 'yes' : '-', '*'.repeat(stars) || '-', remark]);
      show(paint(out, matches === false ? 'bad' : 'plain', row));
    }
    show(`${counted(starsIn(days), 'star')} in ${year}`);
    if (starsIn(days) === 2 * days.length - 1 && days.at(-1)?.stars === 1)
      note(context, `The last star is yours for the asking: aoc submit ${days.length} --year ${year}`);
    all.push(...days);
  }
  if (options.json)
    printJson(context, { year: years.length === 1 ? years[0] : null, stars: starsIn(all), days: all });
  return exit;
}

async function fillIn(context: Context, status: DayStatus): Promise<Exit> {
  const files = readDayFiles(context, status);
  status.stars = starsOf(status, files);
  const [day, limit] = [solutionOf(context.days, status), sideLimit(context)];
  if (day) status.title = (await factsOf(context, day, limit)).title;

  if (unlockTime(status) > Date.now())
    status.remark = `unlocks in ${durationText(unlockTime(status) - Date.now())}`;
  else if (!day) status.remark = 'no package yet';
  else if (status.input && status.stars > 0) {
    const faults = await faultsOn(context, day, ownInputPath(context, day), knownAnswers(files), {
      role: 'aside',
      limit,
    });
    const remarks = faults.map(({ what, expected, actual, unfinished }) =>
      unfinished ? `not checked: ${unfinished}` : `${what}: expected ${expected}, got ${actual}`,
    );
    status.matches =
      faults.length === 0 || (faults.every((fault) => fault.isUnread ?? fault.unfinished) ? null : false);
    status.remark = [...new Set(remarks)].join('; ') || 'gives the accepted answers';
  }
  return status.matches === false ? Exit.CheckFailed : Exit.Done;
}

function failed(context: Context, status: DayStatus, error: unknown): Exit {
  status.remark = error instanceof CutOff ? `not checked: ${error.message}` : 'could not be checked';
  if (error instanceof CutOff) return Exit.Done;
  const failure = describeFailure(context.err, error);
  note(context, failure.text);
  return failure.exit;
}
