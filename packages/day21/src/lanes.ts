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
import { blockOf, castShadows, LIT, SETTLED, SHADED, subtractRocks, type Block } from './block';
import { Family } from './family';
import { ROCK, type Garden } from './garden';

export function hasLanes({ grid, start }: Garden): boolean {
  const row = grid.index(0, grid.y(start));
  if (grid.cells.subarray(row, row + grid.width).includes(ROCK)) return false;
  for (let cell = grid.index(grid.x(start), 0); cell < grid.cells.length; cell += grid.stride) {
    if (grid.cells[cell] === ROCK) return false;
  }
  return true;
}

/** Every plot that can be reached: S, the four half-axes, and the quadrants between them. */
export function familiesByLanes(garden: Garden): Family[] {
  const { width, height } = garden.grid;
  // Each quadrant starts with a block whose two far lanes belong to it. Rocks are taken off later.
  const quadrants = new Family([width, height], width + height + 16);
  for (let distance = 2; distance <= width + height; distance++) {
    quadrants.counts[distance] = 4 * Math.min(distance - 1, width, height, width + height + 1 - distance);
  }
  const block = blockOf(garden);
  subtractRocks(block, quadrants.counts);
  const room = new Int32Array(width * height);
  for (const across of [1, -1]) {
    for (const down of [block.stride, -block.stride]) {
      const shadow = castShadows(block, across, down, room);
      addDetours(block, shadow, across, down, quadrants);
    }
  }
  return [new Family([]).add(0, 1), new Family([1]).add(1, 4), quadrants];
}

/** Moves the plots in shadow to their true distances. A step away from S keeps a detour; a step back adds 2. */
function addDetours(block: Block, shadow: Int32Array, across: number, down: number, family: Family): void {
  const { cells } = block;
  const queue = new Int32Array(shadow.length);
  let end = settleEdge(cells, shadow, queue, across, down);
  for (let detour = 2, first = 0; first < end; detour += 2) {
    const last = settleNextTo(cells, queue, first, queue.length, end, across, down);
    tally(block, queue.subarray(first, last), across, down, detour, 1, family);
    end = settleNextTo(cells, queue, first, last, last, -across, -down);
    first = last;
  }
  tally(block, shadow, across, down, 0, -1, family); // walled-in plots too, which were never settled
  for (let index = 0; index < shadow.length; index++) cells[shadow[index]] = LIT;
}

/** Queues the shaded plots that are one step back from a lit one. */
function settleEdge(
  cells: Uint8Array,
  shadow: Int32Array,
  queue: Int32Array,
  across: number,
  down: number,
): number {
  let end = 0;
  for (let index = 0; index < shadow.length; index++) {
    const cell = shadow[index];
    if (cells[cell + across] === LIT || cells[cell + down] === LIT) cells[(queue[end++] = cell)] = SETTLED;
  }
  return end;
}

/** Queues the shaded plots one step on from `queue[first..last)`, which may take in those just queued. */
function settleNextTo(
  cells: Uint8Array,
  queue: Int32Array,
  first: number,
  last: number,
  end: number,
  across: number,
  down: number,
): number {
  for (let index = first; index < last && index < end; index++) {
    const cell = queue[index];
    if (cells[cell + across] === SHADED) cells[(queue[end++] = cell + across)] = SETTLED;
    if (cells[cell + down] === SHADED) cells[(queue[end++] = cell + down)] = SETTLED;
  }
  return end;
}

/** Adds `change` to the count at each plot's Manhattan distance plus the detour. */
function tally(
  { width, height, stride }: Block,
  plots: Int32Array,
  across: number,
  down: number,
  detour: number,
  change: number,
  family: Family,
): void {
  const counts = family.reserve(width + height + detour);
  for (let index = 0; index < plots.length; index++) {
    const y = (plots[index] / stride) | 0;
    const x = plots[index] - y * stride;
    counts[(across > 0 ? x : width - x) + (down > 0 ? y : height - y) + detour] += change;
  }
}
