/** Times one day on one input: cold in fresh processes, and warm in the first of them. */
import type { Entry } from '@aoc/calendar/engine';
import type { Part } from '@aoc/core';
import { isGuessed, judge, mismatches, type Expectation } from '@aoc/core/case';
import { partKey, plainAnswer, type PartKey, type Result } from '@aoc/core/run';
import { median, type Measurement, type Phase, type Timing } from './figures';
import { TimeLimit } from './limits';
import { Runner, type Setup } from './runner';
import { solve, type Solved, type SolveOptions } from './solve';

export interface MeasureOptions extends SolveOptions {
  readonly expected: Expectation;
  /** For a variant: what its original gave. */
  readonly original?: Result;
}

/** The answers being timed are wrong or unsteady. */
export class WrongAnswer extends Error {}

/** A phase that is quicker than this gets all its runs. */
const QUICK_MS = 300;
const [COLD_RUNS, WARMUPS, WARM_RUNS] = [3, 2, 5];
/** A slower phase is run warm as often as fits into this, but at least once. */
const WARM_MS = 3000;

export async function measure(
  setup: Setup,
  day: Entry,
  input: Uint8Array,
  options: MeasureOptions,
): Promise<Measurement & { result: Result }> {
  const colds: { result: Result; peak: number }[] = [];
  async function afterColdRun<T>(go: (runner: Runner, solved: Solved) => Promise<T> | T): Promise<T> {
    const runner = new Runner({ ...setup, trustsOurDays: false });
    try {
      const solved = await solve(runner, day, input, options);
      colds.push({ result: solved.result, peak: await runner.call('loading', 'peakMegabytes', []) });
      return await go(runner, solved);
    } finally {
      await runner.close();
    }
  }

  const [first, warm] = await afterColdRun(async (runner, solved) => {
    expectRight(day, solved, options);
    return [solved, await warmTimes(runner, day, input, solved, options)] as const;
  });
  const cutParts = Object.keys(first.cutOffs) as PartKey[];
  const isQuick = cutParts.length === 0 && Object.values(first.result.ms).every((ms) => ms < QUICK_MS);
  while (isQuick && colds.length < COLD_RUNS)
    await afterColdRun((_, { result }) => {
      for (const key of ['part1', 'part2'] as const) expectSame(first.result, key, result[key]);
    });

  const coldOf = (phase: Phase): number => median(colds.map(({ result }) => result.ms[phase] ?? 0));
  const reasons = Object.fromEntries(cutParts.map((key) => [key, first.result.reasons?.[key]]));
  return {
    result: first.result,
    ms: Object.fromEntries([...warm].map(([phase, timing]) => [phase, { ...timing, cold: coldOf(phase) }])),
    ...(cutParts.length > 0 && { reasons }),
    peakMegabytes: Math.max(...colds.map(({ peak }) => peak)),
  };
}

async function warmTimes(
  runner: Runner,
  { name }: Entry,
  input: Uint8Array,
  { facts, result, cutOffs }: Solved,
  { params, limit, audience }: SolveOptions,
): Promise<Map<Phase, Omit<Timing, 'cold'>>> {
  const hasEnded = (key: PartKey): boolean => key in result && !cutOffs[key];
  const parts = facts.parts.filter(
    (part) => hasEnded(partKey(part)) && result.reasons?.[partKey(part)]?.code !== 'unsolved',
  );
  const phases: (Part | undefined)[] = hasEnded('part1') || hasEnded('part2') ? [undefined, ...parts] : [];
  const times = new Map<Phase, Omit<Timing, 'cold'>>();
  for (const part of phases) {
    // A part's model is parsed anew for each run.
    const ms = result.ms.parse + ((part && result.ms[partKey(part)]) ?? 0);
    const runs = Math.min(WARM_RUNS, Math.max(1, Math.floor(WARM_MS / ms)));
    const job = { input, params, part, warmups: ms < QUICK_MS ? WARMUPS : 0, runs };
    // For a day that gets stuck only when it is run again.
    const generous = limit && new TimeLimit(Math.ceil((limit.seconds + 1) * (WARMUPS + WARM_RUNS)), 'each');
    const step = part ? (`part ${part}` as const) : 'parsing';
    const { answers, ...timing } = await runner.call(step, 'time', [name, job], {
      limit: generous,
      audience,
    });
    if (part) for (const answer of answers) expectSame(result, partKey(part), answer);
    times.set(part ? partKey(part) : 'parse', timing);
  }
  return times;
}

function expectSame(first: Result, key: PartKey, answer: string | null | undefined): void {
  if (answer !== first[key]) throw new WrongAnswer(`${key} gave ${first[key]}, and then ${answer}`);
}

function expectRight(
  { variant }: Entry,
  { result, cutOffs }: Solved,
  { expected, original }: MeasureOptions,
): void {
  for (const part of [1, 2] as const) {
    const key = partKey(part);
    const code = result.reasons?.[key]?.code;
    const isKnown = key in expected && !isGuessed(expected, key);
    if (!(key in result) || cutOffs[key] || code === 'unsolved' || (code === 'limit' && !isKnown)) continue;
    const right = isKnown ? expected[key] : ((original && plainAnswer(original, part)) ?? undefined);
    const [fault] = mismatches(result, { [key]: right });
    if (!fault || fault.isUnread) continue;
    if (variant) throw new WrongAnswer(`part ${part} is ${judge(plainAnswer(result, part), fault.expected)}`);
    throw new WrongAnswer(`part ${part}: expected ${fault.expected}, got ${fault.actual}`);
  }
}
