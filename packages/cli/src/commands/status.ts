import { existsSync } from 'node:fs';
import { printable } from '@aoc/core';
import { checkCase } from '@aoc/core/case';
import { counted } from '@aoc/core/explain';
import { durationText, lastDay, unlockTime, type PuzzleDate } from '@aoc/site';
import { alignColumns } from '../columns';
import { note, ownInputPath, printJson, type Context } from '../context';
import { Exit } from '../exit';
import { describeFailure } from '../failure';
import { parseArguments } from '../options';
import { readBytes } from '../read';
import { chooseDate } from '../site/dates';
import { readDayFiles } from '../site/day-files';
import { paint } from '../terminal';

interface DayStatus {
  readonly day: number;
  title: string | null;
  readonly input: boolean;
  stars: number;
  /** Whether the code gives the accepted answers; null if there is nothing to check. */
  matches: boolean | null;
  remark: string;
}

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, year } = parseArguments(args, context.env, { json: 'flag' }, 0);
  const first = chooseDate('1', year, Date.now());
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
  if (options.json) printJson(context, { year, stars, days });
  else {
    const rows = days.map((day) => [
      String(day.day),
      day.title ?? '',
      day.input ? 'yes' : '-',
      '*'.repeat(day.stars) || '-',
      printable(day.remark),
    ]);
    const [header, ...lines] = alignColumns([['Day', '', 'Input', 'Stars', 'Code'], ...rows], 'rllll');
    const painted = lines.map((line, index) =>
      days[index].matches === false ? paint(context.out, 'red', line) : line,
    );
    context.out.write(
      [paint(context.out, 'dim', header), ...painted, `${counted(stars, 'star')} in ${year}\n`].join('\n'),
    );
  }
  return exit;
}

async function fillIn(context: Context, date: PuzzleDate, status: DayStatus): Promise<void> {
  const { record, expected } = readDayFiles(context, date);
  const own = expected.params ? {} : expected;
  const accepted = {
    part1: record.accepted.part1 ?? own.part1 ?? undefined,
    part2: record.accepted.part2 ?? own.part2 ?? undefined,
  };
  status.stars = accepted.part2 !== undefined ? 2 : accepted.part1 !== undefined ? 1 : 0;

  const solver = (
    await context.days.find(({ year, day }) => year === date.year && day === date.day)?.solver()
  )?.default;
  status.title = solver?.title ?? null;
  if (unlockTime(date) > Date.now())
    status.remark = `unlocks in ${durationText(unlockTime(date) - Date.now())}`;
  else if (!solver) status.remark = 'no package yet';
  else if (status.input && status.stars > 0) {
    const mismatches = checkCase(solver, readBytes(ownInputPath(context, date)), accepted);
    status.matches = mismatches.length === 0;
    status.remark =
      mismatches
        .map(({ what, expected, actual }) => `${what}: expected ${expected}, got ${actual}`)
        .join('; ') || 'gives the accepted answers';
  }
}
