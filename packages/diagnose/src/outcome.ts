/** What one run shows of the program, once it is known where its answers stand. */
import type { Part } from '@aoc/core';
import { isNumber, withoutValues, type Found } from './output';
import { crashOf } from './program';
import type { Reading } from './stages/find-answers';
import { find } from './stages/places';
import { hasEnded, isWhole, type Trial } from './subject';

export type Outcome =
  | { readonly kind: 'right' | 'unfinished' }
  | { readonly kind: 'wrong'; readonly found: Found }
  /** `how` completes "the program …". Shrinking keeps it the same. */
  | { readonly kind: 'fails'; readonly how: string };

export interface Failure {
  readonly trial: Trial;
  readonly part: Part;
  readonly outcome: Extract<Outcome, { kind: 'wrong' | 'fails' }>;
}

export function answerIn(trial: Trial, part: Part, reading: Reading): Found | undefined {
  const output = withoutValues(trial.output, reading.constants);
  const place = reading.layout[part];
  if (isWhole(trial)) return find(output, place);
  // A run that broke off has its values in other places. The last may be just what it was working on.
  const right = [...output[part], ...output.plain, ...output.grouped].find(
    ({ value }) => value === trial.expected[part],
  );
  const isTelling = trial.expected[1] !== trial.expected[2] || part === reading.parts[0];
  if (right && isTelling && (part === 1 || place?.list === part)) return right;
  if (place?.list === part) return find(output, place);
  return part === 1 && reading.printsTwoValues && output.plain.length === 1 ? output.plain[0] : undefined;
}

export function outcomeOf(trial: Trial, part: Part, reading: Reading): Outcome {
  const expected = trial.expected[part];
  const found = answerIn(trial, part, reading);
  if (found && found.value === expected) return { kind: 'right' };
  if (found && (isNumber(found.value) || !isNumber(expected ?? '0'))) return { kind: 'wrong', found };
  if (!hasEnded(trial)) return { kind: 'unfinished' }; // a slow program is not a wrong one
  return {
    kind: 'fails',
    how: crashOf(trial.run) ?? (found ? `prints ${found.value || 'nothing'}` : 'prints no answer'),
  };
}

export const judgedParts = (trial: Trial, reading: Reading): Part[] =>
  reading.parts.filter((part) => trial.expected[part] !== undefined);

export function failureOf(
  trial: Trial,
  reading: Reading,
  parts = judgedParts(trial, reading),
): Failure | undefined {
  for (const part of parts.filter((one) => trial.expected[one] !== undefined)) {
    const outcome = outcomeOf(trial, part, reading);
    if (outcome.kind === 'wrong' || outcome.kind === 'fails') return { trial, part, outcome };
  }
  return undefined;
}

export function isRight(trial: Trial, reading: Reading, parts = judgedParts(trial, reading)): boolean {
  return parts.length > 0 && parts.every((part) => outcomeOf(trial, part, reading).kind === 'right');
}

/** The same part must fail in the same way: a wrong number does not shrink into a crash, nor one crash into another. */
export function failureLike(trial: Trial, reading: Reading, { part, outcome }: Failure): Failure | undefined {
  const failure = failureOf(trial, reading, [part]);
  const how = (one: Outcome): string => (one.kind === 'fails' ? one.how : one.kind);
  return failure && how(failure.outcome) === how(outcome) ? failure : undefined;
}
