/** Stage 4: shrinks the failure that was found, and looks into its cause. */
import { noAnswerError } from '../no-answer';
import { failureLike, failureOf, isRight, judgedParts, outcomeOf, type Failure } from '../outcome';
import { crashOf, lastWordsOf } from '../program';
import type { Subject, Trial } from '../subject';
import { blameOnSaving, doubtAboutSize, whatMatters } from './causes';
import { SLOW_MS } from './climb';
import { findAnswers, isUnread, type Reading } from './find-answers';
import { givesAway, type Difference, type Evidence } from './judge';
import { minimise, type Shrunk } from './minimise';
import { smallInputs } from './probe';

type Findings = Pick<Evidence, 'reading' | 'difference' | 'cause'>;

export async function investigate(subject: Subject, evidence: Evidence): Promise<Findings> {
  const { own, fullSize, probing } = evidence;
  if (!probing.failure) return { reading: evidence.reading, ...(await investigateHang(subject, evidence)) };

  const start = quickStart(probing.failure, evidence);
  const fresh = smallInputs(subject, evidence);
  const shrunk = await minimise(subject, evidence.reading, start, fresh, (one) => givesAway(one, own));
  const earlier = fullSize ? [fullSize, ...probing.trials] : probing.trials;
  const { reading, failure } = readAgain(subject, evidence.reading, shrunk);

  const saving = await blameOnSaving(subject, reading, failure);
  if (saving === undefined && ![...earlier, ...shrunk.others].some(mayHaveAnswered))
    throw noAnswerError(failure.trial, reading, subject.settings);
  const passing = own && isRight(own, reading) ? own.lines : undefined;
  const cause =
    saving ??
    (await whatMatters(subject, reading, failure, passing)) ??
    (await doubtAboutSize(subject, reading, start, { ...shrunk, failure }, earlier));
  return { reading, cause, difference: differenceOf(subject, reading, start, { ...shrunk, failure }, own) };
}

/** Shrinking takes hundreds of runs, so a slow program's starts from a small input that fails alike, if there is one. */
function quickStart(found: Failure, { steps, reading }: Evidence): Failure {
  if (found.trial.ms <= SLOW_MS) return found;
  return steps.map(({ trial }) => failureLike(trial, reading, found)).find(Boolean) ?? found;
}

/** A crash is shrunk even while nothing is known of the output. The runs that got through then show the answers. */
function readAgain(
  { puzzle, settings }: Subject,
  reading: Reading,
  { failure, others }: Shrunk,
): { reading: Reading; failure: Failure } {
  if (!isUnread(reading)) return { reading, failure };
  const better = findAnswers([...others, failure.trial], puzzle.parts, settings);
  const settled = failureOf(failure.trial, better);
  return settled?.outcome.kind === 'fails' ? { reading: better, failure: settled } : { reading, failure };
}

function mayHaveAnswered({ run, output }: Trial): boolean {
  const hasPrinted = output.plain.length > 0 || output[1].length > 0;
  return hasPrinted || run.answers !== undefined || crashOf(run) === undefined;
}

function differenceOf(
  subject: Subject,
  reading: Reading,
  start: Failure,
  { failure, isTypical }: Shrunk,
  own: Trial | undefined,
): Difference {
  const { trial, part, outcome } = failure;
  const failing = judgedParts(trial, reading).filter(
    (one) => outcomeOf(trial, one, reading).kind === 'fails',
  );
  return {
    part,
    text: subject.save(trial.lines),
    answers: trial.expected,
    ...(outcome.kind === 'wrong'
      ? { actual: outcome.found.value }
      : { failure: outcome.how, lastWords: lastWordsOf(trial.run), failsAsWhole: failing.length > 1 }),
    lineCounts: [start.trial.lines.length, trial.lines.length],
    isTypical,
    summary: isTypical ? subject.puzzle.shrinker?.summary?.(trial.lines) : undefined,
    givesAway: givesAway(failure, own),
  };
}

/**
 * A program that is right on the user's input and never ends on another may have something of theirs written in.
 * A hang alone is no fault, so it counts only if an experiment shows its cause.
 */
async function investigateHang(
  subject: Subject,
  { reading, own, probing }: Evidence,
): Promise<Omit<Findings, 'reading'>> {
  const trial = probing.trials.find(({ run }) => run.ending === 'timeout');
  if (!trial || !own || !isRight(own, reading)) return {};
  const part = reading.parts.find((one) => !isRight(trial, reading, [one]));
  const cause = part && (await whatMatters(subject, reading, { trial, part }, own.lines));
  if (!part || cause === undefined) return {};
  // One timeout may be the machine's doing.
  if ((await subject.put(trial.lines, trial.expected)).run.ending !== 'timeout') return {};
  const failure: Failure = { trial, part, outcome: { kind: 'fails', how: 'does not finish in time' } };
  const unshrunk = { failure, isTypical: true, others: [] };
  return { cause, difference: differenceOf(subject, reading, failure, unshrunk, own) };
}
