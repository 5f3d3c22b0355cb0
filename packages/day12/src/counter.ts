import { Byte, NoAnswer, type Exact, type Work } from '@aoc/core';
import { countInBigInts } from './general/big-counts';
import type { Row } from './rows';

/** In one row, once it is unfolded. The tables grow with the row. */
const MOST_SPRINGS = 10_000_000;

/**
 * Counts the arrangements of row after row, in two tables that it reuses. The processor would often guess a branch
 * on a spring wrong. So the loops multiply by `+(test)`, which is 0 or 1, and mask with `-+(test)`: no bits or all.
 */
export class Counter {
  /**
   * Per spring, counted from 1, the longest group that may end just before it, or -1 if it is damaged. A "?" is
   * added after the row, for the gap that follows the last group:
   *
   *     .  ?  #  .  ?  ? (?)
   *     3  0 -1  2  0  1  2
   */
  private room = new Int32Array(256);
  /** Per shift, the ways to place the groups so far. They are 0 outside the window, and between rows. */
  private ways = new Float64Array(256);
  /** The window's first and last shift. */
  private low = 0;
  private high = 0;

  constructor(private readonly work: Work) {}

  arrangements(row: Row, unfold: number): Exact {
    if (row.slack < 0) return 0;
    // Without slack each copy has the same single candidate, so one copy speaks for all.
    const copies = row.slack === 0 ? 1 : unfold;
    const length = (row.springs.length + 1) * copies - 1;
    if (length > MOST_SPRINGS)
      throw new NoAnswer('limit', `a row has over ${MOST_SPRINGS} springs, with all its copies`);
    this.work.spend(length);
    if (length + 2 > this.room.length) {
      this.room = new Int32Array(2 * length);
      this.ways = new Float64Array(2 * length);
    }
    this.measureRoom(row.springs, length);
    const count = this.countInDoubles(row.groups, copies, row.slack * copies);
    // Counts are only added, so a rounded one that leads to the result makes that unsafe too.
    return Number.isSafeInteger(count) ? count : countInBigInts(row, copies, this.room, this.work);
  }

  /** Measures one copy with the "?" that follows it, and repeats that for the whole `length`. */
  private measureRoom(springs: string, length: number): void {
    const { room } = this;
    const period = springs.length + 1;
    // A group may begin in the copy before, after its last ".". No group is ever tried before the first copy.
    let run = 1;
    while (run < period && springs.charCodeAt(springs.length - run) !== Byte.Dot) run++;
    for (let at = 0; at < springs.length; at++) {
      const spring = springs.charCodeAt(at);
      room[at + 1] = run | -+(spring === Byte.Hash);
      run = (run + 1) & -+(spring !== Byte.Dot);
    }
    room[period] = run;
    for (let at = period + 1; at <= length + 1; at++) room[at] = room[at - period];
  }

  /** The count, or else some value that is not a safe integer. */
  private countInDoubles(groups: readonly number[], copies: number, slack: number): number {
    const { ways, room } = this;
    const total = groups.length * copies;

    // Groups go in pairs. An odd one out is paired with an empty group just before the row, whose gap
    // stretches up to the first "#". Otherwise that stretch is written here.
    const odd = total & 1;
    this.low = this.high = 0;
    ways[0] = 1;
    while (odd === 0 && this.high < slack && room[this.high + 1] >= 0) ways[++this.high] = 1;

    // `start` is the spring at which the next group starts, if it is not shifted.
    for (let placed = 0 - odd, next = 0, start = 1 - odd; placed < total; placed += 2) {
      const first = placed < 0 ? 0 : groups[next++];
      if (next === groups.length) next = 0;
      const second = groups[next++];
      if (next === groups.length) next = 0;
      this.placePair(first, second, start, slack);
      start += first + second + 2;
      // Nothing is gained by going on once the counts are too large, or are all 0.
      if (!Number.isSafeInteger(ways[this.high]) || ways[this.low] === 0) break;
    }
    const count = Number.isSafeInteger(ways[this.high]) ? ways[slack] : Infinity;
    for (let shift = this.low; shift <= this.high; shift++) ways[shift] = 0;
    return count;
  }

  /** Moves the table on by two groups, whose running sums the processor can then work on side by side. */
  private placePair(first: number, second: number, start: number, slack: number): void {
    const { ways, room, low, high } = this;
    const firstGap = start + first;
    const secondGap = firstGap + 1 + second;
    let afterFirst = 0;
    let afterSecond = 0;
    let shift = low;
    // Past the old window no group ends, but the gaps may still stretch as far as the next "#".
    // An overflow gives NaN, which is not 0 either, so it spreads to the result.
    for (; shift <= slack && (shift <= high || afterFirst + afterSecond !== 0); shift++) {
      const firstRoom = room[(firstGap + shift) | 0];
      const secondRoom = room[(secondGap + shift) | 0];
      afterFirst = afterFirst * +(firstRoom >= 0) + ways[shift] * +(firstRoom >= first);
      afterSecond = afterSecond * +(secondRoom >= 0) + afterFirst * +(secondRoom >= second);
      ways[shift] = afterSecond;
    }
    this.work.spend(shift - low);
    this.high = shift - 1;
    while (this.low < this.high && ways[this.low] === 0) this.low++;
  }
}
