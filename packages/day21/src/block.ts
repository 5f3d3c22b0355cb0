/**
 * The distances within one block between the lanes, from each of its corners. Most plots are at their Manhattan
 * distance. The others lie in the shadow of rocks, and only they are searched:
 *
 *     S . . . . .
 *     . . # # . .      going east and south, the plots in shadow are marked
 *     . # 2 2 . .      with their detours
 *     . # 4 2 . .
 *     . . # 2 . .
 */
import { FlatGrid, IntList, manhattan, point } from '@aoc/core';
import { OUTSIDE, PLOT, ROCK, type Garden } from './garden';

/** Besides a rock and a plot, a cell of the block may be this. */
const SHADED = 4;

/** The garden, rolled so that S is in all four corners and the lanes run round it. */
function blockOf({ grid, start }: Garden): FlatGrid {
  const { x: startX, y: startY } = grid.pointAt(start);
  const block = new FlatGrid(grid.width + 1, grid.height + 1, OUTSIDE);
  for (let y = 0; y < block.height; y++) {
    const row = grid.index(0, (startY + y) % grid.height);
    block.cells.set(grid.cells.subarray(row + startX, row + grid.width), block.index(0, y));
    block.cells.set(grid.cells.subarray(row, row + startX + 1), block.index(grid.width - startX, y));
  }
  return block;
}

/** How many plots lie at each distance from S in the four blocks round it, without the lanes that leave S. */
export function layersOfFirstRing(garden: Garden): Int32Array {
  const { width, height } = garden.grid;
  const block = blockOf(garden);
  const layers = new IntList(2 * (width + height));
  // The counts begin as if there were no rocks: each distance is one diagonal of each block.
  for (let distance = 0; distance <= width + height; distance++)
    layers.push(4 * Math.max(0, Math.min(distance - 1, width, height, width + height + 1 - distance)));
  const rocks = subtractRocks(block, layers.view());
  for (const corner of [point(0, 0), point(width, 0), point(0, height), point(width, height)]) {
    const tally = (cell: number, detour: number, change: number): void => {
      const distance = manhattan(corner, block.pointAt(cell)) + detour;
      while (layers.length <= distance) layers.push(0);
      layers.set(distance, layers.get(distance) + change);
    };
    const [across, down] = [corner.x === 0 ? 1 : -1, corner.y === 0 ? block.stride : -block.stride];
    const view = { cells: block.cells.slice(), across, down };
    const shadow = castShadows(view, rocks);
    // A shaded plot leaves the count at its Manhattan distance, and comes back if a detour reaches it.
    for (const cell of shadow) tally(cell, 0, -1);
    searchShadow(view, shadow, (cell, detour) => tally(cell, detour, 1));
  }
  return layers.view();
}

/** Takes each rock off the counts at its distances from the four corners, and lists the rocks. */
function subtractRocks(block: FlatGrid, layers: Int32Array): Int32Array {
  const { cells } = block;
  const [right, bottom] = [block.width - 1, block.height - 1];
  const rocks = new IntList(cells.length >> 2);
  for (let y = 1; y < bottom; y++) {
    for (let x = 1, cell = block.index(1, y); x < right; x++, cell++) {
      if (cells[cell] !== ROCK) continue;
      rocks.push(cell);
      layers[x + y]--;
      layers[right - x + y]--;
      layers[x + bottom - y]--;
      layers[right - x + bottom - y]--;
    }
  }
  return rocks.view();
}

/** A copy of the block's cells to mark, and the two steps that lead away from a corner. */
interface View {
  readonly cells: Uint8Array;
  readonly across: number;
  readonly down: number;
}

/** Marks and lists the plots whose two neighbours on the corner's side are both rocks, or shaded themselves. */
function castShadows({ cells, across, down }: View, rocks: Int32Array): Int32Array {
  const shadow = new IntList(rocks.length);
  const shade = (cell: number, otherNeighbour: number): void => {
    if (cells[otherNeighbour] === PLOT || cells[cell] !== PLOT) return;
    cells[cell] = SHADED;
    shadow.push(cell);
  };
  for (let index = 0; index < rocks.length; index++)
    shade(rocks[index] + across, rocks[index] + across - down);
  for (let index = 0; index < shadow.length; index++) {
    const cell = shadow.get(index);
    shade(cell + across, cell + across - down);
    shade(cell + down, cell + down - across);
  }
  return shadow.view();
}

/** A 0-1 breadth-first search: a step away from the corner keeps a detour, and a step back adds 2 to it. */
function searchShadow(view: View, shadow: Int32Array, reach: (cell: number, detour: number) => void): void {
  const { cells, across, down } = view;
  let [now, later] = [new IntList(shadow.length), new IntList(shadow.length)];
  for (const cell of shadow) if (cells[cell + across] === PLOT || cells[cell + down] === PLOT) now.push(cell);
  for (let detour = 2; now.length > 0; detour += 2, [now, later] = [later, now]) {
    while (now.length > 0) {
      const cell = now.pop();
      if (cells[cell] !== SHADED) continue;
      cells[cell] = PLOT;
      reach(cell, detour);
      if (cells[cell + across] === SHADED) now.push(cell + across);
      if (cells[cell + down] === SHADED) now.push(cell + down);
      if (cells[cell - across] === SHADED) later.push(cell - across);
      if (cells[cell - down] === SHADED) later.push(cell - down);
    }
  }
}
