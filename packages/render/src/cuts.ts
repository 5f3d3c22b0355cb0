import { sumOf } from '@aoc/core';
import { counted, text, type Block } from '@aoc/core/explain';
import { sizeOf } from './drawing';

/** More points, wires or ranges than this make a picture that is slow to draw, and that nobody could read. */
const MOST_MARKS = 20_000;
const MOST_LANES = 100;

function isTooLargeToDraw(block: Block): boolean {
  if (block.kind === 'plot') return sumOf(block.series, ({ points }) => points.length) > MOST_MARKS;
  if (block.kind === 'graph') return block.nodes.length + block.edges.length > MOST_MARKS;
  if (block.kind !== 'ranges') return false;
  return block.lanes.length > MOST_LANES || sumOf(block.lanes, ({ ranges }) => ranges.length) > MOST_MARKS;
}

/** What is shown of a block of any size, with a note on what is not. */
export function shownOf(block: Block): Block[] {
  if (isTooLargeToDraw(block)) return [text('A picture is left out here, as it is too large to draw.')];
  if (block.kind === 'table' && block.isCut)
    return [
      { ...block, total: undefined },
      text(`The table is cut after ${counted(block.rows.length, 'row')}.`),
    ];
  if (block.kind !== 'grid' || !block.cutFrom) return [block];
  const [width, height] = sizeOf(block);
  const [x, y] = block.focus ?? [0, 0];
  return [
    { ...block, focus: x < width && y < height ? block.focus : undefined },
    text(`This is the top left ${width} x ${height} of a grid of ${block.cutFrom.join(' x ')}.`),
  ];
}
