import { UsageError } from '@aoc/core';
import { alignColumns } from '@aoc/render/terminal/columns';
import { median, PHASES, type Measurement, type Timing } from '@aoc/runner/measure';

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

/** A change within the two runs' spreads, or within 5%, is noise. */
function change(now: DayReport, before: DayReport | undefined): string {
  if (!before) return 'new';
  if (before.inputHash !== now.inputHash) return 'other input';
  if (PHASES.some((phase) => !now.ms[phase] !== !before.ms[phase])) return 'other parts';
  const [is, was] = [total(now, 'warm'), total(before, 'warm')];
  if (Math.abs(is - was) <= Math.max(was * 0.05, total(now, 'spread') + total(before, 'spread')))
    return 'same';
  return is < was ? `${(was / is).toFixed(2)}x faster` : `${(is / was).toFixed(2)}x slower`;
}

export function reportText({ days, year }: Report, earlier: Report | undefined): string {
  const warm = ({ warm, spread }: Timing): string =>
    warm.toFixed(3) + (spread > 0 ? ` ±${Math.round((100 * spread) / warm)}%` : '');
  const sum = (of: readonly DayReport[], figure: 'warm' | 'cold'): string =>
    of.some((day) => day.reasons)
      ? ''
      : of.reduce((all, day) => all + total(day, figure), 0).toFixed(figure === 'warm' ? 3 : 1);
  const rows = days.map((day) => [
    `${day.day}${day.variant ? ` (${day.variant})` : ''}`,
    ...PHASES.map((phase) =>
      day.ms[phase] ? warm(day.ms[phase]) : phase in (day.reasons ?? {}) ? 'limit' : '',
    ),
    sum([day], 'warm'),
    PHASES.flatMap((phase) => day.ms[phase]?.cold.toFixed(1) ?? []).join(' + '),
    sum([day], 'cold'),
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
      ? [['All', '', '', '', sum(days, 'warm'), '', sum(days, 'cold')]]
      : [];
  const legend =
    'Milliseconds. Warm: the median ± its median deviation. Cold: the first call in a fresh process.';
  return `${[...alignColumns([header, ...rows, ...footer], 'rrrrrrrrll'), legend].join('\n')}\n`;
}
