/** Breadth-first search, a layer at a time. */
import { PLOT, ROCK, type Garden } from './garden';

/** How many plots lie at distance 0, 1, 2… from the start, for as long as there are any. */
export type Layers = Iterable<number>;

export function* layersWithin({ grid, start }: Garden): Layers {
  const cells = grid.cells.slice();
  cells[start] = ROCK;
  let [layer, next] = [new Int32Array(1024).fill(start, 0, 1), new Int32Array(1024)];
  for (let size = 1; size > 0; [layer, next] = [next, layer]) {
    yield size;
    if (next.length < 4 * size) next = new Int32Array(8 * size);
    size = spread(cells, grid.stride, layer, size, next);
  }
}

/** Lists the plots next to a layer, and turns them to rock so that none is listed again. Gives their number. */
function spread(
  cells: Uint8Array,
  stride: number,
  layer: Int32Array,
  size: number,
  next: Int32Array,
): number {
  let found = 0;
  for (let index = 0; index < size; index++) {
    const cell = layer[index];
    if (cells[cell - stride] === PLOT) cells[(next[found++] = cell - stride)] = ROCK;
    if (cells[cell + 1] === PLOT) cells[(next[found++] = cell + 1)] = ROCK;
    if (cells[cell + stride] === PLOT) cells[(next[found++] = cell + stride)] = ROCK;
    if (cells[cell - 1] === PLOT) cells[(next[found++] = cell - 1)] = ROCK;
  }
  return found;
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
  // Spare steps are spent going to and fro, which a walled-in S cannot do.
  return distance === 1 ? 0 : endings;
}
