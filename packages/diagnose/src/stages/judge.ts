/** Stage 5: from all that was seen, to a verdict and the facts that bear it out. It runs nothing. */
import { count, type Part } from '@aoc/core';
import { judge as compare } from '@aoc/core/case';
import { counted } from '@aoc/core/explain';
import { answerIn, isRight, judgedParts, outcomeOf, type Failure } from '../outcome';
import type { Found } from '../output';
import type { Answers } from '../puzzle';
import { sizeOf } from '../shrink';
import { hasEnded, type Subject, type Trial } from '../subject';
import { describeStep } from './climb';
import type { Reading } from './find-answers';
import type { Probing } from './probe';
import type { Survey } from './survey';

export type Verdict = 'wrong' | 'crashes' | 'wrong elsewhere' | 'slow' | 'agrees' | 'unchecked';

export interface Difference {
  readonly part: Part;
  readonly text: string;
  readonly answers: Answers;
  /** The program's answer; or else `failure` says what it does instead, and `lastWords` is the end of its output. */
  readonly actual?: string;
  readonly failure?: string;
  readonly lastWords?: readonly string[];
  /** Neither part got an answer, so `part` need not be the one at fault. */
  readonly failsAsWhole?: boolean;
  readonly lineCounts: readonly [from: number, to: number];
  readonly isTypical: boolean;
  /** What the input holds, for one that stays too large to read. */
  readonly summary?: string;
  /** Whether showing `answers` would give away those of the user's own input. */
  readonly givesAway: boolean;
}

/** How the program did on the user's own input. */
export interface OwnResult {
  readonly part: Part;
  readonly verdict: 'right' | 'too low' | 'too high' | 'wrong' | 'failed' | 'unfinished';
  readonly expected: string;
  readonly actual?: string;
  readonly failure?: string;
}

export interface Diagnosis {
  readonly verdict: Verdict;
  /** Why the check could not be completed, if it could not. */
  readonly obstacle?: string;
  readonly runs: number;
  /** For each part judged, a line of output and the answer taken from it. */
  readonly readings: readonly (Found & { readonly part: Part; readonly isOfOwnInput: boolean })[];
  readonly own: readonly OwnResult[];
  /** Generated inputs on which the program was right. */
  readonly agreed: number;
  /** For a slow program: its time on ever larger inputs. */
  readonly growth: readonly { readonly inputs: string; readonly ms: number; readonly hasEnded: boolean }[];
  readonly difference?: Difference;
  readonly notes: readonly string[];
}

export interface Evidence extends Survey {
  readonly reading: Reading;
  readonly probing: Probing;
  readonly difference?: Difference;
  /** What further runs showed to be behind a failure or a hang. */
  readonly cause?: string;
}

/** Fewer right answers than this do not clear a program. */
const LEAST_AGREED = 3;
/** Shorter answers coincide by chance, and tell nothing about the user's own. */
const TELLTALE_DIGITS = 4;
/** One digit fewer still tells, unless the input has shrunk by this factor. */
const MUCH_SMALLER = 4;

/** Whether showing one input's answers would tell the user their own. */
export function givesAway({ trial: shown }: Failure, own: Trial | undefined): boolean {
  return ([1, 2] as const).some((part) => {
    const answer = own?.expected[part];
    if (!own || answer === undefined || answer !== shown.expected[part]) return false;
    const isMuchTheSame =
      answer.length === TELLTALE_DIGITS - 1 && sizeOf(shown.lines) * MUCH_SMALLER > sizeOf(own.lines);
    return answer.length >= TELLTALE_DIGITS || isMuchTheSame || shown.lines.join() === own.lines.join();
  });
}

function ownResult(own: Trial, part: Part, reading: Reading): OwnResult {
  const expected = own.expected[part] ?? '';
  const outcome = outcomeOf(own, part, reading);
  if (outcome.kind === 'fails') return { part, expected, verdict: 'failed', failure: outcome.how };
  if (outcome.kind === 'wrong')
    return { part, expected, verdict: compare(outcome.found.value, expected), actual: outcome.found.value };
  return { part, expected, verdict: outcome.kind, actual: outcome.kind === 'right' ? expected : undefined };
}

function verdictOf(
  { reading, own, fullSize, difference }: Evidence,
  agreed: number,
  hasGenerator: boolean,
): Verdict {
  if (difference && own && isRight(own, reading)) return 'wrong elsewhere';
  if (difference) return difference.actual === undefined ? 'crashes' : 'wrong';
  if (reading.parts.length === 0) return 'unchecked';
  if (fullSize && !hasEnded(fullSize))
    return agreed > 0 && fullSize.run.ending === 'timeout' ? 'slow' : 'unchecked';
  return agreed >= LEAST_AGREED || (!hasGenerator && own) ? 'agrees' : 'unchecked';
}

