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
  /** The ways to place the groups so far, by shift. They are 0 outside the window, and between rows. */
  private ways = new Float64Array(128);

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
    const period = rows.lengths[row] + 1;
    if (2 * period > this.room.length || slack * copies >= this.ways.length)
      this.growTables(row, period, slack * copies);
    measureRoom(rows, row, this.room);
    const count = this.countInDoubles(row, copies, period, slack * copies);
    // There are only additions, so a rounded value that counts towards the result makes that unsafe too.
    return count <= SAFE ? count : countInBigInts(rows, row, copies, this.room, this.work);
  }

  private growTables(row: number, period: number, slack: number): void {
    if (slack >= MOST_SHIFTS || period > LONGEST_RING) throw rowTooLarge(this.rows, row);
    if (2 * period > this.room.length) this.room = new Int32Array(2 * Math.min(2 * period, LONGEST_RING));
    if (slack >= this.ways.length) this.ways = new Float64Array(Math.min(2 * slack, MOST_SHIFTS));
  }

  /** The count, or else some value that is not a safe integer. One function, so that it is compiled only once. */
  private countInDoubles(row: number, copies: number, period: number, slack: number): number {
    const { ways, room, work } = this;
    const { groups, firstGroup } = this.rows;
    const firstOfRow = firstGroup[row];
    const end = firstGroup[row + 1];
    const total = (end - firstOfRow) * copies;
    const lastSpring = period - 1;
    const mostSteps = work.remaining;

    // Groups go in pairs. An odd one out is paired with an empty group just before the row, whose gap
    // stretches up to the first "#". Otherwise that stretch is written here.
    const odd = total & 1;
    let low = 0;
    let high = 0;
    ways[0] = 1;
    while (odd === 0 && high < slack && (high >= period || room[high] >= 0)) ways[++high] = 1;
    let steps = high;
    // Where in the ring the next group starts, at the shift `low`.
    let start = period - odd;
    let count = 0;

    for (let placed = 0 - odd, group = firstOfRow; placed < total; placed += 2) {
      const first = placed < 0 ? 0 : groups[group++];
      if (group === end) group = firstOfRow;
      const second = groups[group++];
      if (group === end) group = firstOfRow;

      const ahead = second + 1;
      const belowFirst = first - 1;
      const belowSecond = second - 1;
      let at = (start + first) % period;
      start = at + second + 2;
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
      steps += shift - low;
      high = shift - 1;
      for (; low < high && ways[low] === 0; low++) start++;
      count = afterSecond;
      // An overflow to NaN spreads to the end of the window, so it cannot be missed there.
      if (!(count <= SAFE) || ways[low] === 0 || steps > mostSteps) break;
    }
    ways.fill(0, low, high + 1);
    work.spend(steps);
    return high === slack || !(count <= SAFE) ? count : 0;
  }
}
