import type { Work } from '@aoc/core';
import type { Lanes } from './lanes';

/** One of the four tilts of a round. It remembers its piles from the round before, and redoes only what differs. */
export class Tilt {
  /** Per lane, the rocks in its pile. */
  readonly piles: Int32Array;
  /** Per lane, the rocks that it has gained since this tilt last ran. */
  private readonly gains: Int32Array;
  /** The first `queued` are all the lanes with a gain or loss. Some may be there twice, or have neither. */
  readonly queue: Int32Array;
  private queued = 0;
  /** Per lane, the cell at which its pile begins. A pile grows by `step`. */
  private readonly foot: Int32Array;
  private readonly step: number;

  constructor(
    private readonly lanes: Lanes,
    towards: 'first' | 'last',
    private readonly work: Work,
  ) {
    this.piles = new Int32Array(lanes.first.length);
    this.gains = new Int32Array(lanes.first.length);
    // Between two runs, each rock leaves at most one cell and takes at most one.
    this.queue = new Int32Array(2 * lanes.totalRocks + 1);
    this.foot = lanes[towards];
    this.step = towards === 'first' ? lanes.step : -lanes.step;
  }

  /** Adds rocks to every lane, or with a `sign` of -1 takes them away. The queue must be empty. */
  pour(rocks: Int32Array, sign: number): void {
    for (let lane = 0; lane < rocks.length; lane++) {
      this.gains[lane] = Math.imul(sign, rocks[lane]);
      this.queue[this.queued] = lane;
      this.queued += +(rocks[lane] !== 0);
    }
  }

  /**
   * Grows or shrinks the queued piles. Each cell that fills or empties is a gain or a loss for the lane
   * that crosses it in the next tilt. Gives the number of lanes that were queued.
   */
  run(next: Tilt): number {
    const { piles, gains, queue, queued, foot, step } = this;
    const { gains: nextGains, queue: nextQueue } = next;
    const crossing = next.lanes.laneAt;
    let nextQueued = next.queued;
    let visits = queued;
    for (let index = 0; index < queued; index++) {
      const lane = queue[index];
      const gain = gains[lane];
      const before = piles[lane];
      gains[lane] = 0;
      piles[lane] = before + gain;
      // Gains and losses come in no order, so a mask of all ones tells a loss without a branch.
      const loss = gain >> 31;
      const sign = loss | 1;
      let cells = (gain ^ loss) - loss;
      visits += cells;
      for (let at = foot[lane] + Math.imul(before + (gain & loss), step); cells > 0; cells--, at += step) {
        const other = crossing[at];
        nextQueue[nextQueued] = other;
        nextQueued += +(nextGains[other] === 0);
        nextGains[other] += sign;
      }
    }
    this.queued = 0;
    next.queued = nextQueued;
    this.work.spend(visits);
    return queued;
  }
}
