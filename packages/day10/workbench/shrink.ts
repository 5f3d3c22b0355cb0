/**
 * Cutting tiles out of a loop breaks it. So the moves cut down the region that it surrounds, made of the
 * squares between the centres of tiles, and draw the outline of what is left: a loop again.
 */
import { DIRECTIONS, floodFill, point, PointSet, sortedBy, times, type Point } from '@aoc/core';
import {
  stretches,
  defineShrinker,
  gridSize,
  isSquare,
  withoutStretches,
  type Lines,
  type ModelMove,
} from '@aoc/core/shrink';
import day, { loopsOf, type Maze } from '../src/index';
import { enclosedTiles, pipeLetter, sidesAt, tilesFrom, traceLoop, type Trace } from './trace';

type Traced = Maze & Trace;

function traced(maze: Maze): Traced | undefined {
  const loops = loopsOf(maze);
  return loops.length === 1 ? { ...maze, ...traceLoop(maze, loops[0]) } : undefined;
}

function isTypical(lines: Lines, model: Maze): boolean {
  const maze =
    isSquare(lines) && lines.every((line) => /^[|\-LJ7F.S]+$/.test(line)) ? traced(model) : undefined;
  if (!maze) return false;
  const { start, pipes } = maze;
  const last = lines.length - 1;
  // Solutions look round S without a bounds check, and start flood fills in a corner.
  const isStartInside = [start.x, start.y].every((place) => place > 0 && place < last);
  const areCornersFree = [0, last].every((x) => [0, last].every((y) => pipes.get({ x, y }) === 0));
  const joined = DIRECTIONS.filter((direction) => tilesFrom(maze, direction).length > 0);
  return isStartInside && areCornersFree && joined.length === 2 && enclosedTiles(maze).length > 0;
}

/** Of the squares in rows of `stride`, the largest group that is joined side to side. */
function largestGroup(squares: Set<number>, stride: number): Set<number> {
  let largest: number[] = [];
  for (const first of squares) {
    const group = floodFill(first, (at) =>
      [at - stride, at + 1, at + stride, at - 1].filter((next) => squares.has(next)),
    );
    for (const at of group) squares.delete(at);
    if (group.length > largest.length) largest = group;
  }
  return new Set(largest);
}

/** First with a free tile all round the loop, then without: a fault may need a loop that touches the edge. */
function redrawn(maze: Traced, columns: readonly number[], rows: readonly number[]): Lines[] {
  return [1, 0].flatMap((margin) => drawn(maze, columns, rows, margin));
}

/** The maze with only these columns and rows of squares, each named by the tile to its south-west. */
function drawn(maze: Traced, columns: readonly number[], rows: readonly number[], margin: number): Lines[] {
  const { grid, pipes, inside } = maze;
  const side = Math.max(columns.length, rows.length) + 1 + 2 * margin;
  const left = margin || (side - 1 - columns.length) >> 1;
  const origins = new Map<number, Point>();
  for (const [y, row] of rows.entries()) {
    for (const [x, column] of columns.entries())
      origins.set((y + 1 + margin) * side + x + left, point(column, row));
  }
  const region = largestGroup(
    new Set([...origins].filter(([, from]) => inside.get(from)).map(([at]) => at)),
    side,
  );
  const outline = times(side * side, (at) => {
    const [nw, ne, sw, se] = [at - 1, at, at + side - 1, at + side].map((square) =>
      Number(region.has(square)),
    );
    return (nw ^ ne) | ((ne ^ se) << 1) | ((sw ^ se) << 2) | ((nw ^ sw) << 3);
  });
  if (region.size === 0 || outline.includes(15)) return [];

  // S keeps its shape if it can, since that is often what a program gets wrong.
  const shape = pipes.get(maze.start) ?? 0;
  const isOffEdge = (at: number): boolean =>
    [at % side, Math.floor(at / side)].every((place) => place % (side - 1) > 0);
  const offEdge = outline.map((sides, at) => (isOffEdge(at) ? sides : 0));
  const starts = offEdge.includes(shape)
    ? [offEdge.indexOf(shape), offEdge.lastIndexOf(shape)]
    : [offEdge.findIndex(Boolean)];
  return starts.map((start) => {
    const letters = outline.map((sides, at) => {
      if (sides !== 0) return at === start ? 'S' : pipeLetter(sides);
      const from = origins.get(at);
      const isCleared =
        from === undefined || pipes.get(from) !== 0 || [1, side].includes(Math.abs(at - start));
      return isCleared ? '.' : pipeLetter(sidesAt(grid, from));
    });
    return times(side, (y) => letters.slice(y * side, (y + 1) * side).join(''));
  });
}

/** Windows round S, round some enclosed tiles and round the farthest tile, the small ones first. */
const cropLoop: ModelMove<Maze> = function* (_lines, model) {
  const maze = traced(model);
  if (!maze) return;
  const { grid, start, tiles } = maze;
  const enclosed = enclosedTiles(maze);
  const strays = enclosed.filter((at) => sidesAt(grid, at) !== 0);
  const centres = new PointSet(
    [start, strays.at(0), enclosed.at(0), enclosed.at(enclosed.length >> 1), tiles[tiles.length >> 1]].filter(
      (at) => at !== undefined,
    ),
  );
  const room = Math.min(grid.width, grid.height);
  for (let size = 1; size < room; size = Math.ceil(size * 1.5)) {
    const around = (place: number, extent: number): number[] =>
      times(size, (index) => Math.max(0, Math.min(extent - size, place - (size >> 1))) + index);
    for (const { x, y } of centres) yield* redrawn(maze, around(x, grid.width), around(y + 1, grid.height));
  }
};

const dropBands: ModelMove<Maze> = function* (_lines, model) {
  const maze = traced(model);
  if (!maze) return;
  const squares = maze.inside.findAll(true);
  const used = (places: number[]): number[] => sortedBy(new Set(places), Number);
  const [columns, rows] = [used(squares.map(({ x }) => x)), used(squares.map(({ y }) => y))];
  yield* redrawn(maze, columns, rows);
  for (const fewer of withoutStretches(columns)) yield* redrawn(maze, fewer, rows);
  for (const fewer of withoutStretches(rows)) yield* redrawn(maze, columns, fewer);
};

const clearStrayPipes: ModelMove<Maze> = function* (_lines, model) {
  const maze = traced(model);
  if (!maze) return;
  const { grid, pipes } = maze;
  const strays = pipes.findAll((sides, at) => sides === 0 && sidesAt(grid, at) !== 0);
  for (const [from, to] of stretches(strays.length)) {
    const cleared = grid.copy();
    for (const at of strays.slice(from, to)) cleared.set(at, '.');
    yield cleared.rows();
  }
};

export default defineShrinker(day, {
  isTypical,
  moves: [cropLoop, dropBands, clearStrayPipes],
  hint: 'One walk round the loop finds all of its tiles. Keep them where a look-up is quick, and settle a whole row or region at a time, not each tile by a search of its own.',
  size: { usual: '140 x 140', of: gridSize },
});
