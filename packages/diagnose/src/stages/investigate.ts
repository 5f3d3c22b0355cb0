/** Stage 3: shrinks the failure that was found, and looks into its cause. */
import { failureLike, failureOf, type Failure } from '../failure';
import { crashOf, lastWordsOf } from '../program';
import { noAnswerError } from '../reading/no-answer';
import { isRight } from '../reading/outcome';
import type { Trial } from '../subject';
import { causeInInput, causeInSaving } from './causes';
import { SLOW_MS } from './climb';
import { givesAway, type Difference, type Evidence } from './judge';
import { isLarge, minimise, type Shrunk } from './minimise';
import { isProof } from './probe';
import { readRuns, type Survey } from './survey';

export async function investigate(given: Survey, found: Failure): Promise<Evidence> {
  const { subject, steps, reading, fullSize } = given;
  // Shrinking takes hundreds of runs, so a slow program's starts from a small input that fails alike, if there is one.
  const quick = found.trial.ms > SLOW_MS ? steps : [];
  const start = quick.map(({ trial }) => failureLike(trial, reading, found)).find(Boolean) ?? found;
  const shrunk = await minimise(given, start);

  // A crash is shrunk even while nothing is known of the output. The runs that got through then show the answers.
  const isUnread = !reading.layout[1] && !reading.layout[2];
  const reread = isUnread ? readRuns(subject, fullSize) : reading;
  const crash = isUnread ? failureOf(shrunk.trial, reread) : undefined;
  const [survey, failure] =
    crash?.outcome.kind === 'fails' ? [{ ...given, reading: reread }, crash] : [given, shrunk];

  const saving = await causeInSaving(survey, failure);
  if (!saving && isUnread && subject.trials.every(({ run }) => crashOf(run) && !run.answers))
    throw noAnswerError(failure.trial.run, reading, subject.settings);
  const remark = saving ?? (await causeInInput(survey, failure)) ?? remarkOnSize(survey, failure);
  const isTypical = shrunk.isTypical && isProof(given, found);
  return { ...survey, remark, difference: differenceOf(survey, start.trial, { ...failure, isTypical }) };
}

function remarkOnSize({ subject, reading }: Survey, { trial, part }: Failure): string | undefined {
  const { puzzle, settings, trials } = subject;
  if (isLarge(trial.lines) && !settings.keepSize && !settings.signal.aborted)
    return 'This input could not be made small, and no small generated one was found that fails in the same way.';
  const realSize = puzzle.departsFrom(trial.lines);
  const right = trials.filter((one) => isRight(one, reading, [part]));
  if (!realSize || right.length === 0 || right.some(({ lines }) => puzzle.departsFrom(lines)))
    return undefined;
  return `It was right only on inputs of the real size, ${realSize}. --keep-size keeps that size while shrinking.`;
}

function differenceOf({ subject, reading, own }: Survey, start: Trial, shrunk: Shrunk): Difference {
  const { trial, part, outcome, isTypical } = shrunk;
  const isSecret = givesAway(trial, own);
  const failing = reading.parts.filter((one) => failureOf(trial, reading, [one])?.outcome.kind === 'fails');
  return {
    part,
    text: subject.save(trial.lines),
    answers: trial.expected,
    ...(outcome.kind === 'wrong'
      ? { actual: outcome.found.value }
      : { failure: outcome.how, lastWords: lastWordsOf(trial.run), failsAsWhole: failing.length > 1 }),
    lineCounts: [start.lines.length, trial.lines.length],
    isTypical,
    summary: isTypical && !isSecret ? subject.puzzle.shrinker?.summary?.(trial.lines) : undefined,
    givesAway: isSecret,
  };
}

/**
 * A program that is right on the user's input and never ends on another may have something of theirs written in.
 * A hang alone is no fault, so it counts only if an experiment shows its cause.
 */
export async function investigateHang(survey: Survey): Promise<Evidence> {
  const [{ reading, own }, { puzzle, trials }] = [survey, survey.subject];
  const trial = trials.find(({ run, lines }) => run.ending === 'timeout' && puzzle.isLikeReal(lines));
  const part = trial && reading.parts.find((one) => !isRight(trial, reading, [one]));
  if (!part || !own || !isRight(own, reading)) return survey;
  const outcome = { kind: 'fails', how: 'does not finish in time' } as const;
  const hang: Shrunk = { trial, part, outcome, isTypical: true };
  const remark = await causeInInput(survey, hang);
  return remark === undefined ? survey : { ...survey, remark, difference: differenceOf(survey, trial, hang) };
}
