/** Breadth-first walks, which count the plots layer by layer and keep only the frontier. */
import { NoAnswer, type Work } from '@aoc/core';
import { OUTSIDE, PLOT, ROCK, type Garden } from './garden';

/** Is told how many plots lie at each distance from 1 on, and 0 if they run out. */
export type OnLayer = (plots: number) => void;

/** `advance` moves the frontier one step out and gives its new size. */
function countLayers(steps: bigint, onLayer: OnLayer | undefined, advance: () => number): number {
  const parity = Number(steps & 1n);
  let plots = 1 - parity;
  // Past 2^53 `last` is rounded, but the walk ends or gives up long before that.
  for (let step = 1, last = Number(steps); step <= last; step++) {
    const size = advance();
    onLayer?.(size);
    // Spare steps are spent going to and fro, which a walled-in S cannot do.
    if (size === 0) return step === 1 ? 0 : plots;
    if ((step & 1) === parity) plots += size;
  }
  return plots;
}

export function walkWithinGrid({ grid, start }: Garden, steps: bigint, onLayer?: OnLayer): number {
  const cells = grid.cells.slice();
  let layer = new Int32Array(1024);
  let next = new Int32Array(1024);
  let size = 1;
  layer[0] = start;
  cells[start] = ROCK;
  return countLayers(steps, onLayer, () => {
    if (next.length < 4 * size) next = new Int32Array(8 * size);
    size = spread(cells, grid.stride, layer, size, next);
    const spare = layer;
    layer = next;
    next = spare;
    return size;
  });
}

/** Lists the plots next to a layer, and turns them to rock so that none is listed again. */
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
    if (cells[cell - 1] === PLOT) cells[(next[found++] = cell - 1)] = ROCK;
    if (cells[cell + 1] === PLOT) cells[(next[found++] = cell + 1)] = ROCK;
    if (cells[cell - stride] === PLOT) cells[(next[found++] = cell - stride)] = ROCK;
    if (cells[cell + stride] === PLOT) cells[(next[found++] = cell + stride)] = ROCK;
  }
  return found;
}

/** A plot of the endless frontier is four integers: x and y from S, its cell, and a bit for each way back. */
const FIELDS = 4;
const Y = 1;
const CELL = 2;
const WAYS_BACK = 3;
/** East, west, south, north: the opposite of a way is `way ^ 1`. */
const DX = [1, -1, 0, 0];
const DY = [0, 0, 1, -1];
const WIDEST_FRONTIER = 2 ** 21;
const FARTHEST = 2 ** 31 - 1;
const { clz32, imul } = Math;

/**
 * Frontier search. Every neighbour of a plot is one step nearer to S or one step farther, so a plot that
 * remembers the ways by which it was entered needs no record of the plots behind it.
 */
export function walkEndlessly(garden: Garden, steps: bigint, work: Work, onLayer?: OnLayer): number {
  let layer = Int32Array.of(0, 0, garden.start, 0);
  let next = new Int32Array(0);
  let slots = new Int32Array(0);
  let size = 1;
  let taken = 0;
  return countLayers(steps, onLayer, () => {
    work.spend(size + 1);
    if (size > WIDEST_FRONTIER) throw new NoAnswer('limit', "the walk's frontier needs too much memory");
    if (++taken > FARTHEST) throw new NoAnswer('limit', `the walk is longer than ${FARTHEST} steps`);
    const slotBits = 35 - clz32(size); // more than 8 slots for each plot, which has at most 4 neighbours
    if (slots.length < 1 << slotBits) slots = new Int32Array(1 << slotBits);
    if (next.length < 4 * size * FIELDS) next = new Int32Array(6 * size * FIELDS);
    size = spreadEndlessly(garden, layer, size, next, slots.fill(-1, 0, 1 << slotBits), slotBits);
    const spare = layer;
    layer = next;
    next = spare;
    return size;
  });
}

/** `slots` is a hash table of places in `next`, through which two ways into one plot find each other. */
function spreadEndlessly(
  { grid: { cells, stride, width, height } }: Garden,
  layer: Int32Array,
  size: number,
  next: Int32Array,
  slots: Int32Array,
  slotBits: number,
): number {
  const mask = (1 << slotBits) - 1;
  let end = 0;
  for (let from = 0; from < size * FIELDS; from += FIELDS) {
    for (let ways = ~layer[from + WAYS_BACK] & 15; ways !== 0; ways &= ways - 1) {
      const way = 31 - clz32(ways & -ways);
      let cell = layer[from + CELL] + DX[way] + DY[way] * stride;
      if (cells[cell] === OUTSIDE) cell -= DX[way] * width + DY[way] * height * stride;
      if (cells[cell] === ROCK) continue;
      const x = layer[from] + DX[way];
      const y = layer[from + Y] + DY[way];
      const mixed = imul(x, 0x2c1b3c6d) ^ y;
      let slot = imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> (32 - slotBits);
      let to = slots[slot];
      while (to >= 0 && (next[to] !== x || next[to + Y] !== y)) to = slots[(slot = (slot + 1) & mask)];
      if (to < 0) {
        slots[slot] = to = end;
        end += FIELDS;
        next[to] = x;
        next[to + Y] = y;
        next[to + CELL] = cell;
        next[to + WAYS_BACK] = 0;
      }
      next[to + WAYS_BACK] |= 1 << (way ^ 1);
    }
  }
  return end / FIELDS;
}
