/** Times one day on one input: warm with tinybench, cold in fresh processes. */
import { spawnSync } from 'node:child_process';
import { Input, type Day } from '@aoc/core';
import { mismatches, type Expectation } from '@aoc/core/case';
import { parseInput, partKey, partsOf, resolveParams, runDay, runPart, type Result } from '@aoc/core/run';
import { Bench } from 'tinybench';
import type { Host } from '../host';
import type { ColdRun } from './cold';

export const PHASES = ['parse', 'part1', 'part2'] as const;
type Phase = (typeof PHASES)[number];

export interface Subject {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly expected: Expectation;
}

export interface Timing {
  readonly warm: number;
  /** The median distance of a warm run from the median. */
  readonly spread: number;
  readonly cold: number;
}

export interface Measurement {
  readonly ms: Partial<Record<Phase, Timing>>;
  readonly peakMegabytes: number;
}

/** The answers being timed are wrong or unsteady. */
export class WrongAnswer extends Error {}

const WARM = { warmupTime: 120, warmupIterations: 2, time: 120, iterations: 5, throws: true };
const COLD_RUNS = 3;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function measure(
  host: Host,
  name: string,
  day: Day,
  { bytes, expected }: Subject,
): Promise<Measurement> {
  const first = runDay(day, bytes, { params: expected.params });
  const [fault] = mismatches(first, expected);
  if (fault) throw new WrongAnswer(`${fault.what}: expected ${fault.expected}, got ${fault.actual}`);
  const expectSame = (key: Phase, answer: string | null | undefined): void => {
    if (key !== 'parse' && answer !== first[key])
      throw new WrongAnswer(`${key} gave ${first[key]}, and then ${answer}`);
  };

  const command = [
    await host.locate('cli', 'bench/cold'),
    await host.locate(name, 'index'),
    JSON.stringify(expected.params ?? {}),
  ];
  const colds = Array.from({ length: COLD_RUNS }, () => coldRun(command, bytes));
  for (const { result } of colds)
    for (const phase of ['part1', 'part2'] as const) expectSame(phase, result[phase]);

  const params = resolveParams(day, expected.params);
  const model = parseInput(day, new Input(bytes));
  const bench = new Bench(WARM).add('parse', () => parseInput(day, new Input(bytes)), { async: false });
  for (const part of partsOf(day)) {
    const task = (): void => {
      const outcome = runPart(day, part, model, params);
      expectSame(partKey(part), typeof outcome === 'string' ? outcome : null);
    };
    bench.add(partKey(part), task, { async: false });
  }

  const timings = bench.runSync().map(({ name: phase, result }): [string, Timing] => {
    if (result.state !== 'completed') throw new Error(`the timing of ${phase} ended as ${result.state}`);
    const cold = median(colds.map((run) => run.result.ms[phase as keyof Result['ms']] ?? 0));
    return [phase, { warm: result.latency.p50, spread: result.latency.mad, cold }];
  });
  return {
    ms: Object.fromEntries(timings),
    peakMegabytes: Math.max(...colds.map((run) => run.peakMegabytes)),
  };
}

function coldRun(command: readonly string[], input: Uint8Array): ColdRun {
  const { status, output, stderr } = spawnSync(process.execPath, command, {
    input,
    stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`a cold run failed:\n${String(stderr)}`);
  return JSON.parse(String(output[3])) as ColdRun;
}
