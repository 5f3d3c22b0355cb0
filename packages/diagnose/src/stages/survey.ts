/** Stage 1: the first runs, from tiny inputs up to one of full size. Nothing is known of the output yet. */
import { count, UsageError } from '@aoc/core';
import { counted } from '@aoc/core/explain';
import { failureOf, isRight } from '../outcome';
import type { Answers } from '../puzzle';
import { hasEnded, isWhole, type Subject, type Trial } from '../subject';
import { climb, describeStep, SLOW_MS, type Step } from './climb';
import { findAnswers } from './find-answers';

export interface OwnInput {
  readonly bytes: Uint8Array;
  readonly answers: Answers;
}

export interface Survey {
  readonly steps: readonly Step[];
  readonly own: Trial | undefined;
  /** The run on the user's input, or else on a generated one of full size. */
  readonly fullSize: Trial | undefined;
  /** The runs on generated inputs, but for `fullSize`. */
  readonly others: readonly Trial[];
}

/** Not every generated input is typical. */
const SEEDS_FOR_FULL_SIZE = 3;
/** Besides the run at full size, it takes so many whole ones to show where the answers stand. */
const MORE_WHOLE_RUNS = 2;
/** These keep clear of the climb's seeds, as some days' inputs are the same at every scale. */
const FIRST_SEED = { fullSize: 40, more: 50 };

export const trialsOf = ({ fullSize, others }: Survey): readonly Trial[] =>
  fullSize ? [fullSize, ...others] : others;

export async function survey(subject: Subject, ownInput: OwnInput | undefined): Promise<Survey> {
  const ownLines = ownInput && subject.puzzle.linesOf(ownInput.bytes);
  const steps = await climb(subject, ownLines);
  const small = steps.map(({ trial }) => trial);
  reportEarly(subject, steps);

  const own =
    ownInput && ownLines && Object.keys(ownInput.answers).length > 0
      ? await subject.put(ownLines, ownInput.answers, { source: ownInput.bytes, isPatient: true })
      : undefined;
  const fullSize = own ?? (await onGeneratedFullSize(subject));
  const copesOnlyAtFullSize = fullSize && isWhole(fullSize) && count(small, isWhole) < MORE_WHOLE_RUNS;
  const more = copesOnlyAtFullSize ? await moreOfFullSize(subject) : [];

  const result = { steps, own, fullSize, others: [...small, ...more] };
  const trials = trialsOf(result);
  if (subject.settings.signal.aborted && !trials.some(hasEnded))
    throw new UsageError('stopped before the first run had ended');
  if (trials.length === 0) throw new UsageError('this day has no generator, so name an input file');
  return result;
}

async function onGeneratedFullSize(subject: Subject): Promise<Trial | undefined> {
  for (const lines of subject.puzzle.generated(1, SEEDS_FOR_FULL_SIZE, FIRST_SEED.fullSize)) {
    const trial = await subject.tryOn(lines, { isPatient: true });
    if (trial) return trial;
  }
  return undefined;
}

async function moreOfFullSize(subject: Subject): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const lines of subject.puzzle.generated(1, MORE_WHOLE_RUNS, FIRST_SEED.more)) {
    const trial = await subject.tryOn(lines);
    if (trial) trials.push(trial);
    if (trial && !hasEnded(trial)) break;
  }
  return trials;
}

/** A program that has become slow will keep its user waiting at full size, so they hear what is known so far. */
function reportEarly({ puzzle, settings }: Subject, steps: readonly Step[]): void {
  const last = steps.at(-1);
  if (!last || settings.signal.aborted || (hasEnded(last.trial) && last.trial.ms < SLOW_MS)) return;
  const trials = steps.map(({ trial }) => trial);
  const reading = findAnswers(trials, puzzle.parts, settings);
  const wrong = steps.find(({ trial }) => failureOf(trial, reading)?.outcome.kind === 'wrong');
  const right = count(trials, (trial) => isRight(trial, reading));
  const sentences = [
    wrong && `So far, it differs from us on an input with ${describeStep(wrong)}.`,
    !wrong && right > 0 && `So far, it is right on ${counted(right, 'generated input')}.`,
    `It ${hasEnded(last.trial) ? 'took over a second on' : 'did not finish'} an input with ${describeStep(last)}.`,
    'Trying the full size.',
  ];
  settings.onFinding?.(sentences.filter(Boolean).join(' '));
}
