import { EAST, SOUTH, Sum, type Exact, type FlatGrid, type Work } from '@aoc/core';
import { requireRoomToSpin, stepsOfRound } from './general/limits';
import { lanesOf, type Lanes } from './lanes';
import { Tilt } from './tilt';

/** Spins a platform round by round. After a round every rock lies east, so the east piles are the whole state. */
export class Spinner {
  rounds = 0;
  readonly rows: Lanes;
  readonly east: Tilt;
  private readonly north: Tilt;
  private readonly west: Tilt;
  private readonly south: Tilt;

  /** Spins the first round. */
  constructor(
    private readonly platform: FlatGrid,
    private readonly work: Work,
  ) {
    requireRoomToSpin(platform);
    const columns = lanesOf(platform, SOUTH);
    this.rows = lanesOf(platform, EAST);
    this.north = new Tilt(columns, 'first');
    this.west = new Tilt(this.rows, 'first');
    this.south = new Tilt(columns, 'last');
    this.east = new Tilt(this.rows, 'last');

    // Only the first tilt gets its rocks from the input. They are taken back, as the east tilt brings them anew.
    this.north.pour(columns.rocks, 1);
    const visits = this.north.run(this.west);
    this.north.pour(columns.rocks, -1);
    this.finishRound(visits);
  }

  /** Gives the number of lanes, at the front of `east.queue`, whose piles may have changed. */
  spin(): number {
    return this.finishRound(this.north.run(this.west));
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

  get load(): Exact {
    const { platform, rows, east } = this;
    const load = new Sum();
    for (let y = 0, lane = 0; y < platform.height; y++) {
      let rocks = 0;
      while (rows.first[lane] < platform.index(0, y + 1)) rocks += east.piles[lane++];
      load.addProduct(rocks, platform.height - y);
    }
    return load.total;
  }

  private finishRound(visitsNorth: number): number {
    const { north, west, south, east } = this;
    const visits = visitsNorth + west.run(south) + south.run(east);
    const changed = east.queued;
    this.work.spend(stepsOfRound(visits + east.run(north)));
    this.rounds++;
    return changed;
  }
}
