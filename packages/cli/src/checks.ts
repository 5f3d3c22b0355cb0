/** Finds out whether an answer is right, by whatever is known: a case file, the site's verdicts, a variant's original. */
import { existsSync } from 'node:fs';
import { originalOf, type Entry } from '@aoc/calendar/engine';
import { isInputError, type Part } from '@aoc/core';
import {
  byCertainty,
  checksAnything,
  isGuessed,
  isUnread,
  judge,
  mismatches,
  type Expectation,
  type Verdict,
} from '@aoc/core/case';
import { partKey, plainAnswer, resolveParams, type GivenParams, type PartKey } from '@aoc/core/run';
import { isStop, type TimeLimit } from '@aoc/runner';
import { isOfAnother, readRecord } from '@aoc/site/day-files';
import { knownVerdict, type DayRecord } from '@aoc/site/record';
import { ownInputPath, readBytes, readExpectation } from '@aoc/workspace';
import type { ChosenInput } from './choose-input';
import type { Context } from './context';
import { exampleLimit, sideLimit, type Manner } from './runs';
import { faultsOn, solveInput, type Fault, type Solution, type SolveOptions } from './solution';

export interface Check {
  readonly basis: 'case' | 'guess' | 'site' | 'original';
  /** `unread` is for a picture that cannot be read, and so cannot be held against letters. */
  readonly verdict: Verdict | 'unread' | 'unchecked';
  /** The right answer, where it is known. */
  readonly right?: string | null;
  /** What the site has said, or why there is no verdict. */
  readonly because?: string;
}

export interface Checked extends Solution {
  readonly checks: Partial<Record<PartKey, Check>>;
}

export interface CheckOptions extends SolveOptions {
  /** Called after `onPart`, and before the next part starts. */
  onCheck?(part: Part, solution: Solution, check: Check | undefined): void;
}

export async function solveAndCheck(
  context: Context,
  day: Entry,
  input: ChosenInput,
  options: CheckOptions,
): Promise<Checked> {
  const checks: Checked['checks'] = {};
  const forOriginal = input.expected.guessed ? exampleLimit(context, input.expected) : sideLimit(context);
  const solution = await solveInput(context, day, input, {
    ...options,
    async onPart(part, soFar) {
      options.onPart?.(part, soFar);
      checks[partKey(part)] = await checkOf({ ...context, isBetweenParts: true }, soFar, part, forOriginal);
      options.onCheck?.(part, soFar, checks[partKey(part)]);
    },
  });
  return { ...solution, checks };
}

async function checkOf(
  context: Context,
  solution: Solution,
  part: Part,
  limit: TimeLimit,
): Promise<Check | undefined> {
  const { day, input, result } = solution;
  const code = result.reasons?.[partKey(part)]?.code;
  if (code === 'unsolved' || code === 'limit') return undefined;
  const byCase = isLeftOver(context, solution, part) ? undefined : byCaseFile(solution, part);
  if (byCase?.basis === 'case') return byCase;
  const known = byTheSite(context, solution, part) ?? (await byTheOriginal(context, solution, part, limit));
  if (!byCase || (known && known.verdict !== 'unchecked')) return known;
  const faults = mismatches(result, { [partKey(part)]: input.expected[partKey(part)] });
  const standing = await standingGuesses(context, day, faults, sideLimit(context));
  return faults.length === 0 || standing.length > 0 ? byCase : undefined;
}

/** A known answer holds only for the parameters that it was found with. */
function wasSolvedWith({ facts, params }: Solution, given: GivenParams | undefined): boolean {
  const [used, meant] = [resolveParams(facts, params), resolveParams(facts, given)];
  return Object.keys(used).every((name) => used[name] === meant[name]);
}

function judged({ result }: Solution, part: Part, right: string | null): Check['verdict'] {
  const answer = plainAnswer(result, part);
  if (mismatches(result, { [partKey(part)]: right }).length === 0) return 'right';
  return isUnread(answer, right) ? 'unread' : answer === right ? 'wrong' : judge(answer, right);
}

