import { NoAnswer, Sum, type Exact, type Grid, type Work } from '@aoc/core';
import { Lanes } from './lanes';
import { Tilt } from './tilt';

/** The tables take up to 60 bytes a cell. */
const MOST_CELLS = 4096 * 4096;

/** What a round costs, apart from one step for each lane and cell that it visits. */
const STEPS_PER_ROUND = 8;

/** A round that visits more than this outgrows the processor's cache, and each further visit costs several steps. */
const CACHED_VISITS = 8192;
const STEPS_PER_UNCACHED_VISIT = 10;

/** Spins a platform. After a round every rock lies east, so the east piles are the whole state. */
export class Spinner {
  rounds = 0;
  readonly rows: Lanes;
  private readonly columns: Lanes;
  private readonly north: Tilt;
  private readonly west: Tilt;
  private readonly south: Tilt;
  private readonly east: Tilt;
  /** The east piles that `spinUntilRepeat` waits for, which of them differ now, and how many those are. */
  private readonly marked: Int32Array;
  private readonly differs: Uint8Array;
  private differences = 0;

  /** Spins the first round. */
  constructor(
    private readonly grid: Grid,
    private readonly work: Work,
  ) {
    if (grid.width * grid.height > MOST_CELLS)
      throw new NoAnswer('limit', `a platform of over ${MOST_CELLS} cells needs too much memory to spin`);
    this.rows = new Lanes(grid, 'rows');
    this.columns = new Lanes(grid, 'columns');
    this.north = new Tilt(this.columns, 'first');
    this.west = new Tilt(this.rows, 'first');
    this.south = new Tilt(this.columns, 'last');
    this.east = new Tilt(this.rows, 'last');
    this.marked = new Int32Array(this.rows.count);
    this.differs = new Uint8Array(this.rows.count);

    // Only the first tilt gets its rocks from the input. They are taken back, as the east tilt brings them anew.
    this.north.pour(this.columns.rocks, 1);
    const visited = this.north.run(this.west);
    this.north.pour(this.columns.rocks, -1);
    this.finishRound(visited);
  }

  spin(): void {
    this.finishRound(this.north.run(this.west));
  }

  /** Spins until every rock lies where one lies now, and gives the rounds that took, unless `most` are too few. */
  spinUntilRepeat(most: number): number | undefined {
    this.marked.set(this.east.piles);
    this.differs.fill(0);
    this.differences = 0;
    for (let rounds = 1; rounds <= most; rounds++) {
      this.spin();
      if (this.differences === 0) return rounds;
    }
    return undefined;
  }

  /** Per lane of `rows`, the rocks at its east end. */
  get piles(): Int32Array {
    return this.east.piles;
  }

  get load(): Exact {
    const { grid, rows } = this;
    const { piles } = this.east;
    const load = new Sum();
    for (let y = 0, lane = 0; y < grid.height; y++) {
      const rowEnd = grid.index(grid.width, y);
      let rocks = 0;
      while (lane < rows.count && rows.first[lane] < rowEnd) rocks += piles[lane++];
      load.addProduct(rocks, grid.height - y);
    }
    return load.total;
  }

  private finishRound(visitedNorth: number): void {
    const { north, west, south, east } = this;
    let visited = visitedNorth + west.run(south) + south.run(east);
    const changed = east.queued;
    visited += east.run(north);
    const uncached = Math.max(0, visited - CACHED_VISITS);
    this.work.spend(STEPS_PER_ROUND + visited + uncached * (STEPS_PER_UNCACHED_VISIT - 1));
    this.compareWithMark(changed);
    this.rounds++;
  }

  /** Only the piles that were in the east queue can have changed. */
  private compareWithMark(changed: number): void {
    const { marked, differs } = this;
    const { piles, queue } = this.east;
    let { differences } = this;
    for (let index = 0; index < changed; index++) {
      const lane = queue[index];
      const isDifferent = +(piles[lane] !== marked[lane]);
      differences += isDifferent - differs[lane];
      differs[lane] = isDifferent;
    }
    this.differences = differences;
  }
}
