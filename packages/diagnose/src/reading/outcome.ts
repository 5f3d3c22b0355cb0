/** What one run shows of the program, once it is known where its answers stand. */
import type { Part } from '@aoc/core';
import { crashOf, isWhole } from '../program';
import type { Reading } from './find-answers';
import { otherPart } from './layout';
import { isNumber, mentions, type Found } from './output';
import { isDistinctive, valueAt, type Sample } from './places';

export type Outcome =
  /** `unread` counts neither way: the right answer is there, but not in its place. */
  | { readonly kind: 'right' | 'unfinished' | 'unread' }
  | { readonly kind: 'wrong'; readonly found: Answer }
  /** `how` completes "the program …". Shrinking keeps it the same. */
  | { readonly kind: 'fails'; readonly how: string };

export type Answer = Pick<Found, 'value' | 'line'>;

export function answerIn({ run }: Sample, part: Part, { read, layout }: Reading): Answer | undefined {
  const [handedOver, place] = [run.answers?.[part], layout[part]?.place];
  if (run.answers) return handedOver === undefined ? undefined : { value: handedOver, line: handedOver };
  return place && valueAt(read, run, place);
}

/** Whether the output suggests that the program is right, and only its answer was not read. */
function isMisread({ run, expected }: Sample, part: Part, reading: Reading, found?: Answer): boolean {
  const [answer = '', other, taken] = [expected[part], expected[otherPart(part)], reading.layout[part]];
  if (run.answers) return false;
  if (found && found.value === other && taken?.label !== part)
    return reading.isAssumed || mentions(run, answer, reading.read);
  if (found && (taken?.place.of ?? Infinity) <= 2) return false;
  const isTelling = (isDistinctive(answer) && answer !== other) || (!found && isWhole(run));
  return isTelling && mentions(run, answer, reading.read);
}

export function outcomeOf(trial: Sample, part: Part, reading: Reading): Outcome {
  const expected = trial.expected[part];
  const found = answerIn(trial, part, reading);
  if (found && found.value === expected) return { kind: 'right' };
  if (!found && trial.run.ending !== 'exit') return { kind: 'unfinished' }; // a slow program is not a wrong one
  if (isMisread(trial, part, reading, found)) return { kind: 'unread' };
  if (found && (isNumber(found.value) || !isNumber(expected ?? '0'))) return { kind: 'wrong', found };
  const how = crashOf(trial.run) ?? (found ? `prints ${found.value || 'nothing'}` : 'prints no answer');
  return { kind: 'fails', how };
}

export const judgedParts = (trial: Sample, reading: Reading): Part[] =>
  reading.parts.filter((part) => trial.expected[part] !== undefined);

export function isRight(trial: Sample, reading: Reading, parts = judgedParts(trial, reading)): boolean {
  return parts.length > 0 && parts.every((part) => outcomeOf(trial, part, reading).kind === 'right');
}
