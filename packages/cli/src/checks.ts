/** Says whether an answer is right, by whatever is known: a case file, the site's verdicts, a variant's original. */
import { existsSync } from 'node:fs';
import { originalOf, type Entry } from '@aoc/calendar/engine';
import { isInputError, printable, type Part } from '@aoc/core';
import { isUnread, judge, mismatches, withoutRefuted, type Mismatch, type Verdict } from '@aoc/core/case';
import { partKey, plainAnswer, resolveParams, runDayAsync, type GivenParams } from '@aoc/core/run';
import { paint } from '@aoc/render/terminal/styled';
import { knownVerdict, type DayRecord } from '@aoc/site/record';
import { ownInputPath, readBytes, readExpectation } from '@aoc/workspace';
import type { Context } from './context';
import { note } from './print';
import { readRecord } from './site/day-files';
import type { Solution } from './solution';

export interface Check {
  /** Undefined if the right answer is not known. */
  readonly verdict?: Verdict;
  /** For people, to follow the answer on its line. */
  readonly mark: string;
}

interface Finding {
  /** Undefined for a picture that cannot be read, and so cannot be held against letters. */
  readonly verdict: Verdict | undefined;
  /** How we know. */
  readonly because: string;
}

export async function checkAnswer(
  context: Context,
  solution: Solution,
  part: Part,
  reveal = false,
): Promise<Check> {
  const code = solution.result.reasons?.[partKey(part)]?.code;
  if (code === 'unsolved' || code === 'limit') return { mark: '' };
  const byCase = byCaseFile(solution, part);
  const finding =
    (solution.input.expected.guessed ? undefined : byCase) ??
    byTheSite(context, solution, part) ??
    (await byTheOriginal(context, solution, part, reveal));
  if (!finding) return { mark: byCase ? await guessMark(context, solution, part, byCase) : '' };
  const { verdict, because } = finding;
  if (!verdict)
    return { mark: `  ${paint(context.out, 'warning', `? read it yourself${printable(because)}`)}` };
  const words = verdict === 'right' ? '✓ right' : `✗ ${verdict}${printable(because)}`;
  return { verdict, mark: `  ${paint(context.out, verdict === 'right' ? 'good' : 'bad', words)}` };
}

/** A known answer holds only for the parameters that it was found with. */
function wasSolvedWith({ solver, params }: Solution, given: GivenParams | undefined): boolean {
  const [used, meant] = [resolveParams(solver, params), resolveParams(solver, given)];
  return Object.keys(used).every((name) => used[name] === meant[name]);
}

function judged(answer: string | null | undefined, right: string | null): Verdict | undefined {
  return isUnread(answer, right) ? undefined : judge(answer, right);
}

function byCaseFile(solution: Solution, part: Part): Finding | undefined {
  const { params, [partKey(part)]: right } = solution.input.expected;
  if (right === undefined || !wasSolvedWith(solution, params)) return undefined;
  const isRight = mismatches(solution.result, { [partKey(part)]: right }).length === 0;
  const verdict = isRight ? 'right' : judged(plainAnswer(solution.result, part), right);
  return { verdict, because: `; expected ${right ?? 'no answer'}` };
}

function byTheSite(context: Context, solution: Solution, part: Part): Finding | undefined {
  const { day, input, result } = solution;
  const own = ownInputPath(context, day);
  const answer = plainAnswer(result, part);
  if (!answer || !existsSync(own) || !wasSolvedWith(solution, {})) return undefined;
  let record: DayRecord;
  try {
    if (input.path !== own && Buffer.compare(readBytes(own), input.bytes) !== 0) return undefined;
    record = readRecord(context, day);
  } catch (error) {
    note(context, `Part ${part} is not checked: ${printable((error as Error).message)}`);
    return undefined;
  }
  const known = knownVerdict(record, part, answer);
  const canBeJudged = !isUnread(answer, record.accepted[partKey(part)]);
  return known && { verdict: canBeJudged ? known.verdict : undefined, because: `; ${known.because}` };
}

async function byTheOriginal(
  context: Context,
  { day, input, params, result }: Solution,
  part: Part,
  reveal: boolean,
): Promise<Finding | undefined> {
  const original = originalOf(context.days, day);
  try {
    const solver = (await original?.solver())?.default;
    const right = solver && plainAnswer(await runDayAsync(solver, input.bytes, { part, params }), part);
    if (!right) return undefined;
    const because = `, by ${original?.name}${reveal ? `, which gives ${right}` : ''}`;
    return { verdict: judged(plainAnswer(result, part), right), because };
  } catch (error) {
    const what = isInputError(error) ? 'refuses this input' : 'failed';
    note(
      context,
      `\nPart ${part} is not checked, as ${original?.name} ${what}: ${printable((error as Error).message)}`,
    );
    return undefined;
  }
}

async function guessMark(
  context: Context,
  { day, input, result }: Solution,
  part: Part,
  { verdict }: Finding,
): Promise<string> {
  if (verdict === 'right') return `  ${paint(context.out, 'good', '✓ as guessed from the page')}`;
  const guess = { [partKey(part)]: input.expected[partKey(part)] };
  const standing = await standingGuesses(context, day, mismatches(result, guess));
  return standing.length > 0
    ? `  ${paint(context.out, 'warning', printable(`? the page seems to say ${guess[partKey(part)]}`))}`
    : '';
}

/** Of a day's differences from guessed answers, those that its accepted solution does not refute. */
export async function standingGuesses(context: Context, day: Entry, faults: Mismatch[]): Promise<Mismatch[]> {
  const own = ownInputPath(context, day);
  if (faults.length === 0 || !existsSync(own)) return faults;
  return withoutRefuted(faults, (await day.solver()).default, readBytes(own), readExpectation(own) ?? {});
}
