/**
 * A walk's future depends only on its node and its place in the directions, so every walk runs into a cycle.
 * The steps at which it stands on a goal, its stops, make a schedule:
 *
 *     ──•────[──•───•─][──•───•─][──•───•─] …
 *     lead-in   cycle
 */
import { binarySearch, NoAnswer, type Work } from '@aoc/core';
import { follow, type Network, type Node } from '../network';

/** The most stops that are kept in memory, over all walks. */
const MOST_STOPS = 2 ** 24;

export interface Schedule {
  /** The stops before `cycleStart`, rising. They do not come back. */
  readonly leadIn: readonly number[];
  readonly cycleStart: number;
  readonly period: number;
  /** The stops of the first cycle, rising. Each comes back after every `period` steps. */
  readonly stops: readonly number[];
}

export function schedulesOf(network: Network, starts: readonly Node[], work: Work): Schedule[] {
  let room = MOST_STOPS;
  return starts.map((start) => {
    const schedule = scheduleOf(network, start, room, work);
    room -= schedule.leadIn.length + schedule.stops.length;
    return schedule;
  });
}

/** Walks until a lap begins on the same node as an earlier one: from there on, all repeats. */
function scheduleOf({ directions }: Network, start: Node, room: number, work: Work): Schedule {
  const lapBegunOn = new Map<Node, number>();
  const stops: number[] = [];
  for (let node = start, step = 0; ;) {
    const cycleStart = lapBegunOn.get(node);
    if (cycleStart !== undefined) {
      const leadIn = stops.splice(0, countBelow(stops, cycleStart));
      return shortened({ leadIn, cycleStart, period: step - cycleStart, stops });
    }
    lapBegunOn.set(node, step);
    work.spend(directions.length + 1);
    for (let index = 0; index < directions.length; index++, step++) {
      if (node.endsInZ && stops.push(step) > room)
        throw new NoAnswer('limit', 'the walks and their stops on goals are too many to keep in memory');
      node = follow(node, directions[index]);
    }
  }
}

/** The same schedule with its shortest period, which may be far less than the walk's own. */
function shortened(schedule: Schedule): Schedule {
  let shortest = schedule;
  // A cycle that is several copies of a shorter one is also a prime number of copies of one.
  for (let prime = 2, rest = schedule.stops.length; rest > 1; prime++) {
    for (; rest % prime === 0; rest /= prime) shortest = oneOfCopies(shortest, prime) ?? shortest;
  }
  return shortest;
}

/** The schedule with a cycle this many times shorter, if that has the same stops. */
function oneOfCopies(schedule: Schedule, copies: number): Schedule | undefined {
  const { stops } = schedule;
  const count = stops.length / copies;
  const period = schedule.period / copies;
  const repeats = stops.every((stop, index) => index < count || stop === stops[index - count] + period);
  return repeats && schedule.period % copies === 0
    ? { ...schedule, period, stops: stops.slice(0, count) }
    : undefined;
}

export function stopsAt({ leadIn, cycleStart, period, stops }: Schedule, step: number): boolean {
  if (step < cycleStart) return includes(leadIn, step);
  return includes(stops, cycleStart + ((step - cycleStart) % period));
}

function countBelow(rising: readonly number[], value: number): number {
  return binarySearch(0, rising.length, (index) => rising[index] >= value);
}

function includes(rising: readonly number[], value: number): boolean {
  return rising[countBelow(rising, value)] === value;
}