function notesOn({ reading: { missing, guess, constants, parts }, probing, difference }: Evidence): string[] {
  const notes: string[] = [];
  if (probing.assumedSize !== undefined)
    notes.push(
      `It fails on some inputs of another size than ${probing.assumedSize}. Every real input has that size, so this is no fault.`,
    );
  for (const part of parts.length > 0 ? missing : []) {
    const [constant] = constants[part];
    if (constant)
      notes.push(
        `Part ${part} was not checked: "${constant.line}" stays the same whatever the input, so it is no answer.`,
      );
    else if (guess)
      notes.push(
        `Part ${part} was not checked: that ${guess.value} is its answer would be a guess. If it is, give --part ${part}.`,
      );
    else if (!difference)
      notes.push(
        `No answer to part ${part} was found in the output, so it was not checked; see --part and --answer.`,
      );
  }
  return notes;
}

/** A part 2 that never ends leaves no run right as a whole, but part 1 can still be checked. */
function noteOnPartOne(generated: readonly Trial[], reading: Reading): string[] {
  const right = reading.parts.includes(1) ? countRight(generated, reading, [1]) : 0;
  return right > 0 ? [`Its part 1 is right on ${counted(right, 'generated input')}.`] : [];
}

/** The same input may be generated twice, and counts once. */
function countRight(trials: readonly Trial[], reading: Reading, parts?: Part[]): number {
  const right = trials.filter((trial) => isRight(trial, reading, parts));
  return new Set(right.map(({ lines }) => lines.join('\n'))).size;
}

function obstacleOf({ reading, own, difference, fullSize }: Evidence, agreed: number): string | undefined {
  if (difference) return undefined;
  if (reading.guess && reading.parts.length === 0)
    return `the program prints ${reading.guess.value}, but which part that answers would be a guess; say which with --part`;
  if (own ? hasEnded(own) : agreed > 0) return undefined;
  if (!own && fullSize && hasEnded(fullSize)) return undefined;
  const others = agreed > 0 ? `, though it was right on ${counted(agreed, 'generated input')}` : '';
  return `the program did not finish on ${own ? 'your input' : 'any input'} within the limits on time and output${others}; see --timeout`;
}

function growthOf({ steps, own, fullSize }: Survey): Diagnosis['growth'] {
  const lastOfEachRung = [...new Map(steps.map((step) => [step.rung, step])).values()];
  const row = (inputs: string, trial: Trial): Diagnosis['growth'][number] => ({
    inputs,
    ms: trial.ms,
    hasEnded: hasEnded(trial),
  });
  return [
    ...lastOfEachRung.map((step) => row(describeStep(step), step.trial)),
    ...(fullSize ? [row(own ? 'your input' : 'a real size', fullSize)] : []),
  ];
}

/** Only worth saying of a program that is neither slow nor at fault. */
function noteOnCutShort({ probing, difference }: Evidence, verdict: Verdict): string[] {
  const cutShort = count(probing.trials, ({ run }) => run.ending === 'timeout' || run.ending === 'flood');
  if (cutShort === 0 || difference || verdict === 'slow') return [];
  return [
    `On ${counted(cutShort, 'generated input')} it ran past the limit on time or output, which counts neither way.`,
  ];
}

export function judge(subject: Subject, evidence: Evidence): Diagnosis {
  const { reading, own, fullSize, probing, difference } = evidence;
  const generated = [...probing.trials, ...(fullSize && fullSize !== own ? [fullSize] : [])];
  const agreed = countRight(generated, reading);
  const verdict = verdictOf(evidence, agreed, subject.puzzle.generator !== undefined);
  const readingsOf = (part: Part): Diagnosis['readings'] =>
    (own ? [own, ...generated] : generated).flatMap((trial) => {
      const found = answerIn(trial, part, reading);
      return found ? [{ ...found, part, isOfOwnInput: trial === own }] : [];
    });
  return {
    verdict,
    obstacle: obstacleOf(evidence, agreed),
    runs: subject.runs,
    readings: reading.parts.flatMap((part) => readingsOf(part).slice(0, 1)),
    own: own ? judgedParts(own, reading).map((part) => ownResult(own, part, reading)) : [],
    agreed,
    growth: verdict === 'slow' ? growthOf(evidence) : [],
    difference,
    notes: [
      ...(evidence.cause === undefined ? [] : [evidence.cause]),
      ...(agreed === 0 && !difference ? noteOnPartOne(generated, reading) : []),
      ...notesOn(evidence),
      ...noteOnCutShort(evidence, verdict),
    ],
  };
}
