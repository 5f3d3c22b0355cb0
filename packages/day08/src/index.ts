/**
 * Day 8: Haunted Wasteland.
 *
 * A walk's future depends only on its node and its place in the directions, so it runs into a cycle,
 * and the steps at which it stands on a goal make a schedule:
 *
 *     ──•────[──•───•─][──•───•─][──•───•─] …
 *     lead-in   cycle
 *
 * Part 2 asks for the first step in all the schedules. If each is just the multiples of its period,
 * that is their LCM; otherwise it takes the Chinese remainder theorem (meeting.ts). A schedule is read
 * off the shape of the network where that can be proved (ring.ts), and found by walking where not.
 */
import { defineDay, lcm, NoAnswer, Work, workParameter, type Exact, type Params } from '@aoc/core';
import { firstCommonStop } from './meeting';
import { nodesEndingIn, parseNetwork, stepCost, type Network } from './network';
import { findRing, ringSchedule } from './ring';
import { stopsExactlyAtWholePeriods, type Schedule } from './schedule';
import { Walker } from './walk';

/** Steps that take no time worth saving. */
const SHORT_WALK = 1 << 24;

export function marked({ names }: Network, nodes: readonly number[]): Uint8Array {
  const marks = new Uint8Array(names.size);
  for (const node of nodes) marks[node] = 1;
  return marks;
}

function nodeNamed({ names }: Network, name: string): number {
  const node = names.find(name);
  if (node < 0) throw new NoAnswer('none', `there is no node ${name}`);
  return node;
}

export function scheduleWithoutWalking(
  network: Network,
  start: number,
  goals: Uint8Array,
  work: Work,
): Schedule | undefined {
  const ring = findRing(network, start, goals, work);
  return ring && ringSchedule(network, ring, goals, work);
}

function camelSteps(network: Network, params: Params<'work'>): number {
  const start = nodeNamed(network, 'AAA');
  const goals = marked(network, [nodeNamed(network, 'ZZZ')]);
  const work = new Work(params.work, 'walking from AAA');
  const schedule = scheduleWithoutWalking(network, start, goals, work);
  const steps = schedule ? schedule.stops.at(0) : new Walker(network, goals, work).firstStop(start);
  if (steps === undefined) throw new NoAnswer('none', 'the walk from AAA never reaches ZZZ');
  return steps;
}

/** Walks may meet early although their cycles are too long to trace, so large inputs first get a short plain try. */
function earlyMeeting(
  network: Network,
  starts: readonly number[],
  walker: Walker,
  work: Work,
): number | undefined {
  const costPerStep = (starts.length + 1) * stepCost(network);
  const longestCycle = network.names.size * network.turns.length;
  const mayBeTooLong = starts.length * longestCycle > SHORT_WALK;
  return mayBeTooLong
    ? walker.together(starts, Math.min(work.remaining / 8, SHORT_WALK) / costPerStep)
    : undefined;
}

/** `onWalk` is told each schedule as it is found, and whether it was read off a ring. */
export function ghostSteps(
  network: Network,
  params: Params<'work'>,
  onWalk?: (start: number, schedule: Schedule, isRing: boolean) => void,
): Exact {
  const starts = nodesEndingIn(network, 'A');
  if (starts.length === 0) throw new NoAnswer('none', 'no name ends in A');
  const ends = nodesEndingIn(network, 'Z');
  if (ends.length === 0) throw new NoAnswer('none', 'no name ends in Z');
  const goals = marked(network, ends);
  const work = new Work(params.work, 'looking for a step at which all the walks are on Z');
  const walker = new Walker(network, goals, work);

  const schedules: Schedule[] = [];
  let hasWalked = false;
  for (const start of starts) {
    let schedule = scheduleWithoutWalking(network, start, goals, work);
    const isRing = schedule !== undefined;
    if (!schedule) {
      const early = hasWalked ? undefined : earlyMeeting(network, starts, walker, work);
      if (early !== undefined) return early;
      hasWalked = true;
      schedule = walker.schedule(start);
    }
    onWalk?.(start, schedule, isRing);
    if (schedule.leadIn.length + schedule.stops.length === 0)
      throw new NoAnswer(
        'none',
        `the walk from ${network.names.quote(start)} never reaches a name ending in Z`,
      );
    walker.keep(schedule);
    schedules.push(schedule);
  }

  const meeting = schedules.every(stopsExactlyAtWholePeriods)
    ? commonPeriod(schedules)
    : firstCommonStop(schedules, work);
  if (meeting === undefined)
    throw new NoAnswer('none', 'the walks are never all on names ending in Z at once');
  return meeting;
}

function commonPeriod(schedules: readonly Schedule[]): bigint {
  return [...new Set(schedules.map(({ period }) => period))].map(BigInt).reduce(lcm);
}

export default defineDay({
  day: 8,
  title: 'Haunted Wasteland',
  params: { work: workParameter(1_000_000_000) },
  parse: parseNetwork,
  part1: camelSteps,
  part2: (network, params) => ghostSteps(network, params),
});
