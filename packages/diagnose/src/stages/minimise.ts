/** From an input on which the program fails, to the smallest on which it fails in the same way. */
import type { Lines } from '@aoc/core/shrink';
import { failureLike, type Failure } from '../failure';
import { shrink, sizeOf } from '../shrink';
import { hasEnded } from '../subject';
import { smallInputs } from './climb';
import { givesAway } from './judge';
import type { Survey } from './survey';

export interface Shrunk extends Failure {
  readonly isTypical: boolean;
}

/** Shrinking has stalled unless it ends within a few bytes, or within a few lines of moderate length. */
const SMALL = { bytes: 80, lines: 5, bytesInLines: 300 };
/** Past this, an input is too large to take in. */
const LARGE = { bytes: 1000, lines: 40 };
/** Few of the tricky inputs are typical, and only those are run. */
const FRESH = { starts: 4, mostBytes: 2500, tricky: 200 };

const isSmall = (lines: Lines): boolean =>
  sizeOf(lines) <= (lines.length <= SMALL.lines ? SMALL.bytesInLines : SMALL.bytes);
export const isLarge = (lines: Lines): boolean => lines.length > LARGE.lines || sizeOf(lines) > LARGE.bytes;

async function shrinkFrom({ subject, reading }: Survey, start: Failure, mayBeOdd = false): Promise<Shrunk> {
  const { puzzle, settings } = subject;
  let failure = start;
  const holds = async (lines: Lines): Promise<boolean> => {
    const trial = await subject.tryOn(lines, { mayBeOdd });
    const alike = trial && failureLike(trial, reading, start);
    failure = alike ?? failure;
    return alike !== undefined;
  };
  const lines = await shrink(start.trial.lines, puzzle.moves, holds, settings.signal);
  return { ...failure, isTypical: (await puzzle.answers(lines)) !== undefined && puzzle.isTypical(lines) };
}

/**
 * The result is typical if any such input is found. Where shrinking stalls, or ends on an input that gives the
 * user's answer away, it starts afresh from small generated inputs. A day with a `summary` has no small ones.
 */
export async function minimise(survey: Survey, start: Failure): Promise<Shrunk> {
  const { subject, reading, own, steps, fullSize } = survey;
  const { puzzle, settings } = subject;
  const isUsable = (one: Shrunk): boolean => one.isTypical && !givesAway(one.trial, own);
  const size = ({ trial }: Shrunk): number => sizeOf(trial.lines);
  const isDone = (one: Shrunk): boolean =>
    isUsable(one) && (isSmall(one.trial.lines) || !!puzzle.shrinker?.summary);

  let best = await shrinkFrom(survey, start);
  let starts = 0;
  const tricky = isLarge(best.trial.lines) ? puzzle.generated('tricky', FRESH.tricky) : [];
  for (const kind of [tricky, ...smallInputs(puzzle, steps, fullSize)]) {
    for (const lines of kind) {
      if (settings.signal.aborted || starts === FRESH.starts || isDone(best)) break;
      if (isUsable(best) && sizeOf(lines) >= Math.max(FRESH.mostBytes, size(best))) break;
      const trial = await subject.tryOn(lines);
      if (trial && !hasEnded(trial)) break;
      const alike = trial && failureLike(trial, reading, start);
      if (!alike) continue;
      starts++;
      const shrunk = await shrinkFrom(survey, alike);
      if (isUsable(shrunk) === isUsable(best) ? size(shrunk) < size(best) : isUsable(shrunk)) best = shrunk;
    }
  }
  return best.isTypical ? best : shrinkFrom(survey, best, true);
}
