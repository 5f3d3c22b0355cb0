/** The general method: really walking. A lap is one pass through the directions. */
import { NoAnswer, type Work } from '@aoc/core';
import { stepCost, type Network } from './network';
import { shortened, type Schedule } from './schedule';

/** The most stops that are kept in memory, over all walks. A schedule itself is as large as 32 of them. */
const MOST_STOPS = 1 << 24;
const SCHEDULE_SIZE = 32;

export class Walker {
  /** Per node, the last lap that began on it. Laps are numbered on from walk to walk, so it is never cleared. */
  private readonly lapBegunOn: Float64Array;
  private laps = 0;
  private kept = 0;
  private readonly stepCost: number;

  constructor(
    private readonly network: Network,
    private readonly goals: Uint8Array,
    private readonly work: Work,
  ) {
    this.lapBegunOn = new Float64Array(goals.length);
    this.stepCost = stepCost(network);
  }

  /** Walks until a lap begins on the same node as an earlier one: from there on, all repeats. */
  schedule(start: number): Schedule {
    const stops: number[] = [];
    const firstLap = this.laps + 1;
    const lapLength = this.network.turns.length;
    let node = start;
    let step = 0;
    for (; this.lapBegunOn[node] < firstLap; step += lapLength) {
      this.lapBegunOn[node] = ++this.laps;
      node = this.walkLap(node, step, stops);
    }
    const cycleStart = (this.lapBegunOn[node] - firstLap) * lapLength;
    const leadIn = stops.splice(0, stops.findLastIndex((stop) => stop < cycleStart) + 1);
    return shortened({ leadIn, cycleStart, period: step - cycleStart, stops });
  }

  /** The first step at which all the walks stand on goals, if that is within `mostSteps`. */
  together(starts: readonly number[], mostSteps: number): number | undefined {
    const { turns, exits } = this.network;
    const places = Int32Array.from(starts);
    for (let step = 1, turn = 0; step <= mostSteps; step++) {
      this.work.spend((places.length + 1) * this.stepCost);
      let arrived = 0;
      for (let walk = 0; walk < places.length; walk++) {
        places[walk] = exits[2 * places[walk] + turns[turn]];
        arrived += this.goals[places[walk]];
      }
      if (arrived === places.length) return step;
      if (++turn === turns.length) turn = 0;
    }
    return undefined;
  }

  /** As `schedule`, but only as far as the first stop. */
  firstStop(start: number): number | undefined {
    const { turns, exits } = this.network;
    const { goals } = this;
    const firstLap = this.laps + 1;
    for (let node = start, step = 0; this.lapBegunOn[node] < firstLap; step += turns.length) {
      this.lapBegunOn[node] = ++this.laps;
      for (let turn = 0; turn < turns.length; turn++) {
        if (goals[node] !== 0) return step + turn;
        node = exits[2 * node + turns[turn]];
      }
      this.work.spend((turns.length + 1) * this.stepCost);
    }
    return undefined;
  }

  /** Counts a schedule against the memory limit. */
  keep(schedule: Schedule): void {
    this.kept += SCHEDULE_SIZE + schedule.leadIn.length + schedule.stops.length;
    if (this.kept > MOST_STOPS) throw outOfMemory();
  }

  private walkLap(from: number, step: number, stops: number[]): number {
    const { turns, exits } = this.network;
    const { goals } = this;
    const stopsBefore = stops.length;
    this.work.spend((turns.length + 1) * this.stepCost);
    let node = from;
    for (let turn = 0; turn < turns.length; turn++) {
      if (goals[node] !== 0 && stops.push(step + turn) > MOST_STOPS) throw outOfMemory();
      node = exits[2 * node + turns[turn]];
    }
    this.work.spend(8 * (stops.length - stopsBefore));
    return node;
  }
}

function outOfMemory(): NoAnswer {
  return new NoAnswer('limit', 'the walks and their stops on goals are too many to keep in memory');
}
