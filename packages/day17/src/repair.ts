/**
 * Dijkstra's search, begun from losses that are nearly right. If a cheaper route to the goal exists, some
 * run on it improves a loss, and after a sweep by rows that run goes up. So the queue starts with what
 * upward runs improve, and the search visits only the states that the sweeps had wrong.
 */
import type { Grid } from '@aoc/core';
import { BucketQueue } from './bucket-queue';
import { goalOf, lossAt, stateOf, type Crucible, type Losses } from './city';
import { runAlong } from './sweep';

export class Repair {
  /** What the best route known at the outset loses. Nothing as dear as that is worth following. */
  private readonly bound: number;
  private readonly queue: BucketQueue;

  /** `losses` must come from a sweep by rows, and have reached the goal. */
  constructor(
    private readonly city: Grid,
    private readonly losses: Losses,
    private readonly crucible: Crucible,
  ) {
    this.bound = lossAt(losses, goalOf(city));
    this.queue = new BucketQueue(this.bound);
  }

  /** Makes the loss at the goal exact, and tells how many states it had to visit. */
  run(): number {
    const { city, losses, queue } = this;
    this.seed();
    const goal = goalOf(city);
    let visited = 0;
    for (let loss = 0; loss < lossAt(losses, goal); loss++) {
      for (let state = queue.pop(loss); state >= 0; state = queue.pop(loss)) {
        const cell = state >> 1;
        const wasVertical = (state & 1) === 1;
        const isStale = (wasVertical ? losses.vertical : losses.horizontal)[cell] < loss;
        if (isStale) continue;
        this.turn(cell, loss, !wasVertical);
        visited++;
      }
    }
    return visited;
  }

  private seed(): void {
    const { cells, width, height, stride } = this.city;
    const { horizontal, vertical } = this.losses;
    const before = vertical.slice();
    for (let x = 0; x < width; x++) {
      const bottom = this.city.index(x, height - 1);
      runAlong(cells, horizontal, vertical, bottom, -stride, height, this.crucible.shortest);
    }
    for (
      let cell = nextChange(before, vertical, 0);
      cell >= 0;
      cell = nextChange(before, vertical, cell + 1)
    ) {
      if (vertical[cell] < this.bound) this.queue.push(vertical[cell], stateOf(cell, true));
    }
  }

  private turn(cell: number, loss: number, isVertical: boolean): void {
    const { city } = this;
    const position = isVertical ? city.y(cell) : city.x(cell);
    const step = isVertical ? city.stride : 1;
    this.tryRuns(cell, loss, isVertical, -step, position);
    this.tryRuns(cell, loss, isVertical, step, (isVertical ? city.height : city.width) - 1 - position);
  }

  private tryRuns(start: number, startLoss: number, isVertical: boolean, step: number, room: number): void {
    const { shortest, longest } = this.crucible;
    const to = isVertical ? this.losses.vertical : this.losses.horizontal;
    const digits = this.city.cells;
    for (let blocks = 1, cell = start, loss = startLoss; blocks <= longest && blocks <= room; blocks++) {
      cell += step;
      loss += digits[cell];
      if (blocks >= shortest && loss < to[cell] && loss < this.bound) {
        to[cell] = loss;
        this.queue.push(loss, stateOf(cell, isVertical));
      }
    }
  }
}

function nextChange(before: Int32Array, after: Int32Array, from: number): number {
  for (let cell = from; cell < before.length; cell++) if (before[cell] !== after[cell]) return cell;
  return -1;
}
