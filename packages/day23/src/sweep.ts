/**
 * The general method: dynamic programming over a frontier. Among the swept junctions a walk is a set of
 * pieces. All that matters to the rest of it is where they cross the frontier, and which ends are mates:
 *
 *     start ──┐    ┌─────────┐
 *     - - - - 0 - -1 - -2 - -3 - -  frontier      1 and 3 are mates, 2 is unused, and 0 is the lead
 *
 * The lead, which comes from the start, is its own mate. Of the ways to reach a state, only the longest is kept.
 *
 * A slot holds 0 if unused, else 1 + the slot of its mate. With one-way corridors it is negated where the
 * walk crosses back into the swept part.
 */
import { NoAnswer, type Work } from '@aoc/core';
import { Layer } from './layer';
import type { Corridor } from './network';
import type { Opening, Plan, Stop } from './plan';

/** A state's origin is the index of the state before it, then one bit for each of the stop's openings. */
const OPENING_BITS = 4;
/** What storing a state costs beyond its slots, in steps. */
const STEPS_PER_STATE = 8;
const HISTORY_BYTES = 256 * 2 ** 20;

export class Sweep {
  private layer: Layer;
  private next: Layer;
  /** The state being made. */
  private readonly state: Int32Array;

  constructor(
    private readonly plan: Plan,
    private readonly isDirected: boolean,
    private readonly work: Work,
  ) {
    this.layer = new Layer(plan.width);
    this.next = new Layer(plan.width);
    this.state = new Int32Array(plan.width);
  }

  longestLength(): number {
    const best = this.run();
    return this.layer.lengths[best];
  }

  /** The corridors of a longest walk, read back from the origins of every layer. */
  longestCorridors(): Corridor[] {
    const history: Int32Array[] = [];
    let bytes = 0;
    let index = this.run(({ origins, count }) => {
      bytes += 4 * count;
      if (bytes > HISTORY_BYTES)
        throw new NoAnswer('limit', 'the memory limit was reached while recording the walk');
      history.push(origins.slice(0, count));
    });
    const taken: Corridor[] = [];
    for (let stop = history.length - 1; stop >= 0; stop--) {
      const origin = history[stop][index];
      this.plan.stops[stop].opening.forEach(({ corridor }, bit) => {
        if ((origin >> bit) & 1) taken.push(corridor);
      });
      index = origin >> OPENING_BITS;
    }
    return taken;
  }

  /** Sweeps up to the goal, and gives the index of the best state that is a whole walk. */
  private run(onLayer?: (layer: Layer) => void): number {
    const { stops } = this.plan;
    for (const stop of stops.slice(0, -1)) {
      this.next.clear();
      if (stop === stops[0]) this.extend(stop, -1, 1, 0, 0);
      else for (let index = 0; index < this.layer.count; index++) this.carry(stop, index);
      [this.layer, this.next] = [this.next, this.layer];
      onLayer?.(this.layer);
    }
    const { slots, lengths, count } = this.layer;
    const { closing } = stops[stops.length - 1];
    let best = -1;
    for (let index = 0; index < count; index++) {
      const used = closing.filter((slot) => slots[index * this.plan.width + slot] !== 0);
      if (used.length === 1 && (best < 0 || lengths[index] > lengths[best])) best = index;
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

  private allows({ junction }: Stop, { corridor }: Opening, sign: number): boolean {
    return !this.isDirected || (sign > 0 ? corridor.leadsFrom(junction) : corridor.leadsTo(junction));
  }

  /** Makes two used slots each other's mates, and keeps their signs. */
  private pair(a: number, b: number): void {
    this.state[a] = Math.sign(this.state[a]) * (b + 1);
    this.state[b] = Math.sign(this.state[b]) * (a + 1);
  }

  private offer(length: number, origin: number): void {
    this.work.spend(this.state.length + STEPS_PER_STATE);
    this.next.offer(this.state, length, origin);
  }
}
