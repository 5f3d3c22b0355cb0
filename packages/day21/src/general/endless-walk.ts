/**
 * Frontier search. Every neighbour of a plot is one step nearer to S or one step farther, so a plot that
 * remembers the ways by which it was entered needs no record of the plots behind it.
 */
import { NoAnswer, OFFSETS, opposite, type FlatGrid, type Work } from '@aoc/core';
import { OUTSIDE, ROCK, type Garden } from '../garden';
import type { Layers } from '../walk';

/** A plot of the frontier is four integers: x and y from S, its cell, and a bit for each direction back. */
const FIELDS = 4;
const Y = 1;
const CELL = 2;
const WAYS_BACK = 3;
/** Any farther, x and y would not fit in 32 bits. */
const FARTHEST = 2 ** 31 - 1;
const { clz32, imul } = Math;

export function* endlessLayers({ grid, start }: Garden, work: Work): Layers {
  let [layer, next, slots] = [Int32Array.of(0, 0, start, 0), new Int32Array(0), new Int32Array(0)];
  for (let size = 1, distance = 0; size > 0; [layer, next] = [next, layer]) {
    yield size;
    work.spend(size);
    if (++distance > FARTHEST) throw new NoAnswer('limit', `the walk is longer than ${FARTHEST} steps`);
    const slotBits = 35 - clz32(size); // more than 8 slots for each plot, which has at most 4 neighbours
    if (slots.length < 1 << slotBits) slots = new Int32Array(1 << slotBits);
    if (next.length < 4 * size * FIELDS) next = new Int32Array(6 * size * FIELDS);
    size = spread(grid, layer, size, next, slots.fill(-1, 0, 1 << slotBits), slotBits);
  }
}

/** `slots` is a hash table of places in `next`, through which two ways into one plot find each other. */
function spread(
  { cells, steps, width, height }: FlatGrid,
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
      const offset = OFFSETS[way];
      let cell = layer[from + CELL] + steps[way];
      if (cells[cell] === OUTSIDE) cell -= steps[way] * (offset.x === 0 ? height : width);
      if (cells[cell] === ROCK) continue;
      const x = layer[from] + offset.x;
      const y = layer[from + Y] + offset.y;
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
      next[to + WAYS_BACK] |= 1 << opposite(way);
    }
  }
  return end / FIELDS;
}
