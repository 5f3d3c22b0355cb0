/**
 * Dynamic programming over a frontier. Among the swept junctions a walk is a set of pieces. All that matters
 * to the rest of it is where they cross the frontier, and which ends are mates, the two ends of one piece:
 *
 *     start ──┐    ┌─────────┐
 *     - - - - 0 - -1 - -2 - -3 - -  frontier      1 and 3 are mates, 2 is unused, and 0 is the lead
 *
 * The lead, which comes from the start, is its own mate. Of the ways to reach a state, only the longest is kept.
 *
 * With up to eight slots, a state is one 32-bit integer. Each slot has four bits: 0 if the walk does not use
 * it, else 8 + the slot of its mate.
 */
import type { Work } from '@aoc/core';
import { isSloped, type Network } from './network';
import { greedyOrder, planSweep, type Stop } from './plan';

const MOST_SLOTS = 8;
/** The bit that says that a slot is used. */
const USED = 8;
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

const slotBits = (slot: number): number => 15 << (4 * slot);
const mateOf = (state: number, slot: number): number => (state >> (4 * slot)) & 7;
const highestSlot = (bits: number): number => (31 - Math.clz32(bits)) >> 2;

/** Makes two slots each other's mates, or one slot the lead. */
function pair(state: number, a: number, b: number): number {
  return (state & ~(slotBits(a) | slotBits(b))) | ((USED | b) << (4 * a)) | ((USED | a) << (4 * b));
}

/** The most steps; undefined if slopes matter, or if the frontier is not narrow. */
export function longestByNarrowSweep(network: Network, work: Work): number | undefined {
  if (network.corridors.some(isSloped)) return undefined;
  const { stops, width } = planSweep(network, greedyOrder(network, 'newest'));
  if (width > MOST_SLOTS) return undefined;
  let [layer, next] = [new Layer(), new Layer()];
  for (const { slot, corridor } of stops[0].opening) layer.offer(pair(0, slot, slot), corridor.length);
  for (const stop of stops.slice(1, -1)) {
    work.spend(layer.count * MOST_SLOTS);
    next.clear();
    sweepJunction(stop, layer, next);
    [layer, next] = [next, layer];
  }
  // A whole walk reaches the goal with its lead, and has no other piece.
  const wholeWalks = stops[stops.length - 1].closing.map((slot) => pair(0, slot, slot));
  const lengths = layer.lengths.subarray(0, layer.count);
  return Math.max(...lengths.filter((_, index) => wholeWalks.includes(layer.states[index])));
}

/** Offers all that each state can become at a junction, where a walk uses two corridors or none. */
function sweepJunction({ closing, opening }: Stop, { states, lengths, count }: Layer, next: Layer): void {
  const closingBits = closing.reduce((bits, slot) => bits | slotBits(slot), 0);
  for (let index = 0; index < count; index++) {
    const state = states[index];
    const length = lengths[index];
    const rest = state & ~closingBits;
    const arriving = state & closingBits;
    if (arriving === 0) {
      // The walk misses this junction, or a new piece begins here.
      next.offer(state, length);
      for (let second = 1; second < opening.length; second++) {
        for (let first = 0; first < second; first++) {
          const added = opening[first].corridor.length + opening[second].corridor.length;
          next.offer(pair(state, opening[first].slot, opening[second].slot), length + added);
        }
      }
      continue;
    }
    const a = highestSlot(arriving);
    const mateOfA = mateOf(state, a);
    const others = arriving & ~slotBits(a);
    if (others === 0) {
      // One piece arrives, and goes on.
      for (const { slot, corridor } of opening)
        next.offer(pair(rest, slot, mateOfA === a ? slot : mateOfA), length + corridor.length);
      continue;
    }
    // Two ends join, unless there is a third or they would close a ring.
    const b = highestSlot(others);
    const mateOfB = mateOf(state, b);
    if ((others & ~slotBits(b)) === 0 && mateOfA !== b)
      next.offer(pair(rest, mateOfA === a ? mateOfB : mateOfA, mateOfB === b ? mateOfA : mateOfB), length);
  }
}
