/** A case is an input, `name.txt`, with what is expected of it in `name.json`. */
import type { Day, Part } from './day';
import { isInputError, UsageError } from './errors';
import { partKey, runDay, type GivenParams, type Result } from './run';

export interface Expectation {
  /** `null` stands for the codes `none` and `several`; a part left out is not checked. */
  readonly part1?: string | null;
  readonly part2?: string | null;
  readonly params?: GivenParams;
  /** The input must be refused. */
  readonly error?: boolean;
}

export interface Mismatch {
  readonly what: 'part1' | 'part2' | 'input';
  readonly expected: string;
  readonly actual: string;
}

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
    if (value[key] != null && typeof value[key] !== 'string')
      throw damaged(`"${key}" must be a string, in quotes, or null`);
  }
  if (value.params !== undefined && !isRecord(value.params)) throw damaged('"params" must be an object');
  if (value.error !== undefined && typeof value.error !== 'boolean')
    throw damaged('"error" must be true or false');
  return value;
}

function checkedParts(expected: Expectation): Part[] {
  return ([1, 2] as const).filter((part) => expected[partKey(part)] !== undefined);
}

export function checksAnything(expected: Expectation): boolean {
  return expected.error === true || checkedParts(expected).length > 0;
}

/** Runs the parts that a case checks, and lists where the day differs from it. */
export function checkCase(day: Day, source: string | Uint8Array, expected: Expectation): Mismatch[] {
  const parts = checkedParts(expected);
  try {
    const result = runDay(day, source, {
      params: expected.params,
      part: parts.length === 2 ? undefined : (parts[0] ?? 1),
    });
    return expected.error
      ? [{ what: 'input', expected: 'an input error', actual: 'none' }]
      : mismatches(result, expected);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const place = error.place ? ` at ${error.line}:${error.column}` : '';
    return expected.error
      ? []
      : [{ what: 'input', expected: 'answers', actual: `an input error${place}: ${error.message}` }];
  }
}

export function mismatches(result: Result, expected: Expectation): Mismatch[] {
  return checkedParts(expected).flatMap((part) => {
    const what = partKey(part);
    const reason = result.reasons?.[what];
    const agrees =
      expected[what] === null
        ? reason?.code === 'none' || reason?.code === 'several'
        : expected[what] === result[what];
    const actual = result[what] ?? (reason ? `no answer (${reason.message})` : 'no such part');
    return agrees ? [] : [{ what, expected: expected[what] ?? 'no answer', actual }];
  });
}
