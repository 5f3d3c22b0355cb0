import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { daysOf, findDay, originalOf, type Entry } from '@aoc/calendar/engine';
import { printable, UsageError } from '@aoc/core';
import { generateInput } from '@aoc/core/generate';
import {
  figuresPath,
  jsonText,
  listCases,
  ownInputPath,
  readBytes,
  readExpectation,
  readText,
  replaceFile,
  withFile,
} from '@aoc/workspace';
import { measure, WrongAnswer, type Measurement, type Subject } from '../bench/measure';
import { combined, parseReport, reportText, type DayReport, type Report } from '../bench/report';
import { isNxTask, type Context } from '../context';
import { showPath } from '../paths';
import { note, printJson } from '../print';
import { Exit } from '../exit';
import { tagged } from '../failure';
import { parseArguments } from '../options';
import { findSample } from '../samples';
import { showProgress } from '../terminal';
import { USAGE } from '../usage';

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(args, context.env, USAGE.bench, Infinity);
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
  let exit = Exit.Done;
  for (const [index, day] of days.entries()) {
    const progress = `Timing ${day.name} (${index + 1} of ${days.length})`;
    if (context.err.isTerminal) showProgress(context.err, progress);
    else note(context, progress);
    const report = await benchDay(context, day, await subjectsOf(context, day, folder, named.length === 1));
    if (report) reports.push(report);
    else exit = Exit.CheckFailed;
  }
  showProgress(context.err, '');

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
  if (isNxTask(context.env) && exit === Exit.Done)
    replaceFile(figuresPath(context, named[0]), jsonText(report));
  return exit;
}

/** The day's cases in the folder named; else the user's input; else a generated one; else the sample. */
async function subjectsOf(
  context: Context,
  day: Entry,
  folder: string | undefined,
  isOnlyDay: boolean,
): Promise<Subject[]> {
  const fromFile = (path: string, name = showPath(context, path)): Subject => ({
    name,
    bytes: readBytes(path),
    expected: readExpectation(path) ?? {},
  });
  const cases = folder
    ? listCases(folder, isOnlyDay ? day.day : undefined).filter((file) => file.day === day.day)
    : [];
  const solvable = cases.map(({ path }) => fromFile(path)).filter(({ expected }) => !expected.error);
  if (solvable.length > 0) return solvable;
  if (existsSync(ownInputPath(context, day))) return [fromFile(ownInputPath(context, day), 'yours')];
  const { generator } = originalOf(context.days, day) ?? day;
  if (!generator) return [fromFile(findSample(context, day), 'sample')];
  return [
    {
      name: 'generated',
      bytes: Buffer.from(generateInput((await generator()).default, 1, 1)),
      expected: {},
    },
  ];
}

async function benchDay(
  context: Context,
  day: Entry,
  subjects: readonly Subject[],
): Promise<DayReport | undefined> {
  const measurements: Measurement[] = [];
  const hash = createHash('sha256');
  for (const subject of subjects) {
    try {
      measurements.push(await measure(context, day, subject));
      hash.update(subject.bytes);
    } catch (error) {
      if (!(error instanceof WrongAnswer)) throw tagged(error, { inputName: subject.name });
      showProgress(context.err, '');
      note(
        context,
        `${day.name} is not timed, as it is wrong on ${subject.name}: ${printable(error.message)}`,
      );
      return undefined;
    }
  }
  const input = subjects.length > 1 ? `${subjects.length} files` : subjects[0].name;
  return {
    day: day.day,
    variant: day.variant,
    input,
    inputHash: hash.digest('hex'),
    ...combined(measurements),
  };
}
