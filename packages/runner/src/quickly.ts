import type { Entry } from '@aoc/calendar/engine';
import { runDay, shareOfWork } from '@aoc/core/run';
import { factsOf } from './facts';
import type { Solved, SolveOptions } from './solve';

/** Twice the size of the largest real inputs. */
const MOST_BYTES = 64 << 10;
/** About a tenth of a second. */
const WORK_SHARE = 100n;

/**
 * A shortcut for our own days, which on a real input end sooner than a process starts. Those that can take long
 * on a small input count their steps, so they get a share of their budget, and past that are run apart after all.
 */
export async function solveQuickly(
  day: Entry,
  input: Uint8Array,
  { part, params = {}, limit }: SolveOptions,
): Promise<Solved | undefined> {
  if (input.length > MOST_BYTES || 'work' in params || limit) return undefined;
  const { default: solver } = await day.solver();
  const result = runDay(solver, input, { part, params: { ...params, ...shareOfWork(solver, WORK_SHARE) } });
  const isCutShort = Object.values(result.reasons ?? {}).some(({ code }) => code === 'limit');
  return isCutShort ? undefined : { facts: factsOf(solver), result, cutOffs: {} };
}
