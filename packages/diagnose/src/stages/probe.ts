/** Stage 2: tries generated inputs until one proves a fault, or the program has been right for long enough. */
import type { Part } from '@aoc/core';
import type { Lines } from '@aoc/core/shrink';
import { isRight, outcomeOf } from '../reading/outcome';
import { failureOf, type Failure } from '../failure';
import { hasEnded, type Trial } from '../subject';
import { smallInputs } from './climb';
import type { Survey } from './survey';

const INPUTS = { fullSize: 12, more: 60, rare: 3, tricky: 150 };
/** These keep clear of the other stages' seeds. */
const FIRST_SEED = { fullSize: 2, more: 1000 };

/** A failure counts on an input of real size. On a smaller one, it counts only for a part that never finished that size. */
export function isProof(survey: Survey, { trial, part, outcome }: Failure): boolean {
  const { subject, reading, own, fullSize } = survey;
  if (trial === own || subject.puzzle.isLikeReal(trial.lines)) return true;
  const isFinished = (one: Part): unknown =>
    fullSize && outcomeOf(fullSize, one, reading).kind !== 'unfinished';
  // If a part that copes with the real size fails here too, the program takes that size for granted.
  if (failureOf(trial, reading, reading.parts.filter(isFinished))) return false;
  // A crash says less. Without a generator, the input is a cut of the user's, and may not be valid.
  const copes = subject.puzzle.generator && subject.trials.some((one) => isRight(one, reading, [part]));
  return outcome.kind === 'wrong' || Boolean(copes);
}

export async function probe(survey: Survey): Promise<Failure | undefined> {
  const { subject, reading, fullSize, steps } = survey;
  const { puzzle, settings, trials } = subject;
  const failures = (some: Trial[] = [fullSize ?? [], trials].flat()): Failure[] =>
    some.flatMap((trial) => failureOf(trial, reading) ?? []);
  const proof = (some?: Trial[]): Failure | undefined => failures(some).find((one) => isProof(survey, one));
  const tryInTurn = (...kinds: Iterable<Lines>[]): Promise<void> =>
    subject.tryInTurn(proof() ? [] : kinds, (trial) => proof([trial]));

  const finishes = fullSize !== undefined && hasEnded(fullSize);
  const large = [puzzle.generated(1, INPUTS.fullSize, FIRST_SEED.fullSize), ...puzzle.rare(INPUTS.rare)];
  await tryInTurn(...(finishes ? large : []), ...smallInputs(puzzle, steps, fullSize));
  // A failure on a small input is a reason to look harder for one at real size.
  if (finishes && failures().length > 0) await tryInTurn(puzzle.generated(1, INPUTS.more, FIRST_SEED.more));
  if (!settings.tricky) return proof();

  let failure = proof() ?? failures().at(0);
  for (const lines of puzzle.generated('tricky', INPUTS.tricky)) {
    if (failure) break;
    const trial = await subject.tryOn(lines, { mayBeOdd: true });
    failure = trial && failureOf(trial, reading);
  }
  return failure;
}
