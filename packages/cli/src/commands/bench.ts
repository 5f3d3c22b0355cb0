import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { daysOf, findDay } from '@aoc/calendar/engine';
import { printable, UsageError } from '@aoc/core';
import { generateInput } from '@aoc/core/generate';
import { measure, WrongAnswer, type Measurement, type Subject } from '../bench/measure';
import { combined, parseReport, reportText, type DayReport, type Report } from '../bench/report';
import { listCases } from '../case-folder';
import { note, ownInputPath, printJson, showPath, type Context } from '../context';
import { Exit } from '../exit';
import { about } from '../failure';
import { parseArguments } from '../options';
import { readBytes, readExpectation, readText, withFile } from '../read';
import { samplePath, type ShelvedDay } from '../shelf';
import { jsonText } from '../store';
import { showProgress } from '../terminal';

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(
    args,
    context.env,
    { inputs: 'value', save: 'value', compare: 'value', json: 'flag' },
    Infinity,
  );
  const days =
    words.length > 0 ? words.map((word) => findDay(context.days, year, word)) : daysOf(context.days, year);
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
    const progress = `Timing day ${day.day} (${index + 1} of ${days.length})`;
    if (context.err.isTerminal) showProgress(context.err, progress);
    else note(context, progress);
    const report = await benchDay(context, day, await subjectsOf(context, day, folder, days.length === 1));
    if (report) reports.push(report);
    else exit = Exit.CheckFailed;
  }
  showProgress(context.err, '');

  const report: Report = {
    version: 1,
    year,
    node: process.version,
    cpu: cpus()[0]?.model ?? '',
    days: reports,
  };
  if (options.json) printJson(context, report);
  else if (reports.length > 0) context.out.write(reportText(report, earlier));
  if (saveTo) withFile('write', saveTo, () => writeFileSync(saveTo, jsonText(report)));
  return exit;
}

/** The day's cases in the folder named; else the user's input; else a generated one; else the sample. */
async function subjectsOf(
  context: Context,
  day: ShelvedDay,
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
  if (!day.generator) return [fromFile(samplePath(day), 'sample')];
  return [
    {
      name: 'generated',
      bytes: Buffer.from(generateInput((await day.generator()).default, 1, 1)),
      expected: {},
    },
  ];
}

async function benchDay(
  context: Context,
  day: ShelvedDay,
  subjects: readonly Subject[],
): Promise<DayReport | undefined> {
  const { default: solver } = await day.solver();
  const measurements: Measurement[] = [];
  const hash = createHash('sha256');
  for (const subject of subjects) {
    try {
      measurements.push(await measure(context.host, day.name, solver, subject));
      hash.update(subject.bytes);
    } catch (error) {
      if (!(error instanceof WrongAnswer)) throw about(subject.name, error);
      showProgress(context.err, '');
      note(
        context,
        `Day ${day.day} is not timed, as it is wrong on ${subject.name}: ${printable(error.message)}`,
      );
      return undefined;
    }
  }
  const input = subjects.length > 1 ? `${subjects.length} files` : subjects[0].name;
  return { day: day.day, input, inputHash: hash.digest('hex'), ...combined(measurements) };
}
