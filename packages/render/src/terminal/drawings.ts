import type { GridBlock, LegendEntry, PlotBlock, Position, RangesBlock, Tone } from '@aoc/core/explain';
import { extentOfLanes, extentsOf, listedOnce, tickLabel } from '../words';
import {
  clipped,
  padded,
  styled,
  wrapped,
  type Glyph,
  type Line,
  type Screen,
  type TextOptions,
} from './styled';

const PLOT_COLUMNS = 72;
const PLOT_ROWS = 12;
const MAP_ROWS = 26;
const BARS: Readonly<Record<Tone, string>> = {
  plain: '━',
  muted: '─',
  good: '▓',
  bad: '×',
  main: '█',
  second: '▒',
  third: '░',
};

/** Entries side by side, on as many lines as they need. */
function legendLines<T extends LegendEntry>(
  legend: readonly T[],
  symbol: (entry: T) => string,
  { columns }: Screen,
): Line[] {
  const lines: Glyph[][] = [];
  for (const entry of listedOnce(legend)) {
    const item = [...styled(symbol(entry), entry.tone), ...styled(` ${entry.label}`)];
    const last = lines.at(-1);
    if (last && last.length + 3 + item.length <= columns) last.push(...styled('   '), ...item);
    else lines.push(item);
  }
  return lines.flatMap((line) => wrapped(line, columns));
}

export function gridLegendLines(legend: GridBlock['legend'], screen: Screen): Line[] {
  return legendLines(legend, ({ symbols }) => symbols, screen);
}

export function rangesLines(block: RangesBlock, options: TextOptions): Line[] {
  const labelWidth = Math.min(
    options.columns >> 1,
    Math.max(...block.lanes.map(({ label }) => label.length)),
  );
  const width = Math.min(PLOT_COLUMNS + 20, options.columns - labelWidth - 2);
  const { min, max, span } = extentOfLanes(block);
  const column = (value: number): number => Math.min(width - 1, Math.floor(((value - min) / span) * width));
  const lanes = block.lanes.map(({ label, ranges }) => {
    const bar = styled('·'.repeat(width), 'muted');
    for (const { start, end, tone } of ranges) {
      bar.fill(
        { character: BARS[tone], style: tone },
        column(start),
        Math.max(column(start) + 1, Math.round(((end - min) / span) * width)),
      );
    }
    return [...padded(clipped(styled(label), labelWidth), labelWidth + 2), ...bar];
  });
  return [
    ...lanes,
    axisLine(labelWidth + 2, width, tickLabel(min), '', tickLabel(max)),
    ...legendLines(block.legend, ({ tone }) => BARS[tone], options),
  ];
}

function axisLine(indent: number, width: number, left: string, middle: string, right: string): Line {
  const room = width - left.length - right.length;
  const centred = middle.length + 2 > room ? ' ' : middle.padStart((room + middle.length) >> 1);
  return styled(' '.repeat(indent) + left + centred.padEnd(room) + right, 'muted');
}

/** The bit of each dot of a braille character, by row and column: two dots across, four down. */
const BRAILLE_DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

export function plotLines(block: PlotBlock, options: TextOptions): Line[] {
  const [xs, ys] = extentsOf(block.series.flatMap((series) => series.points));
  const yTicks = [tickLabel(ys.max), tickLabel(ys.min)];
  const indent = Math.max(...yTicks.map((tick) => tick.length)) + 2;
  let [dotsAcross, dotsDown] = [
    Math.min(PLOT_COLUMNS, options.columns - indent) * 2 - 1,
    (block.isMap ? MAP_ROWS : PLOT_ROWS) * 4 - 1,
  ];
  if (block.isMap) {
    const scale = Math.min(dotsAcross / xs.span, dotsDown / ys.span);
    [dotsAcross, dotsDown] = [Math.round(xs.span * scale), Math.round(ys.span * scale)];
  }

  const width = (dotsAcross >> 1) + 1;
  const canvas = Array.from({ length: (dotsDown >> 2) + 1 }, () =>
    Array.from({ length: width }, () => ({ dots: 0, tone: 'plain' as Tone })),
  );
  const place = ([x, y]: Position): Position => [
    ((x - xs.min) / xs.span) * dotsAcross,
    ((ys.max - y) / ys.span) * dotsDown,
  ];
  for (const { points, style, tone } of block.series) {
    const path = (style === 'area' ? [...points, ...points.slice(0, 1)] : points).map(place);
    path.forEach(([x1, y1], index) => {
      const [x0, y0] = style === 'dots' ? [x1, y1] : path[Math.max(0, index - 1)];
      const steps = Math.ceil(Math.max(1, Math.abs(x1 - x0), Math.abs(y1 - y0)));
      for (let step = 0; step <= steps; step += style === 'dashed' ? 3 : 1) {
        const [x, y] = [
          Math.round(x0 + ((x1 - x0) * step) / steps),
          Math.round(y0 + ((y1 - y0) * step) / steps),
        ];
        canvas[y >> 2][x >> 1] = {
          dots: canvas[y >> 2][x >> 1].dots | BRAILLE_DOTS[(y & 3) * 2 + (x & 1)],
          tone,
        };
      }
    });
  }

  const lines = canvas.map((row, y) => [
    ...styled(
      `${y === 0 ? yTicks[0] : y === canvas.length - 1 ? yTicks[1] : ''} │`.padStart(indent),
      'muted',
    ),
    ...row.map(({ dots, tone }) => ({
      character: dots === 0 ? ' ' : String.fromCharCode(0x2800 + dots),
      style: tone,
    })),
  ]);
  return [
    clipped(styled(block.yLabel, 'muted'), options.columns),
    ...lines,
    axisLine(indent, width, tickLabel(xs.min), block.xLabel, tickLabel(xs.max)),
    ...legendLines(
      block.series,
      ({ style }) => (style === 'dots' ? '⠂' : style === 'dashed' ? '⠂⠂' : '⠒⠒'),
      options,
    ),
  ];
}
