/**
 * The shortcut for a garden in which the row and the column of S are clear.
 *
 * Their copies cut the plane into equal blocks, and a plot on a lane is at its Manhattan distance. So the
 * best way into a block is through its corner nearest to S, and all the blocks of a quadrant are alike.
 * Inside one, most plots are at their Manhattan distance too. The others lie in the shadow of rocks, and
 * only they are searched:
 *
 *     S . . . . .
 *     . . # # . .      going east and south, the plots in shadow are marked
 *     . # 2 2 . .      with their detours
 *     . # 4 2 . .
 *     . . # 2 . .
 */
import { Family } from './family';
import { ROCK, type Garden } from './garden';

const LIT = 0;
const SHADED = 2;
const SETTLED = 3;

/** Past these, the tables of a block could outgrow a gibibyte. */
const MOST_CELLS = 2 ** 26;
const LONGEST_SIDE = 2 ** 23;

/** The grid, rolled so that S is in all four corners and the lanes run round it. */
interface Block {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly cells: Uint8Array;
  /** The rocks, and room after them for the plots in shadow. */
  readonly dark: Int32Array;
  rocks: number;
}

export function hasLanes({ grid, start }: Garden): boolean {
  const row = grid.index(0, grid.y(start));
  if (grid.cells.subarray(row, row + grid.width).includes(ROCK)) return false;
  for (let cell = grid.index(grid.x(start), 0); cell < grid.cells.length; cell += grid.stride) {
    if (grid.cells[cell] === ROCK) return false;
  }
  return true;
}

export function blockFitsInMemory({ grid: { width, height } }: Garden): boolean {
  return width * height <= MOST_CELLS && Math.max(width, height) <= LONGEST_SIDE;
}

/** Every plot that can be reached: S, the four half-axes, and the quadrants between them. */
export function familiesByLanes(garden: Garden): Family[] {
  const { width, height } = garden.grid;
  // Each quadrant starts with a block whose two far lanes belong to it. Rocks are taken off later.
  const quadrants = new Family([width, height], width + height + 16);
  for (let distance = 2; distance <= width + height; distance++) {
    quadrants.counts[distance] = 4 * Math.min(distance - 1, width, height, width + height + 1 - distance);
  }
  const block = placeRocks(garden, quadrants.counts);
  for (const across of [1, -1]) {
    for (const down of [block.stride, -block.stride]) addDetours(block, across, down, quadrants);
  }
  return [new Family([]).add(0, 1), new Family([1]).add(1, 4), quadrants];
}

/** Builds the block, and takes each rock off the counts, as seen from each of the four corners. */
function placeRocks({ grid, start }: Garden, counts: Int32Array): Block {
  const { width, height, stride } = grid;
  const cells = new Uint8Array(stride * (height + 1));
  const block = { width, height, stride, cells, dark: new Int32Array(width * height), rocks: 0 };
  const [startX, startY] = [grid.x(start), grid.y(start)];
  for (let y = 1; y < height; y++) {
    placeRow(block, y, grid.cells, grid.index(0, (startY + y) % height), startX, counts);
  }
  return block;
}

function placeRow(
  block: Block,
  y: number,
  from: Uint8Array,
  row: number,
  startX: number,
  counts: Int32Array,
): void {
  const { width, height, stride, cells, dark } = block;
  // Branch-free: every column is written down, and only a rock (1; a plot is 0) moves the end of the list.
  let end = block.rocks;
  for (let column = 0; column < width; column++) {
    dark[end] = column;
    end += from[row + column];
  }
  for (let rock = block.rocks; rock < end; rock++) {
    const east = dark[rock] - startX;
    const x = east + ((east >> 31) & width);
    cells[(dark[rock] = y * stride + x)] = ROCK;
    counts[x + y]--;
    counts[width - x + y]--;
    counts[x + height - y]--;
    counts[width - x + height - y]--;
  }
  block.rocks = end;
}

/** Moves one quadrant's shaded plots to their true distances. `across` and `down` lead away from S. */
function addDetours(block: Block, across: number, down: number, family: Family): void {
  const { cells, dark, rocks } = block;
  let end = rocks;
  for (let done = 0; done < end;) {
    const upTo = Math.min(end, done + 256); // short calls get compiled sooner than one long loop
    end = castShadows(cells, dark, done, upTo, end, across, down);
    done = upTo;
  }
  const shadow = dark.subarray(rocks, end);
  const queue = new Int32Array(shadow.length);
  let queued = 0;
  const settle = (cell: number): void => {
    if (cells[cell] === SHADED) cells[(queue[queued++] = cell)] = SETTLED;
  };
  for (let index = 0; index < shadow.length; index++) {
    const cell = shadow[index];
    family.counts[manhattan(block, cell, across, down)]--;
    if (cells[cell + across] === LIT || cells[cell + down] === LIT) settle(cell);
  }
  // A step away from S keeps the detour, and a step back adds 2. Walled-in plots are never settled.
  for (let detour = 2, first = 0; first < queued; detour += 2) {
    for (let index = first; index < queued; index++) {
      family.add(manhattan(block, queue[index], across, down) + detour, 1);
      settle(queue[index] + across);
      settle(queue[index] + down);
    }
    for (const last = queued; first < last; first++) {
      settle(queue[first] - across);
      settle(queue[first] - down);
    }
  }
  for (let index = 0; index < shadow.length; index++) cells[shadow[index]] = LIT;
}

/** A plot is shaded if both of its neighbours on the side of S are dark. Gives the new end of `dark`. */
function castShadows(
  cells: Uint8Array,
  dark: Int32Array,
  first: number,
  upTo: number,
  end: number,
  across: number,
  down: number,
): number {
  for (let index = first; index < upTo; index++) {
    const beside = dark[index] + across;
    const below = dark[index] + down;
    if (cells[beside - down] !== LIT && cells[beside] === LIT) cells[(dark[end++] = beside)] = SHADED;
    if (cells[below - across] !== LIT && cells[below] === LIT) cells[(dark[end++] = below)] = SHADED;
  }
  return end;
}

function manhattan({ width, height, stride }: Block, cell: number, across: number, down: number): number {
  const x = cell % stride;
  const y = (cell - x) / stride;
  return (across > 0 ? x : width - x) + (down > 0 ? y : height - y);
}
