import { findDay, solutionOf, type Entry } from '@aoc/calendar/engine';
import { isInputError, printable, UsageError } from '@aoc/core';
import { dayFolderName } from '@aoc/calendar/dates';
import { checksAnything } from '@aoc/core/case';
import { counted } from '@aoc/core/explain';
import { paint } from '@aoc/render/terminal/styled';
import { readExpectation, type CaseFile } from '@aoc/workspace';
import { caseFolder, casesIn, nothingToCheck, totalsOf, type Status } from '../case-folder';
import type { Context } from '../context';
import { showPath } from '../paths';
import { note, printJson } from '../print';
import { faultsOnCase } from '../checks';
import { Exit } from '../exit';
import { describeFailure } from '../failure';
import { parseArguments, splitAtProgram, withTimeout } from '../options';
import { askedLimit } from '../runs';
import { USAGE } from '../usage';

interface Verdict extends CaseFile {
  readonly status: Status;
  readonly messages: string[];
}

const NAMES = { part1: 'part 1', part2: 'part 2', input: 'the input' };

export async function run(args: readonly string[], given: Context): Promise<Exit> {
  const { ours, command } = splitAtProgram(args);
  const parsed = parseArguments(ours, given.env, USAGE.verify, 1);
  const { options, words, year: givenYear } = parsed;
  const context = withTimeout(given, options.timeout);
  if (command[0]) return (await import('./verify-program')).verifyProgram(context, command, parsed);
  const stray = (['file-name', 'answer', 'part'] as const).find((name) => options[name] !== undefined);
  if (stray) throw new UsageError(`--${stray} is for a program, which you name after --`);
  const only = options.day === undefined ? undefined : findDay(context.days, givenYear, options.day);
  const year = only?.year ?? givenYear;
  const folder = caseFolder(context, words[0], year);

  const cases: Verdict[] = [];
  let exit = Exit.Done;
  const files = casesIn(folder, only?.day);
  for (const [index, file] of files.entries()) {
    const day = only ?? solutionOf(context.days, { year, day: file.day });
    try {
      cases.push({ ...file, ...(await verify(context, day, file.path)) });
    } catch (error) {
      const failure = describeFailure(context.err, error);
      if (failure.exit === Exit.Bug) note(context, failure.text);
      cases.push({ ...file, status: 'failed', messages: [failure.json.message.split('\n')[0]] });
      exit = Math.max(exit, failure.exit);
    }
    if (!options.json) context.out.write(latestText(context, cases, files[index + 1]?.day !== file.day));
  }

  const totals = totalsOf(cases);
  if (totals.passed + totals.failed === 0) throw nothingToCheck(context, folder);
  if (options.json) printJson(context, { ...totals, cases });
  else
    context.out.write(
      `${totals.passed} passed, ${totals.failed} failed${totals.unchecked > 0 ? `, ${totals.unchecked} unchecked` : ''}\n`,
    );
  return Math.max(exit, totals.failed > 0 ? Exit.CheckFailed : Exit.Done);
}

async function verify(
  context: Context,
  day: Entry | undefined,
  path: string,
): Promise<Pick<Verdict, 'status' | 'messages'>> {
  if (!day) return { status: 'unchecked', messages: ['this day has no solver'] };
  const expected = readExpectation(path);
  if (!expected) return { status: 'unchecked', messages: ['no .json beside it'] };
  if (!checksAnything(expected)) return { status: 'unchecked', messages: ['its .json holds no answer'] };
  try {
    const faults = await faultsOnCase(context, day, path, expected, {
      role: 'listed',
      limit: askedLimit(context),
    });
    const messages = faults.map(
      ({ what, expected, actual, isGuess }) =>
        `${NAMES[what]}: expected ${expected}${isGuess ? " (guessed from the puzzle's page)" : ''}, got ${actual}`,
    );
    if (faults.length === 0) return { status: 'passed', messages };
    return {
      status: faults.every(({ isUnread, isGuess, unfinished }) => isUnread ?? (isGuess && unfinished))
        ? 'unchecked'
        : 'failed',
      messages,
    };
  } catch (error) {
    if (!isInputError(error)) throw error;
    // It is too large to read.
    return expected.error
      ? { status: 'passed', messages: [] }
      : { status: 'failed', messages: [error.message] };
  }
}

/** What is wrong with the latest case; and after a day's last one, how many of them passed. */
function latestText(context: Context, cases: readonly Verdict[], isDaysLast: boolean): string {
  const line = (status: Status, text: string): string =>
    `${paint(context.out, status === 'failed' ? 'bad' : 'muted', status.padEnd(9))} ${text}\n`;
  const { day, status, path, messages } = cases[cases.length - 1];
  const passed = cases.filter((one) => one.day === day && one.status === 'passed').length;
  const faults = messages.map((message) => line(status, `${showPath(context, path)}: ${printable(message)}`));
  const summary =
    isDaysLast && passed > 0 ? line('passed', `${dayFolderName(day)}: ${counted(passed, 'case')}`) : '';
  return faults.join('') + summary;
}
