/** What a benchmark finds, as it is saved and compared. */
import { UsageError } from '@aoc/core';
import type { PartKey, Reason } from '@aoc/core/run';

export const PHASES = ['parse', 'part1', 'part2'] as const;
export type Phase = (typeof PHASES)[number];

export interface Timing {
  readonly warm: number;
  /** The median distance of a warm run from the median; 0 for a single run. */
  readonly spread: number;
  readonly cold: number;
}

export interface Measurement {
  readonly ms: Partial<Record<Phase, Timing>>;
  /** For a part that a limit ended, and that so has no time. */
  readonly reasons?: Partial<Record<PartKey, Reason>>;
  readonly peakMegabytes: number;
}

export interface DayReport extends Measurement {
  readonly day: number;
  readonly variant?: string;
  readonly input: string;
  /** Tells a comparison whether it is of like with like. */
  readonly inputHash: string;
}

export interface Report {
  /** The shape of this data is free to change, and this number then changes with it. */
  readonly version: 1;
  readonly year: number;
  readonly node: string;
  readonly cpu: string;
  readonly days: readonly DayReport[];
}

/** Each figure's median over a day's inputs, and the highest peak. A part that was cut off on any has no time. */
export function combined(measurements: readonly Measurement[]): Measurement {
  const phases = PHASES.filter((phase) => measurements.every(({ ms }) => ms[phase])).map(
    (phase): [string, Timing] => {
      const of = (figure: keyof Timing): number =>
        median(measurements.map(({ ms }) => ms[phase]?.[figure] ?? 0));
      return [phase, { warm: of('warm'), spread: of('spread'), cold: of('cold') }];
    },
  );
  const reasons = Object.assign({}, ...measurements.map((one) => one.reasons));
  return {
    ms: Object.fromEntries(phases),
    ...(Object.keys(reasons).length > 0 && { reasons }),
    peakMegabytes: Math.max(...measurements.map((one) => one.peakMegabytes)),
  };
}

export function parseReport(json: string, name: string): Report {
  try {
    const report = JSON.parse(json) as Report;
    if (report.version === 1 && report.days.every((day) => total(day, 'warm') >= 0)) return report;
  } catch {
    // Reported below, like any other file that is not a result.
  }
  throw new UsageError(`${name} is not a result saved by this version of aoc bench`);
}

export function total({ ms }: Measurement, figure: keyof Timing): number {
  return PHASES.reduce((sum, phase) => sum + (ms[phase]?.[figure] ?? 0), 0);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** How many times faster a day has become. A change within the two runs' spreads, or within 5%, is noise, and gives 1. */
export function speedUp(now: DayReport, before: DayReport): number | 'other input' | 'other parts' {
  if (before.inputHash !== now.inputHash) return 'other input';
  if (PHASES.some((phase) => !now.ms[phase] !== !before.ms[phase])) return 'other parts';
  const [is, was] = [total(now, 'warm'), total(before, 'warm')];
  return Math.abs(is - was) <= Math.max(was * 0.05, total(now, 'spread') + total(before, 'spread'))
    ? 1
    : was / is;
}
