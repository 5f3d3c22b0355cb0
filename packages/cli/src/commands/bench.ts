import { existsSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { daysOf, findDay, originalOf } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import { parseReport, total, type DayReport, type Report } from '@aoc/runner/figures';
import { figuresPath, jsonText, listCases, readText, replaceFile, withFile } from '@aoc/workspace';
import { reportText } from '../bench/report';
import { subjectsOf, timeDay, type Session } from '../bench/time-day';
import type { Context } from '../context';
import { Exit } from '../exit';
import { parseArguments, parsePart, withTimeout } from '../options';
import { note, printJson } from '../print';
import { askedLimit, sideLimit } from '../runs';
import { formatMs } from '../terminal';
import { USAGE } from '../usage';

export async function run(args: readonly string[], given: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(args, given.env, USAGE.bench, Infinity);
  const context = withTimeout(given, options.timeout);
  const named =
    words.length > 0 ? words.map((word) => findDay(context.days, year, word)) : daysOf(context.days, year);
  const days = [...new Set(named.flatMap((day) => [originalOf(context.days, day) ?? day, day]))];
  const [folder, saveTo, compareTo] = [options.inputs, options.save, options.compare].map(
    (path) => path && resolve(context.cwd, path),
  );
  const earlier = compareTo ? parseReport(readText(compareTo), compareTo) : undefined;
  // Saving must not replace a file that is something else.
  if (saveTo && existsSync(saveTo)) parseReport(readText(saveTo), `${saveTo}, which --save would replace,`);
  if (folder && listCases(folder, days[0].day).length === 0)
    throw new UsageError(`there is no dayNN/name.txt in ${folder}`);

  const reports: DayReport[] = [];
  const session: Session = { part: parsePart(options.part), results: new Map() };
  let exit = Exit.Done;
  for (const day of days) {
    const isAsked = named.includes(day);
    const subjects = await subjectsOf(context, day, folder, named.length === 1);
    const report = await timeDay(context, day, subjects, session, isAsked ? askedLimit : sideLimit);
    if (!report) exit = Math.max(exit, Exit.CheckFailed);
    else if (report.reasons) {
      reports.push(report);
      if (isAsked) exit = Math.max(exit, Exit.NoAnswer);
    } else if (report.ms.parse) {
      reports.push(report);
      if (days.length > 1) note(context, `Timed ${day.name}: ${formatMs(total(report, 'warm'))}`);
    } else {
      note(context, `Day ${day.day} has no part 2.`);
      if (words.length > 0) exit = Math.max(exit, Exit.NoAnswer);
    }
  }

  const report: Report = {
    version: 1,
    year: days[0].year,
    node: process.version,
    cpu: cpus()[0]?.model ?? '',
    days: reports,
  };
  if (options.json) printJson(context, report);
  else if (reports.length > 0) context.out.write(reportText(report, earlier));
  if (saveTo) withFile('write', saveTo, () => writeFileSync(saveTo, jsonText(report)));
  if (context.isNxTask && !session.part && exit === Exit.Done)
    replaceFile(figuresPath(context, named[0]), jsonText(report));
  return exit;
}
