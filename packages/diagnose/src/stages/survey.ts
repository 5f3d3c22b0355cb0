/** Stage 1: the first runs, from tiny inputs up to one of full size. They show where the answers stand. */
import { count, minBy, UsageError } from '@aoc/core';
import { counted } from '@aoc/core/explain';
import { failureOf } from '../failure';
import { isWhole } from '../program';
import type { Answers } from '../puzzle';
import { findAnswers, type Reading } from '../reading/find-answers';
import { noAnswerError } from '../reading/no-answer';
import { answerIn, isRight } from '../reading/outcome';
import { hasEnded, type Subject, type Trial } from '../subject';
import { climb, describeStep, SLOW_MS, smallInputs, type Step } from './climb';

export interface OwnInput {
  readonly bytes: Uint8Array;
  readonly answers: Answers;
}

export interface Survey {
  readonly subject: Subject;
  readonly steps: readonly Step[];
  readonly own: Trial | undefined;
  /** The run on the user's input, or else on a generated one of full size. */
  readonly fullSize: Trial | undefined;
  readonly reading: Reading;
}

/** Not every generated input is typical. */
const SEEDS_FOR_FULL_SIZE = 3;
/** Besides the run at full size, it takes so many whole ones to show where the answers stand. */
const MORE_WHOLE_RUNS = 2;
/** These keep clear of the climb's seeds, as some days' inputs are the same at every scale. */
const FIRST_SEED = { fullSize: 40, more: 50 };

/** Reads all the runs so far, led by the one of full size. */
export function readRuns({ trials, puzzle, settings }: Subject, fullSize?: Trial, again?: Trial[]): Reading {
  const rest = trials.filter((trial) => trial !== fullSize && trial !== again?.[1]).reverse();
  const runs = again?.map(({ run }) => run);
  return findAnswers(fullSize ? [fullSize, ...rest] : rest, puzzle.parts, settings, runs);
}

export async function survey(subject: Subject, ownInput: OwnInput | undefined): Promise<Survey> {
  const ownLines = ownInput && subject.puzzle.linesOf(ownInput.bytes);
  const steps = await climb(subject, ownLines);
  reportEarly(subject, steps);

  const own =
    ownInput && ownLines && Object.keys(ownInput.answers).length > 0
      ? await subject.put(ownLines, ownInput.answers, { source: ownInput.bytes, isPatient: true })
      : undefined;
  const fullSize = own ?? (await onGeneratedFullSize(subject));
  const { puzzle, trials, settings } = subject;
  if (settings.signal.aborted && !trials.some(hasEnded))
    throw new UsageError('stopped before the first run had ended');
  if (trials.length === 0) throw new UsageError('this day has no generator, so name an input file');
  if (fullSize && isWhole(fullSize.run)) await addWholeRuns(subject, fullSize);

  const again = await runAgain(subject, fullSize);
  let reading = readRuns(subject, fullSize, again);
  if (reading.isAssumed) {
    // A faulty program is right on some small inputs, which shows the part that it means.
    await subject.tryInTurn(smallInputs(puzzle, steps, fullSize));
    reading = readRuns(subject, fullSize, again);
  }
  if (reading.parts.length === 0) throw noAnswerError((fullSize ?? trials[0]).run, reading, settings);
  const [first, second] = (again ?? []).map((trial) =>
    reading.parts.map((part) => answerIn(trial, part, reading)?.value ?? 'nothing').join(' and '),
  );
  const unsteady = `the program answers differently on the same input: first ${first}, then ${second}`;
  if (first !== second) throw new UsageError(`${unsteady}. If that is not its answer, use --answer`);
  return { subject, steps, own, fullSize, reading };
}

async function onGeneratedFullSize(subject: Subject): Promise<Trial | undefined> {
  for (const lines of subject.puzzle.generated(1, SEEDS_FOR_FULL_SIZE, FIRST_SEED.fullSize)) {
    const trial = await subject.tryOn(lines, { isPatient: true });
    if (trial) return trial;
  }
  return undefined;
}

/** Small inputs have short answers, and a program may not cope with them at all. */
async function addWholeRuns(subject: Subject, fullSize: Trial): Promise<void> {
  if (fullSize.ms > SLOW_MS && count(subject.trials, ({ run }) => isWhole(run)) > MORE_WHOLE_RUNS) return;
  for (const lines of subject.puzzle.generated(1, MORE_WHOLE_RUNS, FIRST_SEED.more))
    if ((await subject.tryOn(lines))?.run.ending === 'timeout') return;
}

/** Two runs on one input. What differs between them, such as a time, is no answer. */
async function runAgain(subject: Subject, fullSize: Trial | undefined): Promise<Trial[] | undefined> {
  const ended = subject.trials.filter(hasEnded);
  if (ended.length === 0) return undefined;
  const first = minBy(ended, (trial) => (trial === fullSize && trial.ms < SLOW_MS ? -1 : trial.ms));
  const second = await subject.put(first.lines, first.expected, { source: first.source });
  return hasEnded(second) ? [first, second] : undefined;
}

/** A program that has become slow will keep its user waiting at full size, so they hear what is known so far. */
function reportEarly(subject: Subject, steps: readonly Step[]): void {
  const [{ settings, trials }, last] = [subject, steps.at(-1)];
  if (!last || settings.signal.aborted || (hasEnded(last.trial) && last.trial.ms < SLOW_MS)) return;
  const reading = readRuns(subject);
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
