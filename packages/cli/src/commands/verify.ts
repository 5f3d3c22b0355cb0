import { join, resolve } from 'node:path';
import { findDay } from '@aoc/calendar/engine';
import { isInputError, printable, UsageError } from '@aoc/core';
import { checkCase, checksAnything, type Expectation } from '@aoc/core/case';
import { listCases, type CaseFile } from '../case-folder';
import { inputsRoot, note, printJson, showPath, type Context } from '../context';
import { Exit } from '../exit';
import { describeFailure } from '../failure';
import { parseArguments } from '../options';
import { readBytes, readExpectation } from '../read';
import type { ShelvedDay } from '../shelf';
import { paint, showProgress } from '../terminal';

type Status = 'passed' | 'failed' | 'unchecked';

interface Verdict extends CaseFile {
  readonly status: Status;
  readonly messages: string[];
}

const NAMES = { part1: 'part 1', part2: 'part 2', input: 'the input' };

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(args, context.env, { day: 'value', json: 'flag' }, 1);
  const folder =
    words[0] === undefined ? join(inputsRoot(context), String(year)) : resolve(context.cwd, words[0]);
  const onlyDay = options.day === undefined ? undefined : findDay(context.days, year, options.day).day;

  const cases: Verdict[] = [];
  let exit = Exit.Done;
  for (const file of listCases(folder, onlyDay).filter(({ day }) => day === (onlyDay ?? day))) {
    showProgress(context.err, showPath(context, file.path));
    const day = context.days.find((entry) => entry.year === year && entry.day === file.day);
    try {
      cases.push({ ...file, ...(await verify(day, file.path)) });
    } catch (error) {
      const failure = describeFailure(context.err, error);
      if (failure.exit === Exit.Bug) note(context, failure.text);
      cases.push({ ...file, status: 'failed', messages: [failure.json.message.split('\n')[0]] });
      exit = Math.max(exit, failure.exit);
    }
  }
  showProgress(context.err, '');

  const count = (status: Status): number => cases.filter((verdict) => verdict.status === status).length;
  const totals = { passed: count('passed'), failed: count('failed'), unchecked: count('unchecked') };
  if (!options.json) context.out.write(cases.map((verdict) => verdictText(context, verdict)).join(''));
  if (totals.passed + totals.failed === 0) {
    throw new UsageError(
      `nothing to check in ${showPath(context, folder)}; a case is dayNN/name.txt with its answers in dayNN/name.json`,
    );
  }
  if (options.json) printJson(context, { ...totals, cases });
  else
    context.out.write(
      `${totals.passed} passed, ${totals.failed} failed${totals.unchecked > 0 ? `, ${totals.unchecked} unchecked` : ''}\n`,
    );
  return Math.max(exit, totals.failed > 0 ? Exit.CheckFailed : Exit.Done);
}

async function verify(
  day: ShelvedDay | undefined,
  path: string,
): Promise<Pick<Verdict, 'status' | 'messages'>> {
  if (!day) return { status: 'unchecked', messages: ['this day has no solver'] };
  const expected = readExpectation(path);
  if (!expected) return { status: 'unchecked', messages: ['no .json beside it'] };
  if (!checksAnything(expected)) return { status: 'unchecked', messages: ['its .json holds no answer'] };
  const messages = await faultsOf(day, path, expected);
  return { status: messages.length > 0 ? 'failed' : 'passed', messages };
}

async function faultsOf(day: ShelvedDay, path: string, expected: Expectation): Promise<string[]> {
  try {
    const mismatches = checkCase((await day.solver()).default, readBytes(path), expected);
    return mismatches.map(
      ({ what, expected, actual }) => `${NAMES[what]}: expected ${expected}, got ${actual}`,
    );
  } catch (error) {
    if (!isInputError(error)) throw error;
    return expected.error ? [] : [error.message]; // too large to read
  }
}

function verdictText(context: Context, { status, path, messages }: Verdict): string {
  const label = paint(context.out, status === 'failed' ? 'red' : 'dim', status.padEnd(9));
  return messages.map((message) => `${label} ${showPath(context, path)}: ${printable(message)}\n`).join('');
}
