/**
 * The sweep (see sweep.ts) for two-way corridors and a frontier of at most eight, where a state is one
 * 32-bit integer. Each slot has four bits: 0 if the walk does not use it, else 8 + the slot of its mate.
 */
import type { Work } from '@aoc/core';
import type { Plan, Stop } from './plan';

export const PACKED_WIDTH = 8;

const USED = 8;
const USED_BITS = 0x88888888 | 0;
/** Eight places for the lead, times the 232 ways to pair off some of the other seven. */
const MOST_STATES = 8 * 232;
const HASH_BITS = 12;

/** The states after one stop, each with the greatest length that gives it. */
class Layer {
  readonly states = new Int32Array(MOST_STATES);
  readonly lengths = new Int32Array(MOST_STATES);
  count = 0;
  /** Open addressing: 1 + the index of a state, or 0. */
  private readonly table = new Uint16Array(1 << HASH_BITS);

  clear(): void {
    this.count = 0;
    this.table.fill(0);
  }

  offer(state: number, length: number): void {
    const { table, states, lengths } = this;
    let probe = Math.imul(state, 0x61c88647) >>> (32 - HASH_BITS);
    for (let entry = table[probe]; entry !== 0; entry = table[probe]) {
      if (states[entry - 1] === state) {
        lengths[entry - 1] = Math.max(lengths[entry - 1], length);
        return;
      }
      probe = (probe + 1) & ((1 << HASH_BITS) - 1);
    }
    states[this.count] = state;
    lengths[this.count] = length;
    table[probe] = ++this.count;
  }
}

/** Makes two slots each other's mates, or one slot the lead. */
function pair(state: number, a: number, b: number): number {
  return (state & ~((15 << (4 * a)) | (15 << (4 * b)))) | ((USED | b) << (4 * a)) | ((USED | a) << (4 * b));
}

/** The length of the longest walk. */
export function packedSweep({ stops }: Plan, work: Work): number {
  let layer = new Layer();
  let spare = new Layer();
  for (const { slot, corridor } of stops[0].opening) layer.offer(pair(0, slot, slot), corridor.length);
  for (let index = 1; index < stops.length - 1; index++) {
    work.spend(layer.count * PACKED_WIDTH);
    const next = spare;
    next.clear();
    sweepJunction(stops[index], layer, next);
    spare = layer;
    layer = next;
  }
  let longest = 0;
  for (let index = 0; index < layer.count; index++) {
    const used = layer.states[index] & USED_BITS;
    if (used === (used & -used)) longest = Math.max(longest, layer.lengths[index]);
  }
  return longest;
}

function sweepJunction({ closing, opening }: Stop, { states, lengths, count }: Layer, next: Layer): void {
  let closingBits = 0;
  for (let index = 0; index < closing.length; index++) closingBits |= 15 << (4 * closing[index]);
  for (let index = 0; index < count; index++)
    carry(states[index], lengths[index], closingBits, opening, next);
}

/** Offers all that one state can become at a junction. */
function carry(
  state: number,
  length: number,
  closingBits: number,
  opening: Stop['opening'],
  next: Layer,
): void {
  const arriving = state & closingBits & USED_BITS;
  if (arriving === 0) {
    next.offer(state, length);
    for (let second = 1; second < opening.length; second++) {
      for (let first = 0; first < second; first++) {
        const added = opening[first].corridor.length + opening[second].corridor.length;
        next.offer(pair(state, opening[first].slot, opening[second].slot), length + added);
      }
    }
    return;
  }

  const rest = state & ~closingBits;
  const a = (31 - Math.clz32(arriving)) >> 2;
  const mateOfA = (state >> (4 * a)) & 7;
  const others = arriving ^ (USED << (4 * a));
  if (others === 0) {
    for (let index = 0; index < opening.length; index++) {
      const { slot, corridor } = opening[index];
      next.offer(pair(rest, slot, mateOfA === a ? slot : mateOfA), length + corridor.length);
    }
    return;
  }

  const b = (31 - Math.clz32(others)) >> 2;
  const mateOfB = (state >> (4 * b)) & 7;
  if (others !== USED << (4 * b) || mateOfA === b) return;
  next.offer(pair(rest, mateOfA === a ? mateOfB : mateOfA, mateOfB === b ? mateOfA : mateOfB), length);
}
