import { Input, type AnyDay, type Part } from '@aoc/core';
import { parseInput, runPartAsync, type GivenParams } from '@aoc/core/run';
import { Bench } from 'tinybench';

export interface WarmJob {
  readonly input: Uint8Array;
  readonly params?: GivenParams;
  /** Without one, it is parsing that is timed. */
  readonly part?: Part;
  /** The fewest runs before the timing, and in it. A quick phase gets many more. */
  readonly warmups: number;
  readonly runs: number;
}

export interface WarmTiming {
  readonly warm: number;
  /** The median distance of a warm run from the median. */
  readonly spread: number;
  /** The different answers that the runs gave. */
  readonly answers: (string | null)[];
}

const LEAST_MS = 120;

export async function timeWarm(
  solver: AnyDay,
  { input, params, part, warmups, runs }: WarmJob,
): Promise<WarmTiming> {
  const bench = new Bench({
    warmup: warmups > 0,
    warmupTime: LEAST_MS,
    warmupIterations: warmups,
    time: LEAST_MS,
    iterations: runs,
    throws: true,
  });
  const parse = (): unknown => parseInput(solver, new Input(input));
  const answers = new Set<string | null>();
  if (part === undefined) bench.add('parse', parse, { async: false });
  else {
    let model: unknown;
    const beforeEach = (): void => {
      if (!solver.pure || model === undefined) model = parse();
    };
    const solve = async (): Promise<void> => {
      const outcome = await runPartAsync(solver, part, model, params);
      answers.add(typeof outcome === 'string' ? outcome : null);
    };
    bench.add('part', solve, { async: true, beforeEach });
  }
  const [{ result }] = await bench.run();
  if (result.state !== 'completed') throw new Error(`the timing ended as ${result.state}`);
  return { warm: result.latency.p50, spread: result.latency.mad, answers: [...answers].slice(0, 2) };
}
