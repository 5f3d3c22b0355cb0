import { EAST, SOUTH, type FlatGrid, type Work } from '@aoc/core';
import { lanesOf, type Lanes } from './lanes';
import { Tilt } from './tilt';

/** How many rounds `spinTo` waits for the first state to come back. */
const FIRST_WAIT = 32;

/** Spins a platform round by round. After a round every rock lies east, so the east piles are the whole state. */
export class Spinner {
  rounds = 1;
  readonly rows: Lanes;
  readonly east: Tilt;
  private readonly north: Tilt;
  private readonly west: Tilt;
  private readonly south: Tilt;

  /** Spins the first round. */
  constructor(
    private readonly platform: FlatGrid,
    work: Work,
  ) {
    const columns = lanesOf(platform, SOUTH);
    this.rows = lanesOf(platform, EAST);
    this.north = new Tilt(columns, 'first', work);
    this.west = new Tilt(this.rows, 'first', work);
    this.south = new Tilt(columns, 'last', work);
    this.east = new Tilt(this.rows, 'last', work);

    // Only the first tilt gets its rocks from the input. They are taken back, as the east tilt brings them anew.
    this.north.pour(columns.rocks, 1);
    this.north.run(this.west);
    this.north.pour(columns.rocks, -1);
    this.finishRound();
  }

  /** Gives the number of lanes, at the front of `east.queue`, whose piles may have changed. */
  spin(): number {
    this.rounds++;
    this.north.run(this.west);
    return this.finishRound();
  }

  /**
   * Comes to the state after `cycles` rounds, and gives the period if it met one. This is Brent's method: wait for
   * the present state to come back, and if it stays away, wait longer for a later one.
   */
  spinTo(cycles: bigint): number | undefined {
    const roundsLeft = (): bigint => cycles - BigInt(this.rounds);
    while (roundsLeft() > 0n) {
      const wait = FIRST_WAIT + Math.floor(this.rounds / 2);
      const period = this.spinUntilRepeat(Math.min(wait, Number(roundsLeft())));
      if (period === undefined) continue;
      for (let rest = Number(roundsLeft() % BigInt(period)); rest > 0; rest--) this.spin();
      return period;
    }
    return undefined;
  }

  /** Spins until every rock lies where one lies now, and gives the rounds that took, unless `most` are too few. */
  spinUntilRepeat(most: number): number | undefined {
    const { piles, queue } = this.east;
    const awaited = piles.slice();
    const differs = new Uint8Array(piles.length);
    let differences = 0;
    for (let rounds = 1; rounds <= most; rounds++) {
      const changed = this.spin();
      for (let index = 0; index < changed; index++) {
        const lane = queue[index];
        differences -= differs[lane];
        differences += differs[lane] = +(piles[lane] !== awaited[lane]);
      }
      if (differences === 0) return rounds;
    }
    return undefined;
  }

  get load(): number {
    const { platform, rows, east } = this;
    const weightIn = (lane: number): number => platform.height - platform.y(rows.first[lane]);
    return east.piles.reduce((load, rocks, lane) => load + rocks * weightIn(lane), 0);
  }

  private finishRound(): number {
    this.west.run(this.south);
    this.south.run(this.east);
    return this.east.run(this.north);
  }
}
