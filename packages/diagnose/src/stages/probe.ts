/** Stage 3: tries generated inputs until the program fails on one, or has been right for long enough. */
import { count } from '@aoc/core';
import type { Lines } from '@aoc/core/shrink';
import { failureOf, isRight, type Failure } from '../outcome';
import { hasEnded, type Subject, type Trial } from '../subject';
import { scaledRungs } from './climb';
import type { Reading } from './find-answers';
import type { Survey } from './survey';

export interface Probing {
  readonly failure?: Failure;
  /** The runs on generated inputs, with the survey's `others`. */
  readonly trials: readonly Trial[];
  /** The size of all real inputs, if the program fails at nearly any other and so evidently relies on it. */
  readonly assumedSize?: string;
}

const INPUTS = { fullSize: 12, rare: 3, small: 60, tricky: 150 };
/** After this long, every kind of input having had a turn, a program that has been right is cleared. */
const PROBE_MS = 4500;
/** A program that fails on this share of the inputs of other sizes takes the size for granted. */
const FIXED_SIZE_SHARE = 0.8;
/** After so many failures at other sizes, more small inputs would tell nothing new. */
const RESIZED_FAILURES_TO_TELL = 10;
/** Inputs are cheap to try if a run takes less than this longer than the quickest. */
const QUICK_MS = 250;
/** These keep clear of the survey's seeds. */
const FIRST_SEED = { fullSize: 2, small: 101 };

/** The kinds of small input on which the program is quick. */
export function smallInputs(subject: Subject, { steps, fullSize }: Survey): Iterable<Lines>[] {
  const quickest = Math.min(...steps.map(({ trial }) => trial.ms));
  const quick = steps
    .filter(({ trial }) => hasEnded(trial) && trial.ms < quickest + QUICK_MS)
    .map(({ rung }) => rung);
  const isGradedToo = subject.puzzle.generator?.graded && fullSize && hasEnded(fullSize);
  const rungs = [...new Set(quick), ...(isGradedToo ? scaledRungs(subject.puzzle) : [])];
  return rungs.map((rung, index) =>
    rung.inputs(Math.ceil(INPUTS.small / rungs.length), FIRST_SEED.small * (index + 1)),
  );
}

/** Takes one input of each kind in turn. A kind ends when the program does not finish on one. */
async function* trialsOn(subject: Subject, kinds: readonly Iterable<Lines>[]): AsyncIterable<Trial> {
  const until = performance.now() + PROBE_MS;
  const left = new Set(kinds.map((kind) => kind[Symbol.iterator]()));
  while (left.size > 0 && !subject.settings.signal.aborted) {
    for (const kind of left) {
      const { done, value } = kind.next();
      const trial = done ? undefined : await subject.tryOn(value);
      if (done || (trial && (!hasEnded(trial) || performance.now() > until))) left.delete(kind);
      if (trial) yield trial;
    }
  }
}

export async function probe(subject: Subject, reading: Reading, surveyed: Survey): Promise<Probing> {
  const { fullSize, others } = surveyed;
  const atFullSize = fullSize && failureOf(fullSize, reading);
  if (atFullSize) return { trials: others, failure: atFullSize };

  const typical = await probeTypical(subject, reading, surveyed);
  const probing = typical.failure ? typical : weighOtherSizes(subject, reading, typical.trials, fullSize);
  return probing.failure || !subject.settings.tricky ? probing : probeTricky(subject, reading, probing);
}

/** With no generator the inputs are cuts of the user's. Those may well be invalid, so only a wrong answer counts. */
function failuresIn({ puzzle }: Subject, reading: Reading, trials: readonly Trial[]): Failure[] {
  return trials
    .flatMap((trial) => failureOf(trial, reading) ?? [])
    .filter(({ outcome }) => outcome.kind === 'wrong' || puzzle.generator !== undefined);
}

const isResized = ({ puzzle }: Subject, { lines }: Trial): boolean => puzzle.departsFrom(lines) !== undefined;

/** Goes on until there is a failure at a size that a real input may have. */
async function probeTypical(subject: Subject, reading: Reading, surveyed: Survey): Promise<Probing> {
  const { puzzle } = subject;
  const { fullSize, others } = surveyed;
  const realFailureIn = (some: readonly Trial[]): Failure | undefined =>
    failuresIn(subject, reading, some).find(({ trial }) => !isResized(subject, trial));
  const known = realFailureIn(others);
  if (known) return { trials: others, failure: known };

  const large =
    fullSize && hasEnded(fullSize)
      ? [puzzle.generated(1, INPUTS.fullSize, FIRST_SEED.fullSize), ...puzzle.rare(INPUTS.rare)]
      : [];
  const needsSmall = failuresIn(subject, reading, others).length < RESIZED_FAILURES_TO_TELL;
  const small = needsSmall ? smallInputs(subject, surveyed) : [];
  const trials = [...others];
  for await (const trial of trialsOn(subject, [...large, ...small])) {
    trials.push(trial);
    const failure = realFailureIn([trial]);
    if (failure) return { trials, failure };
  }
  return { trials };
}

/** Failures only at sizes that no real input has: a fault, or a size that the program takes for granted? */
function weighOtherSizes(
  subject: Subject,
  reading: Reading,
  trials: readonly Trial[],
  fullSize: Trial | undefined,
): Probing {
  const failures = failuresIn(subject, reading, trials);
  if (failures.length === 0) return { trials };
  const right = count(trials, (trial) => isResized(subject, trial) && isRight(trial, reading));
  const copesWithOtherSizes = failures.length / (failures.length + right) < FIXED_SIZE_SHARE;
  const isInDoubt = !fullSize || !isRight(fullSize, reading);
  const wrong = failures.find(({ outcome }) => outcome.kind === 'wrong');
  // One ground is enough to blame a wrong answer. A crash on a tiny input says less, and takes both.
  const isBlamed = wrong ? copesWithOtherSizes || isInDoubt : copesWithOtherSizes && isInDoubt;
  return isBlamed
    ? { trials, failure: wrong ?? failures[0] }
    : { trials, assumedSize: subject.puzzle.departsFrom(failures[0].trial.lines) };
}

async function probeTricky(subject: Subject, reading: Reading, soFar: Probing): Promise<Probing> {
  const trials = [...soFar.trials];
  for (const lines of subject.puzzle.generated('tricky', INPUTS.tricky)) {
    const trial = await subject.tryOn(lines, { mayBeOdd: true });
    if (!trial) continue;
    trials.push(trial);
    const failure = failuresIn(subject, reading, [trial]).at(0);
    if (failure) return { trials, failure };
  }
  return { ...soFar, trials };
}