function byCaseFile(solution: Solution, part: Part): Check | undefined {
  const { expected } = solution.input;
  const { params, [partKey(part)]: right } = expected;
  if (right === undefined || !wasSolvedWith(solution, params)) return undefined;
  return {
    basis: isGuessed(expected, partKey(part)) ? 'guess' : 'case',
    verdict: judged(solution, part, right),
    right,
  };
}

/** Whether `input.json` only repeats what the site accepted for another input than the one now beside it. */
function isLeftOver(context: Context, { day, input }: Solution, part: Part): boolean {
  const right = input.expected[partKey(part)];
  if (!right || input.path !== ownInputPath(context, day)) return false;
  try {
    const record = readRecord(context, day);
    return right === record.accepted[partKey(part)] && isOfAnother(record, input.bytes);
  } catch {
    return false; // a damaged record does not keep the case file from being used
  }
}

function byTheSite(context: Context, solution: Solution, part: Part): Check | undefined {
  const { day, input, result } = solution;
  const own = ownInputPath(context, day);
  if (!existsSync(own) || !wasSolvedWith(solution, {})) return undefined;
  let record: DayRecord;
  try {
    if (input.path !== own && Buffer.compare(readBytes(own), input.bytes) !== 0) return undefined;
    record = readRecord(context, day);
  } catch (error) {
    return { basis: 'site', verdict: 'unchecked', because: (error as Error).message };
  }
  const [answer, right] = [plainAnswer(result, part) ?? '', record.accepted[partKey(part)]];
  const known = knownVerdict(record, part, answer);
  if (!known || isOfAnother(record, input.bytes)) return undefined;
  return { ...known, basis: 'site', right, ...(isUnread(answer, right) && { verdict: 'unread' }) };
}

async function byTheOriginal(
  context: Context,
  solution: Solution,
  part: Part,
  limit: TimeLimit,
): Promise<Check | undefined> {
  const original = originalOf(context.days, solution.day);
  if (!original) return undefined;
  const unchecked = (why: string): Check => ({
    basis: 'original',
    verdict: 'unchecked',
    because: `${original.name} ${why}`,
  });
  try {
    const options = { part, settings: solution.params, role: 'aside', limit } as const;
    const { result, cutOffs } = await solveInput(context, original, solution.input, options);
    const [right, cutOff] = [plainAnswer(result, part), cutOffs[partKey(part)]];
    if (cutOff?.lack === 'time') return unchecked(`takes over ${limit.seconds} s; --timeout gives it longer`);
    if (cutOff) return unchecked(`failed: ${cutOff.message}`);
    return right ? { basis: 'original', verdict: judged(solution, part, right), right } : undefined;
  } catch (error) {
    if (isStop(error)) throw error;
    return unchecked(`${isInputError(error) ? 'refuses this input' : 'failed'}: ${(error as Error).message}`);
  }
}

/** A guess stops counting once the day gives that part's accepted answer on the user's own input. */
async function standingGuesses(
  context: Context,
  day: Entry,
  faults: readonly Fault[],
  limit: TimeLimit | undefined,
): Promise<Fault[]> {
  const own = ownInputPath(context, day);
  const standing: Fault[] = [];
  for (const fault of faults) {
    const key = fault.what === 'input' ? 'part1' : fault.what;
    const { params, [key]: accepted } = (existsSync(own) && readExpectation(own)) || {};
    const known = { [key]: accepted, params };
    if (
      !checksAnything(known) ||
      (await faultsOn(context, day, own, known, { role: 'aside', limit })).length > 0
    )
      standing.push(fault);
  }
  return standing;
}

/** Where a day differs from what is confirmed of a case, and from those guesses that still count. */
export async function faultsOnCase(
  context: Context,
  day: Entry,
  path: string,
  expected: Expectation,
  { role, limit }: Manner,
): Promise<(Fault & { isGuess?: true })[]> {
  const { confirmed, guesses } = byCertainty(expected);
  const check = async (some: Expectation, limit: Manner['limit']): Promise<Fault[]> =>
    checksAnything(some) ? faultsOn(context, day, path, some, { role, limit }) : [];
  const faults = await check(confirmed, limit);
  const doubts = await standingGuesses(
    context,
    day,
    await check(guesses, exampleLimit(context, guesses)),
    limit,
  );
  return [...faults, ...doubts.map((fault) => ({ ...fault, isGuess: true as const }))];
}
