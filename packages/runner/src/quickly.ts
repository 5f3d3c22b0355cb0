import { runInNewContext } from 'node:vm';
import type { Entry } from '@aoc/calendar/engine';
import { isInputError, isUsageError } from '@aoc/core';
import { runDay, type Result } from '@aoc/core/run';
import { factsOf } from './facts';
import type { Solved, SolveOptions } from './solve';

const MOST_MS = 250;

/**
 * A shortcut for our own days, which on a real input end sooner than a process starts. They have no effects, so
 * a run that takes longer, or fails, can be broken off and done again apart. `vm` is here for its timeout alone.
 */
export async function solveQuickly(
  day: Entry,
  input: Uint8Array,
  { part, params, limit }: SolveOptions,
): Promise<Solved | undefined> {
  const { default: solver } = await day.solver();
  const run = (): Result => runDay(solver, input, { part, params });
  try {
    const timeout = Math.ceil(Math.min(MOST_MS, limit?.leftMs ?? Infinity));
    return { facts: factsOf(solver), result: runInNewContext('run()', { run }, { timeout }), cutOffs: {} };
  } catch (error) {
    if (isInputError(error) || isUsageError(error)) throw error;
    return undefined;
  }
}
