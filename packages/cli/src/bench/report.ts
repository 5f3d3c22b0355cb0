import { alignColumns } from '@aoc/render/terminal/columns';
import { PHASES, speedUp, total, type DayReport, type Report, type Timing } from '@aoc/runner/figures';

function change(now: DayReport, before: DayReport | undefined): string {
  const ratio = before ? speedUp(now, before) : 'new';
  if (typeof ratio === 'string') return ratio;
  return ratio === 1
    ? 'same'
    : ratio > 1
      ? `${ratio.toFixed(2)}x faster`
      : `${(1 / ratio).toFixed(2)}x slower`;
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
    days.length > 1 && days.every((day) => !day.variant && !day.reasons)
      ? [['All', '', '', '', sum(days, 'warm'), '', sum(days, 'cold')]]
      : [];
  const legend =
    'Milliseconds. Warm: the median ± its median deviation. Cold: the first call in a fresh process.';
  return `${[...alignColumns([header, ...rows, ...footer], 'rrrrrrrrll'), legend].join('\n')}\n`;
}
