import { existsSync } from 'node:fs';
import { lastDay, unlockTime, type PuzzleDate } from '@aoc/calendar/dates';
import { solutionOf } from '@aoc/calendar/engine';
import { printable } from '@aoc/core';
import { checkCaseAsync } from '@aoc/core/case';
import { counted } from '@aoc/core/explain';
import { alignColumns } from '@aoc/render/terminal/columns';
import { paint } from '@aoc/render/terminal/styled';
import { ownInputPath, readBytes } from '@aoc/workspace';
import type { Context } from '../context';
import { note, printJson } from '../print';
import { Exit } from '../exit';
import { describeFailure } from '../failure';
import { parseArguments } from '../options';
import { chooseDate, durationText } from '../site/dates';
import { knownAnswers, readDayFiles, starsOf } from '../site/day-files';
import { USAGE } from '../usage';

interface DayStatus {
  readonly day: number;
  title: string | null;
  readonly input: boolean;
  stars: number;
  /** Whether the code gives the accepted answers; null if that cannot be checked. */
  matches: boolean | null;
  remark: string;
}

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, year } = parseArguments(args, context.env, USAGE.status, 0);
  const first = await chooseDate(context, '1', year);
  const days: DayStatus[] = [];
  let exit = Exit.Done;
  for (let day = first.day; day <= lastDay(year); day++) {
    const input = existsSync(ownInputPath(context, { year, day }));
    const status: DayStatus = { day, title: null, input, stars: 0, matches: null, remark: '' };
    days.push(status);
    try {
      await fillIn(context, { year, day }, status);
      if (status.matches === false) exit = Math.max(exit, Exit.CheckFailed);
    } catch (error) {
      const failure = describeFailure(context.err, error);
      note(context, failure.text);
      status.remark = 'could not be checked';
      exit = Math.max(exit, failure.exit);
    }
  }

  const stars = days.reduce((sum, day) => sum + day.stars, 0);
  if (stars === 2 * days.length - 1 && days.at(-1)?.stars === 1)
    note(context, `The last star is yours for the asking: aoc submit ${days.length} --year ${year}`);
  if (options.json) printJson(context, { year, stars, days });
  else {
    const rows = days.map((day) => [
      String(day.day),
      printable(day.title ?? ''),
      day.input ? 'yes' : '-',
      '*'.repeat(day.stars) || '-',
      printable(day.remark),
    ]);
    const [header, ...lines] = alignColumns([['Day', '', 'Input', 'Stars', 'Code'], ...rows], 'rllll');
    const painted = lines.map((line, index) =>
      days[index].matches === false ? paint(context.out, 'bad', line) : line,
    );
    context.out.write(
      [paint(context.out, 'muted', header), ...painted, `${counted(stars, 'star')} in ${year}\n`].join('\n'),
    );
  }
  return exit;
}

async function fillIn(context: Context, date: PuzzleDate, status: DayStatus): Promise<void> {
  const files = readDayFiles(context, date);
  const accepted = knownAnswers(files);
  status.stars = starsOf(date, files);

  const solver = (await solutionOf(context.days, date)?.solver())?.default;
  status.title = solver?.title ?? null;
  if (unlockTime(date) > Date.now())
    status.remark = `unlocks in ${durationText(unlockTime(date) - Date.now())}`;
  else if (!solver) status.remark = 'no package yet';
  else if (status.input && status.stars > 0) {
    const mismatches = await checkCaseAsync(solver, readBytes(ownInputPath(context, date)), accepted);
    status.matches = mismatches.length === 0 || (mismatches.every(({ isUnread }) => isUnread) ? null : false);
    status.remark =
      mismatches
        .map(({ what, expected, actual }) => `${what}: expected ${expected}, got ${actual}`)
        .join('; ') || 'gives the accepted answers';
  }
}
