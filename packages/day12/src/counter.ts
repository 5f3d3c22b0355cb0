import { Byte, type Exact, type Input, type Work } from '@aoc/core';
import { countInBigInts, rowTooLarge } from './general/big-counts';
import type { Row } from './rows';

const SAFE = Number.MAX_SAFE_INTEGER;

/** The most springs in a row, and the most slack once it is unfolded. The tables then take 256 MiB each. */
const LARGEST_ROW = 2 ** 25;

/**
 * Counts the arrangements of row after row, in two tables that it reuses. Branches on springs would be
 * guessed wrong too often, so it multiplies by `+(test)`, which is 0 or 1, and masks with `-+(test)`, which is
 * no bits or all.
 */
export class Counter {
  /**
   * Per spring of the ring, the longest group that may end just before it, or -1 if it is damaged:
   *
   *     ?  #  .  ?  ? (?)
   *     3 -1  5  0  1  2
   *
   * The ring is written twice over, so that looking up to a lap ahead needs no wrapping.
   */
  private room = new Int32Array(256);
  /** Per shift, the ways to place the groups so far. They are 0 outside the window, and between rows. */
  private ways = new Float64Array(128);
  /** The window's first and last shift. */
  private low = 0;
  private high = 0;

  constructor(
    private readonly input: Input,
    private readonly unfold: number,
    private readonly work: Work,
  ) {}

  arrangements(row: Row): Exact {
    if (row.slack < 0) return 0;
    // Without slack each copy has the same single candidate, so one copy speaks for all.
    const copies = row.slack === 0 ? 1 : this.unfold;
    const slack = row.slack * copies;
    if (row.length >= LARGEST_ROW || slack >= LARGEST_ROW) throw rowTooLarge(this.input, row);
    if (slack >= this.ways.length) this.ways = new Float64Array(slack + 1);
    this.measureRoom(row);
    const count = this.countInDoubles(row, copies, slack);
    // There are only additions, so a rounded value that counts towards the result makes that unsafe too.
    return count <= SAFE ? count : countInBigInts(this.input, row, copies, this.room, this.work);
  }

  private measureRoom({ start, length }: Row): void {
    const lap = length + 1;
    if (2 * lap > this.room.length) this.room = new Int32Array(2 * lap);
    const { room } = this;
    const { bytes } = this.input;
    // The ring's first springs follow the joining "?", and the last ones back to a ".".
    let run = 1;
    while (run <= length && bytes[start + length - run] !== Byte.Dot) run++;
    for (let at = 0; at < length; at++) {
      const spring = bytes[start + at];
      room[at] = room[at + lap] = run | -+(spring === Byte.Hash);
      run = (run + 1) & -+(spring !== Byte.Dot);
    }
    room[length] = room[length + lap] = run;
  }

  /** The count, or else some value that is not a safe integer. */
  private countInDoubles(row: Row, copies: number, slack: number): number {
    const { ways, room, work } = this;
    const { groups } = row;
    const lap = row.length + 1;
    const total = groups.length * copies;
    const mostSteps = work.remaining;

    // Groups go in pairs. An odd one out is paired with an empty group just before the row, whose gap
    // stretches up to the first "#". Otherwise that stretch is written here.
    const odd = total & 1;
    this.low = this.high = 0;
    ways[0] = 1;
    while (odd === 0 && this.high < slack && room[this.high % lap] >= 0) ways[++this.high] = 1;

    let steps = this.high;
    // The spring at which the next group starts, if it is not shifted.
    let start = lap - odd;
    for (let placed = 0 - odd, next = 0; placed < total; placed += 2) {
      const first = placed < 0 ? 0 : groups[next++];
      if (next === groups.length) next = 0;
      const second = groups[next++];
      if (next === groups.length) next = 0;
      steps += this.placePair(first, second, start, lap, slack);
      start += first + second + 2;
      // An overflow to NaN spreads to the end of the window, so it cannot be missed there.
      if (!(ways[this.high] <= SAFE) || ways[this.low] === 0 || steps > mostSteps) break;
    }
    work.spend(steps);
    const count = ways[this.high] <= SAFE ? ways[slack] : Infinity;
    for (let shift = this.low; shift <= this.high; shift++) ways[shift] = 0;
    return count;
  }

  /**
   * Moves the table on by two groups, whose running sums the processor can then work on side by side.
   * Gives the number of shifts visited.
   */
  private placePair(first: number, second: number, start: number, lap: number, slack: number): number {
    const { ways, room, low, high } = this;
    let gap = (start + low + first) % lap;
    let afterFirst = 0;
    let afterSecond = 0;
    let shift = low;
    // Past the old window no group ends, but the gaps may still stretch as far as the next "#".
    for (; shift <= slack && (shift <= high || afterFirst + afterSecond > 0); shift++) {
      const firstRoom = room[gap];
      const secondRoom = room[(gap + second + 1) | 0];
      afterFirst = afterFirst * +(firstRoom >= 0) + ways[shift] * +(firstRoom >= first);
      afterSecond = afterSecond * +(secondRoom >= 0) + afterFirst * +(secondRoom >= second);
      ways[shift] = afterSecond;
      // The sign bit, as a mask, wraps round the ring.
      gap = (gap + 1) & ((gap + 1 - lap) >> 31);
    }
    this.high = shift - 1;
    while (this.low < this.high && ways[this.low] === 0) this.low++;
    return shift - low;
  }
}
