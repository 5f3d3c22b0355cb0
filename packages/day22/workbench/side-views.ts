import { paintGrid, text, type Block, type GridBlock } from '@aoc/core/explain';
import type { SettledBrick } from './stack';

const WIDEST_VIEW = 100;
const MOST_LEVELS = 500;
const GAP = 3;

/** A cell's character, and its entry in the legend. */
type Look = readonly [character: string, entry: number];

/** Tells neighbours apart. The letters come round again after 26 bricks. */
export function letterOf({ number }: SettledBrick): string {
  return String.fromCharCode(65 + ((number - 1) % 26));
}

/**
 * The stack from the front and from the side, next to each other. Where bricks are in line, the one later
 * in the legend shows, and of equals the nearest.
 */
export function sideViews(
  stack: readonly SettledBrick[],
  title: string,
  legend: GridBlock['legend'],
  lookOf: (brick: SettledBrick) => Look,
  focusLevel = 1,
): Block[] {
  const least = [0, 1].map((axis) => stack.reduce((min, { low }) => Math.min(min, low[axis]), Infinity));
  const most = [0, 1, 2].map((axis) => stack.reduce((max, { high }) => Math.max(max, high[axis]), -Infinity));
  const widths = [0, 1].map((axis) => most[axis] - least[axis] + 1);
  if (Math.max(...widths) > WIDEST_VIEW) return [text('The stack is too wide to draw.')];

  const levels = Math.min(most[2], MOST_LEVELS);
  const width = widths[0] + GAP + widths[1];
  const looks = new Array<Look | undefined>(width * (levels + 1));
  for (const axis of [0, 1]) {
    const left = axis * (widths[0] + GAP);
    for (let x = left; x < left + widths[axis]; x++) looks[x] = ['=', 0];
    for (const brick of stack.toSorted((a, b) => b.low[1 - axis] - a.low[1 - axis])) {
      const [character, entry] = lookOf(brick);
      for (let z = brick.low[2]; z <= Math.min(levels, brick.high[2]); z++) {
        for (let x = brick.low[axis] - least[axis]; x <= brick.high[axis] - least[axis]; x++) {
          const cell = z * width + left + x;
          if (entry + 1 >= (looks[cell]?.[1] ?? 0)) looks[cell] = [character, entry + 1];
        }
      }
    }
  }
  const grid: Block = {
    ...paintGrid(width, levels + 1, (x, y) => looks[(levels - y) * width + x] ?? [' ', 0]),
    title: `${title}: x runs across the left view, y across the right`,
    legend: [{ tone: 'muted', label: 'ground', symbols: '=' }, ...legend],
    focus: [0, Math.max(0, levels - focusLevel)],
  };
  return levels < most[2]
    ? [grid, text(`Only the lowest ${levels} of ${most[2]} levels are drawn.`)]
    : [grid];
}
