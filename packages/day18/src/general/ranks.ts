/** Whether stretches meet depends only on the order of their coordinates, so each is replaced by its rank. */
import { IntList } from '@aoc/core';

/** A coordinate may pass 2^53, so it is kept as high · LIMB + low. Both limbs stay exact over 2^25 moves. */
const LIMB = 2 ** 26;
const RADIX = 2 ** 13;

export interface Ranking {
  /** The indexes of the stops, in rising order of their coordinates. */
  readonly order: Int32Array;
  /** Per stop, how many distinct coordinates are smaller. */
  readonly ranks: Int32Array;
}

/** A walk along one axis, which notes the places at which it stops. */
export class Axis {
  /** The move that begins at each stop. */
  readonly stops: IntList;
  private readonly lows: Float64Array;
  private readonly highs: Float64Array;
  private low = 0;
  private high = 0;

  constructor(mostStops: number) {
    this.stops = new IntList(mostStops);
    [this.lows, this.highs] = [new Float64Array(mostStops), new Float64Array(mostStops)];
  }

  advance(change: number): void {
    const limbs = Math.trunc(change / LIMB);
    this.high += limbs;
    this.low += change - limbs * LIMB;
  }

  stop(move: number): void {
    const carry = Math.floor(this.low / LIMB);
    this.lows[this.stops.length] = this.low - carry * LIMB;
    this.highs[this.stops.length] = this.high + carry;
    this.stops.push(move);
  }

  ranking(): Ranking {
    const [lows, highs] = [this.lows, this.highs].map((limbs) => limbs.subarray(0, this.stops.length));
    const order = radixOrder([lows, highs]);
    const ranks = new Int32Array(order.length);
    for (let at = 1; at < order.length; at++) {
      const before = order[at - 1];
      const stop = order[at];
      ranks[stop] = ranks[before] + Number(lows[stop] !== lows[before] || highs[stop] !== highs[before]);
    }
    return { order, ranks };
  }
}

/** One stable counting sort for each digit of each limb, the lowest first. `sortedBy` is too slow for millions. */
function radixOrder(limbs: readonly Float64Array[]): Int32Array {
  const count = limbs[0].length;
  const digits = new Uint16Array(count);
  let order = new Int32Array(count);
  let sorted = new Int32Array(count);
  for (let index = 0; index < count; index++) order[index] = index;
  for (const keys of limbs) {
    let [least, most] = [Infinity, -Infinity];
    for (let index = 0; index < count; index++) {
      least = Math.min(least, keys[index]);
      most = Math.max(most, keys[index]);
    }
    for (let unit = 1; unit <= most - least; unit *= RADIX) {
      const nextSlot = new Int32Array(RADIX + 1);
      for (let index = 0; index < count; index++) {
        digits[index] = ((keys[index] - least) / unit) & (RADIX - 1);
        nextSlot[digits[index] + 1]++;
      }
      for (let digit = 1; digit < RADIX; digit++) nextSlot[digit] += nextSlot[digit - 1];
      for (let at = 0; at < count; at++) sorted[nextSlot[digits[order[at]]]++] = order[at];
      [order, sorted] = [sorted, order];
    }
  }
  return order;
}
