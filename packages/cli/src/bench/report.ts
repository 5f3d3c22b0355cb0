import { UsageError } from '@aoc/core';
import { alignColumns } from '@aoc/render/terminal/columns';
import { median, PHASES, type Measurement, type Timing } from './measure';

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

/** Each figure's median over a day's inputs, and the highest peak. */
export function combined(measurements: readonly Measurement[]): Measurement {
  const phases = PHASES.filter((phase) => measurements[0].ms[phase]).map((phase): [string, Timing] => {
    const of = (figure: keyof Timing): number =>
      median(measurements.map(({ ms }) => ms[phase]?.[figure] ?? 0));
    return [phase, { warm: of('warm'), spread: of('spread'), cold: of('cold') }];
  });
  return {
    ms: Object.fromEntries(phases),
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

/** A change within the two runs' spreads, or within 5%, is noise. */
function change(now: DayReport, before: DayReport | undefined): string {
  if (!before) return 'new';
  if (before.inputHash !== now.inputHash) return 'other input';
  const [is, was] = [total(now, 'warm'), total(before, 'warm')];
  if (Math.abs(is - was) <= Math.max(was * 0.05, total(now, 'spread') + total(before, 'spread')))
    return 'same';
  return is < was ? `${(was / is).toFixed(2)}x faster` : `${(is / was).toFixed(2)}x slower`;
}

export function reportText({ days, year }: Report, earlier: Report | undefined): string {
  const warm = (timing?: Timing): string =>
    timing ? `${timing.warm.toFixed(3)} ±${Math.round((100 * timing.spread) / (timing.warm || 1))}%` : '';
  const rows = days.map((day) => [
    `${day.day}${day.variant ? ` (${day.variant})` : ''}`,
    ...PHASES.map((phase) => warm(day.ms[phase])),
    total(day, 'warm').toFixed(3),
    PHASES.flatMap((phase) => day.ms[phase]?.cold.toFixed(1) ?? []).join(' + '),
    total(day, 'cold').toFixed(1),
    String(day.peakMegabytes),
    day.input,
    earlier
      ? change(
          day,
          earlier.days.find(
            (one) => earlier.year === year && one.day === day.day && one.variant === day.variant,
          ),
        )
      : '',
  ]);
  const sum = (figure: keyof Timing): number => days.reduce((all, day) => all + total(day, figure), 0);
  const header = [
    'Day',
    'Parse',
    'Part 1',
    'Part 2',
    'Warm',
    'Cold phases',
    'Cold',
    'Peak MB',
    'Input',
    earlier ? 'Change' : '',
  ];
  const footer =
    days.length > 1 && days.every((day) => !day.variant)
      ? [['All', '', '', '', sum('warm').toFixed(3), '', sum('cold').toFixed(1)]]
      : [];
  const legend =
    'Milliseconds. Warm: the median ± its median deviation. Cold: the first call in a fresh process.';
  return `${[...alignColumns([header, ...rows, ...footer], 'rrrrrrrrll'), legend].join('\n')}\n`;
}
