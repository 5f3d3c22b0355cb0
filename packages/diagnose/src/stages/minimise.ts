/** From an input on which the program fails, to the smallest on which it fails in the same way. */
import type { Lines } from '@aoc/core/shrink';
import { failureLike, type Failure } from '../outcome';
import { shrink, sizeOf } from '../shrink';
import { hasEnded, type Subject, type Trial } from '../subject';
import type { Reading } from './find-answers';

export interface Shrunk {
  readonly failure: Failure;
  readonly isTypical: boolean;
  /** The runs on the way that ended, and did not fail in that way. */
  readonly others: readonly Trial[];
}

/** Shrinking has stalled unless it ends within a few bytes, or within a few lines of moderate length. */
const SMALL = { bytes: 80, lines: 5, bytesInLines: 300 };
const FRESH_STARTS = 4;
const LARGEST_FRESH_START = 2500;

function isSmall(lines: Lines): boolean {
  return sizeOf(lines) <= (lines.length <= SMALL.lines ? SMALL.bytesInLines : SMALL.bytes);
}

async function shrinkFrom(
  subject: Subject,
  reading: Reading,
  start: Failure,
  mayBeOdd: boolean,
): Promise<Shrunk> {
  const { puzzle, settings } = subject;
  const others: Trial[] = [];
  let failure = start;
  const holds = async (lines: Lines): Promise<boolean> => {
    const trial = await subject.tryOn(lines, { mayBeOdd });
    const alike = trial && failureLike(trial, reading, start);
    if (trial && !alike && hasEnded(trial)) others.push(trial);
    failure = alike ?? failure;
    return alike !== undefined;
  };
  await shrink(start.trial.lines, puzzle.moves, holds, settings.signal);
  const { lines } = failure.trial;
  return {
    failure,
    others,
    isTypical: (await puzzle.answers(lines)) !== undefined && puzzle.isTypical(lines),
  };
}

/**
 * The result is typical if any such input is found. Where shrinking stalls, or ends on an input that
 * `isSecret`, it starts afresh from `fresh` inputs.
 */
export async function minimise(
  subject: Subject,
  reading: Reading,
  start: Failure,
  fresh: readonly Iterable<Lines>[],
  isSecret: (failure: Failure) => boolean,
): Promise<Shrunk> {
  const isUsable = ({ failure, isTypical }: Shrunk): boolean => isTypical && !isSecret(failure);
  const size = ({ failure }: Shrunk): number => sizeOf(failure.trial.lines);
  const isBetter = (a: Shrunk, b: Shrunk): boolean =>
    isUsable(a) === isUsable(b) ? size(a) < size(b) : isUsable(a);

  let best = await shrinkFrom(subject, reading, start, false);
  const others = [...best.others];
  let starts = 0;
  for (const kind of fresh) {
    for (const lines of kind) {
      if (
        subject.settings.signal.aborted ||
        starts === FRESH_STARTS ||
        (isUsable(best) && isSmall(best.failure.trial.lines))
      )
        break;
      if (isUsable(best) && sizeOf(lines) >= Math.max(LARGEST_FRESH_START, size(best))) break;
      const trial = await subject.tryOn(lines);
      if (trial && !hasEnded(trial)) break;
      const alike = trial && failureLike(trial, reading, start);
      if (!alike) continue;
      starts++;
      const shrunk = await shrinkFrom(subject, reading, alike, false);
      others.push(...shrunk.others);
      if (isBetter(shrunk, best)) best = shrunk;
    }
  }
  if (!best.isTypical) best = await shrinkFrom(subject, reading, best.failure, true);
  return { ...best, others: [...others, ...best.others] };
}
