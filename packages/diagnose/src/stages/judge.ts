/** Stage 4: from all that was seen, to a verdict and the facts that bear it out. It runs nothing. */
import type { Part } from '@aoc/core';
import { judge as compare } from '@aoc/core/case';
import { counted } from '@aoc/core/explain';
import { failureOf } from '../failure';
import type { Answers } from '../puzzle';
import type { Reading } from '../reading/find-answers';
import { notesOnReading } from '../reading/no-answer';
import { answerIn, isRight, judgedParts, outcomeOf, type Answer } from '../reading/outcome';
import { sizeOf } from '../shrink';
import { hasEnded, type Trial } from '../subject';
import { describeStep } from './climb';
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
  readonly verdict: 'right' | 'too low' | 'too high' | 'wrong' | 'failed' | 'unfinished' | 'unread';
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
  readonly readings: readonly (Answer & { readonly part: Part; readonly isOfOwnInput: boolean })[];
  readonly own: readonly OwnResult[];
  /** The other inputs on which the program was right, and how many of those have a real size. */
  readonly agreed: number;
  readonly agreedAtRealSize: number;
  /** For a slow program: its time on ever larger inputs. */
  readonly growth: readonly { readonly inputs: string; readonly ms: number; readonly hasEnded: boolean }[];
  readonly difference?: Difference;
  readonly notes: readonly string[];
}

export interface Evidence extends Survey {
  readonly difference?: Difference;
  /** What further runs showed of a failure or a hang. */
  readonly remark?: string;
}

/** Fewer right answers than this do not clear a program. */
const LEAST_AGREED = 3;
/** Shorter answers coincide by chance, and tell nothing about the user's own. */
const TELLTALE_DIGITS = 4;
/** One digit fewer still tells, unless the input has shrunk by this factor. */
const MUCH_SMALLER = 4;

/** Whether showing one input's answers would tell the user their own. */
export function givesAway(shown: Trial, own: Trial | undefined): boolean {
  return ([1, 2] as const).some((part) => {
    const answer = own?.expected[part];
    if (!own || answer === undefined || answer !== shown.expected[part]) return false;
    const isMuchTheSame =
      answer.length === TELLTALE_DIGITS - 1 && sizeOf(shown.lines) * MUCH_SMALLER > sizeOf(own.lines);
    return answer.length >= TELLTALE_DIGITS || isMuchTheSame || shown.lines.join() === own.lines.join();
  });
}

function ownResult(own: Trial, part: Part, reading: Reading): OwnResult {
  const [expected, outcome] = [own.expected[part] ?? '', outcomeOf(own, part, reading)];
  if (outcome.kind === 'fails') return { part, expected, verdict: 'failed', failure: outcome.how };
  const actual = answerIn(own, part, reading)?.value;
  const verdict = outcome.kind === 'wrong' ? compare(actual, expected) : outcome.kind;
  return { part, expected, verdict, actual };
}

function verdictOf({ subject, reading, own, fullSize, difference }: Evidence, agreed: number): Verdict {
  if (difference && own && isRight(own, reading)) return 'wrong elsewhere';
  if (difference) return difference.actual === undefined ? 'crashes' : 'wrong';
  if (fullSize && !(hasEnded(fullSize) && isRight(fullSize, reading)))
    return agreed > 0 && fullSize.run.ending === 'timeout' ? 'slow' : 'unchecked';
  return agreed >= LEAST_AGREED || (!subject.puzzle.generator && own) ? 'agrees' : 'unchecked';
}

/** The same input may be generated twice, and counts once. */
const countInputs = (trials: readonly Trial[]): number =>
  new Set(trials.map(({ lines }) => lines.join('\n'))).size;

function obstacleOf({ reading, own, difference, fullSize }: Evidence, agreed: number): string | undefined {
  if (difference) return undefined;
  if (own && hasEnded(own) && !isRight(own, reading))
    return 'the answer to your input could not be read from the output; say where it is with --answer';
  if (own ? hasEnded(own) : agreed > 0 || (fullSize && hasEnded(fullSize))) return undefined;
  const others = agreed > 0 ? `, though it was right on ${counted(agreed, 'generated input')}` : '';
  return `the program did not finish on ${own ? 'your input' : 'any input'} within the limits on time and output${others}; see --timeout`;
}

function growthOf({ steps, own, fullSize }: Survey): Diagnosis['growth'] {
  const lastOfEachRung = [...new Map(steps.map((step) => [step.rung, step])).values()];
  const rows = lastOfEachRung.map((step) => ({ inputs: describeStep(step), trial: step.trial }));
  if (fullSize) rows.push({ inputs: own ? 'your input' : 'a real size', trial: fullSize });
  return rows.map(({ inputs, trial }) => ({ inputs, ms: trial.ms, hasEnded: hasEnded(trial) }));
}

/** For a program that is not blamed: the runs that were not right, and yet prove nothing. */
function notesOnOthers(others: readonly Trial[], reading: Reading, verdict: Verdict): string[] {
  const inputs = (test: (trial: Trial) => unknown): number => countInputs(others.filter(test));
  const small = inputs((trial) => failureOf(trial, reading));
  const isOpen = (trial: Trial): boolean =>
    trial.run.ending !== 'stopped' && !isRight(trial, reading) && !failureOf(trial, reading);
  const open = verdict === 'slow' ? 0 : inputs(isOpen);
  // A part 2 that never ends leaves no run right as a whole, but part 1 can still be checked.
  const isNeverRight = inputs((trial) => isRight(trial, reading)) === 0 && reading.parts.includes(1);
  const partOne = inputs((trial) => isNeverRight && isRight(trial, reading, [1]));
  return [
    partOne > 0 && `Its part 1 is right on ${counted(partOne, 'generated input')}.`,
    small > 0 &&
      `It fails on ${counted(small, 'input')} of a smaller size than real ones have, which a correct program may do. --tricky shows the smallest.`,
    open > 0 &&
      `On ${counted(open, 'other input')} it ran past a limit or its answer was not in its place, which counts neither way.`,
  ].filter((note) => note !== false);
}

export function judge(evidence: Evidence): Diagnosis {
  const { subject, reading, own, difference, remark } = evidence;
  const { trials, puzzle, settings } = subject;
  const others = trials.filter(({ lines }) => lines !== own?.lines);
  const right = others.filter((trial) => isRight(trial, reading));
  const agreed = countInputs(right);
  const verdict = verdictOf(evidence, agreed);
  const readingOf = (part: Part): Diagnosis['readings'] => {
    const trial = [own ?? [], others].flat().find((one) => answerIn(one, part, reading));
    const found = trial && answerIn(trial, part, reading);
    return found ? [{ value: found.value, line: found.line, part, isOfOwnInput: trial === own }] : [];
  };
  return {
    verdict,
    obstacle: obstacleOf(evidence, agreed),
    runs: trials.length,
    readings: reading.parts.flatMap(readingOf),
    own: own ? judgedParts(own, reading).map((part) => ownResult(own, part, reading)) : [],
    agreed,
    agreedAtRealSize: countInputs(right.filter(({ lines }) => puzzle.isLikeReal(lines))),
    growth: verdict === 'slow' ? growthOf(evidence) : [],
    difference,
    notes: [
      ...(remark ? [remark] : []),
      ...notesOnReading(reading, difference !== undefined, settings),
      ...(difference ? [] : notesOnOthers(others, reading, verdict)),
    ],
  };
}
