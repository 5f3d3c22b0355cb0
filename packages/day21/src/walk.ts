/** Breadth-first search, a layer at a time. */
import { PLOT, ROCK, type Garden } from './garden';

/** How many plots lie at distance 0, 1, 2… from the start, for as long as there are any. */
export type Layers = Iterable<number>;

export function* layersWithin({ grid, start }: Garden): Layers {
  const cells = grid.cells.slice();
  const queue = new Int32Array(grid.width * grid.height);
  queue[0] = start;
  cells[start] = ROCK;
  for (let first = 0, end = 1; first < end;) {
    yield end - first;
    [first, end] = [end, spread(cells, grid.stride, queue, first, end)];
  }
}

/** Queues the plots next to one layer, and turns them to rock so that none is queued again. Gives the new end. */
function spread(cells: Uint8Array, stride: number, queue: Int32Array, first: number, end: number): number {
  let free = end;
  for (let index = first; index < end; index++) {
    const cell = queue[index];
    if (cells[cell - stride] === PLOT) cells[(queue[free++] = cell - stride)] = ROCK;
    if (cells[cell + 1] === PLOT) cells[(queue[free++] = cell + 1)] = ROCK;
    if (cells[cell + stride] === PLOT) cells[(queue[free++] = cell + stride)] = ROCK;
    if (cells[cell - 1] === PLOT) cells[(queue[free++] = cell - 1)] = ROCK;
  }
  return free;
}

/** The plots on which a walk of exactly this many steps can end. */
export function endingsAmong(layers: Layers, steps: bigint): number {
  // Past 2^53 `last` is rounded, but the layers end or give up long before that.
  const [last, parity] = [Number(steps), Number(steps % 2n)];
  let [distance, endings] = [0, 0];
  for (const plots of layers) {
    if (distance % 2 === parity) endings += plots;
    if (distance++ === last) return endings;
  }
  // Spare steps are spent going back and forth, which a walled-in S cannot do.
  return distance === 1 ? 0 : endings;
}
