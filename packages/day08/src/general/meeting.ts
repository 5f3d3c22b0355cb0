/** When the ghosts first meet, in any network: find each one's schedule, then the first step that is in them all. */
import { NoAnswer, type Exact, type Work } from '@aoc/core';
import type { Network } from '../network';
import { firstCommonStop } from './common-stop';
import { MOST_STOPS, scheduleOf, tooManyStops, type Schedule } from './schedule';
import { stepCost } from './work';

/** Steps that take no time worth saving. */
const SHORT_WALK = 2 ** 24;
/** A schedule itself takes as much memory as this many stops. */
const SCHEDULE_SIZE = 32;

export function firstMeeting(network: Network, ghosts: number[], isGoal: Uint8Array, work: Work): Exact {
  const meeting =
    earlyMeeting(network, ghosts, isGoal, work) ??
    firstCommonStop(schedulesOf(network, ghosts, isGoal, work), work);
  if (meeting === undefined)
    throw new NoAnswer('none', 'the walks are never all on names ending in Z at once');
  return meeting;
}

/** Ghosts may meet early although their cycles are too long to trace, so such ghosts first walk a little together. */
function earlyMeeting(
  network: Network,
  ghosts: number[],
  isGoal: Uint8Array,
  work: Work,
): number | undefined {
  const { turns, names, exits } = network;
  if (ghosts.length * names.size * turns.length <= SHORT_WALK) return undefined;
  const cost = (ghosts.length + 1) * stepCost(network);
  const mostSteps = Math.min(work.remaining / 8, SHORT_WALK) / cost;
  const nodes = Int32Array.from(ghosts);
  for (let step = 1; step <= mostSteps; step++) {
    work.spend(cost);
    const turn = turns[(step - 1) % turns.length];
    let arrived = 0;
    for (let ghost = 0; ghost < nodes.length; ghost++) {
      nodes[ghost] = exits[2 * nodes[ghost] + turn];
      arrived += isGoal[nodes[ghost]];
    }
    if (arrived === nodes.length) return step;
  }
  return undefined;
}

function schedulesOf(network: Network, ghosts: number[], isGoal: Uint8Array, work: Work): Schedule[] {
  let kept = 0;
  return ghosts.map((start) => {
    const schedule = scheduleOf(network, start, isGoal, work);
    const stops = schedule.leadIn.length + schedule.stops.length;
    if (stops === 0)
      throw new NoAnswer(
        'none',
        `the walk from ${network.names.quote(start)} never reaches a name ending in Z`,
      );
    kept += SCHEDULE_SIZE + stops;
    if (kept > MOST_STOPS) throw tooManyStops();
    return schedule;
  });
}
