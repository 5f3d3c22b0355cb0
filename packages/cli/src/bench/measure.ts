/** Times one day on one input: warm with tinybench, cold in fresh processes. */
import { on } from 'node:events';
import { originalOf, type Entry } from '@aoc/calendar/engine';
import { Input, type AnyDay } from '@aoc/core';
import { judge, mismatches, type Expectation } from '@aoc/core/case';
import {
  parseInput,
  partKey,
  partsOf,
  plainAnswer,
  runDayAsync,
  runPartAsync,
  type Result,
} from '@aoc/core/run';
import { Bench } from 'tinybench';
import type { Context } from '../context';
import { startWorker, type Job, type Report } from '../worker';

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

export async function measure(context: Context, day: Entry, subject: Subject): Promise<Measurement> {
  const { default: solver } = await day.solver();
  const job = { input: subject.bytes, params: subject.expected.params };
  const first = await runDayAsync(solver, job.input, job);
  await expectRight(context, day, subject, first);

  const colds: ColdRun[] = [];
  while (colds.length < COLD_RUNS) colds.push(await coldRun(context, day, job));
  for (const { result } of colds)
    for (const key of ['part1', 'part2'] as const) expectSame(first, key, result[key]);

  const timings = (await warmBench(solver, job, first).run()).map(({ name, result }): [string, Timing] => {
    if (result.state !== 'completed') throw new Error(`the timing of ${name} ended as ${result.state}`);
    const cold = median(colds.map((run) => run.result.ms[name as Phase] ?? 0));
    return [name, { warm: result.latency.p50, spread: result.latency.mad, cold }];
  });
  return {
    ms: Object.fromEntries(timings),
    peakMegabytes: Math.max(...colds.map((run) => run.peakMegabytes)),
  };
}

async function expectRight(
  context: Context,
  day: Entry,
  { bytes, expected }: Subject,
  result: Result,
): Promise<void> {
  const [fault] = mismatches(result, expected.guessed ? {} : expected).filter(
    ({ isUnsolved, isUnread }) => !isUnsolved && !isUnread,
  );
  if (fault) throw new WrongAnswer(`${fault.what}: expected ${fault.expected}, got ${fault.actual}`);
  const original = await originalOf(context.days, day)?.solver();
  const right = original && (await runDayAsync(original.default, bytes, { params: expected.params }));
  for (const part of [1, 2] as const) {
    const [ours, theirs] = [plainAnswer(result, part), right && plainAnswer(right, part)];
    if (ours && theirs && ours !== theirs) throw new WrongAnswer(`part ${part} is ${judge(ours, theirs)}`);
  }
}

function expectSame(first: Result, key: 'part1' | 'part2', answer: string | null | undefined): void {
  if (answer !== first[key]) throw new WrongAnswer(`${key} gave ${first[key]}, and then ${answer}`);
}

function warmBench(solver: AnyDay, { input, params: given }: Job, first: Result): Bench {
  const parse = (): unknown => parseInput(solver, new Input(input));
  const bench = new Bench(WARM).add('parse', parse, { async: false });
  let model = parse();
  const beforeEach = (): void => {
    if (!solver.pure) model = parse();
  };
  for (const part of partsOf(solver).filter((one) => first.reasons?.[partKey(one)]?.code !== 'unsolved')) {
    const task = async (): Promise<void> => {
      const outcome = await runPartAsync(solver, part, model, given);
      expectSame(first, partKey(part), typeof outcome === 'string' ? outcome : null);
    };
    bench.add(partKey(part), task, { async: true, beforeEach });
  }
  return bench;
}

type ColdRun = Extract<Report, { kind: 'done' }>;

async function coldRun(context: Context, day: Entry, job: Job): Promise<ColdRun> {
  const worker = startWorker(context, day);
  try {
    for await (const [report] of on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[Report]>) {
      if (report.kind === 'ready') worker.send(job);
      if (report.kind === 'done') return report;
      if (report.kind === 'failed') throw new Error(`a cold run failed:\n${report.stack}`);
    }
    throw new Error('a cold run ended without its answers');
  } finally {
    worker.kill();
  }
}
