/** Answers in a form that is easy to compare: per part, the answer as text or the code of its absence. */
import { isInputError, type Day, type InputError, type Part } from '@aoc/core';
import { partKey, partsOf, resolveParams, runDay, type GivenParams } from '@aoc/core/run';
import { Malformed, TooBig, type Reference } from './reference';

type Source = string | Uint8Array;

/** One part's answer, or `none`, `several`, `limit` or `unsolved`. */
export function answer(day: Day, part: Part, source: Source, params?: GivenParams): string {
  const result = runDay(day, source, { part, params });
  return result[partKey(part)] ?? result.reasons?.[partKey(part)]?.code ?? 'no such part';
}

/** As `answer`, for all of the day's parts on one model. */
export function answers(day: Day, source: Source, params?: GivenParams): string[] {
  const result = runDay(day, source, { params });
  return partsOf(day).map((part) => result[partKey(part)] ?? String(result.reasons?.[partKey(part)]?.code));
}

export function answersOrError(day: Day, source: Source, params?: GivenParams): string[] | InputError {
  try {
    return answers(day, source, params);
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
  }
}

/** How a day refuses an input: `line:column: message`, or the message alone if it has no place. */
export function refusal(day: Day, source: Source): string {
  const outcome = answersOrError(day, source);
  if (Array.isArray(outcome))
    throw new Error(`the input was accepted, with the answers ${outcome.join(', ')}`);
  return outcome.place ? `${outcome.line}:${outcome.column}: ${outcome.message}` : outcome.message;
}

export const TOO_BIG = 'too big';

/** What the reference makes of a text. It normalises the text itself, so as to share nothing with the solver. */
export function referenceAnswers(
  day: Day,
  reference: Reference,
  text: string,
  given?: GivenParams,
): string[] | 'malformed' {
  const normalised = text
    .replace(/\r\n?/g, '\n')
    .replace(/[ \t\u00a0]+/g, ' ')
    .replace(/^ | $/gm, '')
    .replace(/^\n+|\n+$/g, '');
  if (normalised === '') return 'malformed';
  const params = resolveParams(day, given);
  const solve = (part: Part): string => {
    try {
      return String(reference[partKey(part)]?.(reference.parse(normalised.split('\n')), params));
    } catch (error) {
      if (error instanceof TooBig) return TOO_BIG;
      throw error;
    }
  };
  try {
    return partsOf(day).map(solve);
  } catch (error) {
    if (error instanceof Malformed) return 'malformed';
    throw error;
  }
}
