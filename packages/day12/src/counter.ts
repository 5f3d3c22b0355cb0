import type { Exact, Work } from '@aoc/core';
import { countInBigInts } from './big-counter';
import { measureRoom, rowTooLarge } from './room';
import type { Rows } from './rows';

const SAFE = 9007199254740991;

/** 256 MiB for each of the two tables. */
const MOST_SHIFTS = 2 ** 25;
const LONGEST_RING = 2 ** 25;

/** Counts arrangements row after row, in tables that it reuses. */
export class Counter {
  private room = new Int32Array(64);
  /** The ways to place the groups so far, by shift. They are 0 outside `low..high`, and between rows. */
  private ways = new Float64Array(128);
  private period = 0;
  private slack = 0;
  private low = 0;
  private high = 0;
  /** Where in the ring the next group starts, at the shift `low`. */
  private start = 0;

  constructor(
    private readonly rows: Rows,
    private readonly work: Work,
  ) {}

  arrangements(row: number, unfold: number): Exact {
    const { rows } = this;
    const slack = rows.slacks[row];
    if (slack < 0) return 0;
    // Without slack each copy has the same single candidate, so one copy speaks for all.
    const copies = slack === 0 ? 1 : unfold;
    this.period = rows.lengths[row] + 1;
    this.slack = slack * copies;
    if (2 * this.period > this.room.length || this.slack >= this.ways.length) this.growTables(row);
    measureRoom(rows, row, this.room);
    const count = this.countInDoubles(row, copies);
    for (let shift = this.low; shift <= this.high; shift++) this.ways[shift] = 0;
    // There are only additions, so a rounded value that counts towards the result makes that unsafe too.
    return count <= SAFE ? count : countInBigInts(rows, row, copies, this.room, this.work);
  }

  private growTables(row: number): void {
    const { period, slack } = this;
    if (slack >= MOST_SHIFTS || period > LONGEST_RING) throw rowTooLarge(this.rows, row);
    if (2 * period > this.room.length) this.room = new Int32Array(2 * Math.min(2 * period, LONGEST_RING));
    if (slack >= this.ways.length) this.ways = new Float64Array(Math.min(2 * slack, MOST_SHIFTS));
  }

  /** The count, or else some value that is not a safe integer. */
  private countInDoubles(row: number, copies: number): number {
    const { ways, room, slack, period, work } = this;
    const { groups, firstGroup } = this.rows;
    const first = firstGroup[row];
    const end = firstGroup[row + 1];
    const total = (end - first) * copies;

    // Groups go in pairs. An odd one out is paired with an empty group just before the row, whose gap
    // stretches up to the first "#". Otherwise that stretch is written here.
    const odd = total & 1;
    let high = 0;
    ways[0] = 1;
    while (odd === 0 && high < slack && (high >= period || room[high] >= 0)) ways[++high] = 1;
    work.spend(high);
    this.low = 0;
    this.high = high;
    this.start = period - odd;

    for (let placed = 0 - odd, group = first; placed < total; placed += 2) {
      const length = placed < 0 ? 0 : groups[group++];
      if (group === end) group = first;
      work.spend(this.placePair(length, groups[group++]));
      if (group === end) group = first;
      // An overflow to NaN spreads to the end of the window, so it cannot be missed there.
      const highest = ways[this.high];
      if (!(highest <= SAFE) || ways[this.low] === 0) return highest;
    }
    return ways[slack];
  }

  /** Moves the table on by two groups in one pass, and gives the number of shifts that it visited. */
  private placePair(first: number, second: number): number {
    const { ways, room, period, slack, low, high, start } = this;
    const firstGap = (start + first) % period;
    const lastSpring = period - 1;
    const ahead = second + 1;
    let at = firstGap;
    const belowFirst = first - 1;
    const belowSecond = second - 1;
    let shift = low;
    let afterFirst = 0;
    let afterSecond = 0;
    // Past the old window no group ends, but the gaps may still stretch as far as the next "#".
    for (; shift <= slack && (shift <= high || afterFirst + afterSecond > 0); shift++) {
      // Sign bits serve as factors of 0 or 1: branches would be guessed wrong too often.
      const firstRoom = room[at];
      const secondRoom = room[(at + ahead) | 0];
      afterFirst = afterFirst * (~firstRoom >>> 31) + ways[shift] * ((belowFirst - firstRoom) >>> 31);
      afterSecond = afterSecond * (~secondRoom >>> 31) + afterFirst * ((belowSecond - secondRoom) >>> 31);
      ways[shift] = afterSecond;
      at = (at + 1) & ((at - lastSpring) >> 31);
    }
    let newLow = low;
    const newHigh = shift - 1;
    while (newLow < newHigh && ways[newLow] === 0) newLow++;
    this.low = newLow;
    this.high = newHigh;
    this.start = firstGap + second + 2 + newLow - low;
    return shift - low;
  }
}
