/**
 * The sweep of ../sweep.ts for a frontier of any width, and for one-way corridors. A slot holds 0 if unused,
 * else 1 + the slot of its mate. With one-way corridors it is negated where the walk crosses back into the
 * swept part.
 */
import type { Work } from '@aoc/core';
import { leadsFrom, leadsTo } from '../network';
import type { Plan, Slotted, Stop } from '../plan';
import { WideLayer } from './wide-layer';

/** A state's origin is the index of the state before it, then one bit for each corridor that the stop opens. */
export const OPENING_BITS = 4;

export class WideSweep {
  private layer: WideLayer;
  private next: WideLayer;
  /** The state being made. */
  private readonly state: Int32Array;

  constructor(
    private readonly plan: Plan,
    private readonly isDirected: boolean,
    private readonly work: Work,
  ) {
    this.layer = this.next = new WideLayer(plan.width, 0);
    this.state = new Int32Array(plan.width);
  }

  /** Sweeps up to the goal. Gives the most steps, and the index of the state that has them in the last layer. */
  run(onLayer?: (layer: WideLayer) => void): { length: number; index: number } {
    const { stops, width } = this.plan;
    for (const stop of stops.slice(0, -1)) {
      // A state stays as it is or gains a piece, which comes in by one opening and leaves by another.
      const choices = 1 + stop.opening.length * (stop.opening.length - 1);
      this.next = new WideLayer(width, choices * Math.max(1, this.layer.count));
      if (stop === stops[0]) this.extend(stop, -1, 1, 0, 0);
      else for (let index = 0; index < this.layer.count; index++) this.carry(stop, index);
      this.layer = this.next;
      onLayer?.(this.layer);
    }
    const { slots, lengths, count } = this.layer;
    let best = { length: 0, index: -1 };
    for (let index = 0; index < count; index++) {
      const used = stops[stops.length - 1].closing.filter((slot) => slots[index * width + slot] !== 0);
      if (used.length === 1 && lengths[index] > best.length) best = { length: lengths[index], index };
    }
    return best;
  }

  /** Offers all that one state can become at a junction, where a walk uses two corridors or none. */
  private carry(stop: Stop, index: number): void {
    const { state, layer } = this;
    for (let slot = 0; slot < state.length; slot++) state[slot] = layer.slots[index * state.length + slot];
    let a = -1;
    let b = -1;
    for (const slot of stop.closing) {
      if (state[slot] === 0) continue;
      if (b >= 0) return;
      if (a >= 0) b = slot;
      else a = slot;
    }
    const length = layer.lengths[index];
    const origin = index << OPENING_BITS;
    if (a < 0) {
      this.offer(length, origin);
      this.beginPiece(stop, length, origin);
    } else if (b < 0) {
      const mate = Math.abs(state[a]) - 1;
      const sign = Math.sign(state[a]);
      state[a] = 0;
      this.extend(stop, mate === a ? -1 : mate, sign, length, origin);
    } else {
      this.join(a, b, length, origin);
    }
  }

  private beginPiece(stop: Stop, length: number, origin: number): void {
    const { state, isDirected } = this;
    for (let inward = 0; inward < stop.opening.length; inward++) {
      for (let outward = isDirected ? 0 : inward + 1; outward < stop.opening.length; outward++) {
        const a = stop.opening[inward];
        const b = stop.opening[outward];
        if (a === b || !this.allows(stop, a, -1) || !this.allows(stop, b, 1)) continue;
        state[a.slot] = isDirected ? -(b.slot + 1) : b.slot + 1;
        state[b.slot] = a.slot + 1;
        this.offer(length + a.corridor.length + b.corridor.length, origin | (1 << inward) | (1 << outward));
        state[a.slot] = state[b.slot] = 0;
      }
    }
  }

  /** Takes the end of a piece on through each opening. The lead comes with a `mate` of -1. */
  private extend(stop: Stop, mate: number, sign: number, length: number, origin: number): void {
    for (let bit = 0; bit < stop.opening.length; bit++) {
      const opening = stop.opening[bit];
      if (!this.allows(stop, opening, sign)) continue;
      this.state[opening.slot] = sign;
      this.pair(opening.slot, mate < 0 ? opening.slot : mate);
      this.offer(length + opening.corridor.length, origin | (1 << bit));
      this.state[opening.slot] = 0;
    }
  }

  /** Makes two pieces one, unless that closes a ring or they meet head on. */
  private join(a: number, b: number, length: number, origin: number): void {
    const { state } = this;
    const mateOfA = Math.abs(state[a]) - 1;
    const mateOfB = Math.abs(state[b]) - 1;
    if (mateOfA === b || (this.isDirected && Math.sign(state[a]) === Math.sign(state[b]))) return;
    state[a] = state[b] = 0;
    this.pair(mateOfA === a ? mateOfB : mateOfA, mateOfB === b ? mateOfA : mateOfB);
    this.offer(length, origin);
  }

  private allows({ junction }: Stop, { corridor }: Slotted, sign: number): boolean {
    return !this.isDirected || (sign > 0 ? leadsFrom(corridor, junction) : leadsTo(corridor, junction));
  }

  /** Makes two used slots each other's mates, and keeps their signs. */
  private pair(a: number, b: number): void {
    this.state[a] = Math.sign(this.state[a]) * (b + 1);
    this.state[b] = Math.sign(this.state[b]) * (a + 1);
  }

  private offer(length: number, origin: number): void {
    this.work.spend(this.state.length);
    this.next.offer(this.state, length, origin);
  }
}
