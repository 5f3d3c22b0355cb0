import type { Part } from '@aoc/core';
import type { Reading } from './reading/find-answers';
import { outcomeOf, type Outcome } from './reading/outcome';
import type { Trial } from './subject';

export interface Failure {
  readonly trial: Trial;
  readonly part: Part;
  readonly outcome: Extract<Outcome, { kind: 'wrong' | 'fails' }>;
}

export function failureOf(trial: Trial, reading: Reading, parts = reading.parts): Failure | undefined {
  for (const part of parts.filter((one) => trial.expected[one] !== undefined)) {
    const outcome = outcomeOf(trial, part, reading);
    if (outcome.kind === 'wrong' || outcome.kind === 'fails') return { trial, part, outcome };
  }
  return undefined;
}

/** The same part must fail in the same way: a wrong number does not shrink into a crash, nor one crash into another. */
export function failureLike(trial: Trial, reading: Reading, { part, outcome }: Failure): Failure | undefined {
  const failure = failureOf(trial, reading, [part]);
  const how = (one: Outcome): string => (one.kind === 'fails' ? one.how : one.kind);
  return failure && how(failure.outcome) === how(outcome) ? failure : undefined;
}
