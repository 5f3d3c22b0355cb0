/** A case is an input, `name.txt`, with what is expected of it in `name.json`. */
import type { AnyDay, Part } from './day';
import { isInputError, UsageError } from './errors';
import {
  partKey,
  plainAnswer,
  runDay,
  runDayAsync,
  type GivenParams,
  type PartKey,
  type Result,
  type RunOptions,
} from './run';

export interface Expectation {
  /** `null` stands for the codes `none` and `several`; a part left out is not checked. */
  readonly part1?: string | null;
  readonly part2?: string | null;
  readonly params?: GivenParams;
  /** The input must be refused. */
  readonly error?: boolean;
  /** The answers that were read off the puzzle's page, and that nothing has confirmed. `true` stands for all. */
  readonly guessed?: boolean | readonly PartKey[];
}

export interface Mismatch {
  readonly what: 'part1' | 'part2' | 'input';
  readonly expected: string;
  readonly actual: string;
  /** The part is not written yet. */
  readonly isUnsolved?: true;
  /** The part gave a picture that cannot be read, so it may well show the expected letters. */
  readonly isUnread?: true;
}

export type Verdict = 'right' | 'wrong' | 'too high' | 'too low';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Reads the text of a case's JSON file, keeping unknown keys. `name` is for the message if it is damaged. */
export function parseExpectation(json: string, name: string): Expectation {
  const damaged = (why: string): UsageError => new UsageError(`${name} is not a valid case file: ${why}`);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw damaged((error as SyntaxError).message);
  }
  if (!isRecord(value)) throw damaged('it must hold one object');
  for (const key of ['part1', 'part2']) {
    if (Number.isSafeInteger(value[key])) value[key] = String(value[key]);
    if (value[key] != null && typeof value[key] !== 'string')
      throw damaged(`"${key}" must be a string, an integer within 2^53, or null`);
  }
  if (value.params !== undefined && !isRecord(value.params)) throw damaged('"params" must be an object');
  if (value.error !== undefined && typeof value.error !== 'boolean')
    throw damaged('"error" must be true or false');
  const isPartKey = (key: unknown): boolean => key === 'part1' || key === 'part2';
  if (Array.isArray(value.guessed) && !value.guessed.every(isPartKey))
    throw damaged('"guessed" may list only "part1" and "part2"');
  return value;
}

export function isGuessed({ guessed }: Expectation, key: PartKey): boolean {
  return Array.isArray(guessed) ? guessed.includes(key) : Boolean(guessed);
}

/** A case as two: what is confirmed of it, and what is guessed. Either may check nothing. */
export function byCertainty(expected: Expectation): { confirmed: Expectation; guesses: Expectation } {
  const answers = (areGuesses: boolean): Expectation =>
    Object.fromEntries(
      checkedParts(expected)
        .map(partKey)
        .filter((key) => isGuessed(expected, key) === areGuesses)
        .map((key) => [key, expected[key]]),
    );
  const { params, error } = expected;
  return {
    confirmed: { ...answers(false), params, error },
    guesses: { ...answers(true), params, guessed: true },
  };
}

function checkedParts(expected: Expectation): Part[] {
  return ([1, 2] as const).filter((part) => expected[partKey(part)] !== undefined);
}

export function checksAnything(expected: Expectation): boolean {
  return expected.error === true || checkedParts(expected).length > 0;
}

/** Runs the parts that a case checks, and lists where the day differs from it. */
export function checkCase(day: AnyDay, source: string | Uint8Array, expected: Expectation): Mismatch[] {
  try {
    return faultsOf(runDay(day, source, optionsFor(expected)), expected);
  } catch (error) {
    return faultsOfRefusal(error, expected);
  }
}

/** As `checkCase`, for a day whose parts may be async. */
export function checkCaseAsync(
  day: AnyDay,
  source: string | Uint8Array,
  expected: Expectation,
): Promise<Mismatch[]> {
  return checkCaseBy((options) => runDayAsync(day, source, options), expected);
}

/** As `checkCase`, for a day that runs somewhere else. */
export function checkCaseBy(
  solve: (options: Pick<RunOptions, 'part' | 'params'>) => Promise<Result>,
  expected: Expectation,
): Promise<Mismatch[]> {
  return solve(optionsFor(expected)).then(
    (result) => faultsOf(result, expected),
    (error: unknown) => faultsOfRefusal(error, expected),
  );
}

function optionsFor(expected: Expectation): RunOptions {
  const parts = checkedParts(expected);
  return { params: expected.params, part: parts.length === 2 ? undefined : (parts[0] ?? 1) };
}

function faultsOf(result: Result, expected: Expectation): Mismatch[] {
  return expected.error
    ? [{ what: 'input', expected: 'an input error', actual: 'none' }]
    : mismatches(result, expected);
}

function faultsOfRefusal(error: unknown, expected: Expectation): Mismatch[] {
  if (!isInputError(error)) throw error;
  const place = error.place ? ` at ${error.line}:${error.column}` : '';
  return expected.error
    ? []
    : [{ what: 'input', expected: 'answers', actual: `an input error${place}: ${error.message}` }];
}

export function mismatches(result: Result, expected: Expectation): Mismatch[] {
  return checkedParts(expected).flatMap((part): Mismatch[] => {
    const what = partKey(part);
    const reason = result.reasons?.[what];
    const [answer, right] = [plainAnswer(result, part), expected[what]];
    const agrees =
      right === null
        ? reason?.code === 'none' || reason?.code === 'several'
        : right === result[what] || right === answer;
    if (agrees) return [];
    const actual = answer ?? (reason ? `no answer (${reason.message})` : 'no such part');
    const mismatch = { what, expected: right ?? 'no answer', actual };
    if (isUnread(answer, right)) return [{ ...mismatch, actual: UNREAD, isUnread: true }];
    return [reason?.code === 'unsolved' ? { ...mismatch, isUnsolved: true } : mismatch];
  });
}

const UNREAD = 'a picture that cannot be read as letters';

/** Whether the right answer is some letters, and the given one is a picture in no font that we know. */
export function isUnread(answer: string | null | undefined, right: string | null | undefined): boolean {
  return Boolean(answer?.includes('\n')) && /^[a-z\d]+$/i.test(right ?? '') && !/^\d+$/.test(right ?? '');
}

/** How an answer stands to the right one. */
export function judge(answer: string | null | undefined, right: string | null): Verdict {
  if (answer === right) return 'right';
  if (!answer || !right || ![answer, right].every((text) => /^-?\d+$/.test(text))) return 'wrong';
  return BigInt(answer) > BigInt(right) ? 'too high' : BigInt(answer) < BigInt(right) ? 'too low' : 'wrong';
}
