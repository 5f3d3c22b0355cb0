/**
 * Day 8: Haunted Wasteland.
 *
 * The ghosts of part 2 meet only after trillions of steps, so walk each one alone. In a real input, a ghost
 * comes to its goal at the very end of a lap of the directions, and goes on from there just as it did from
 * its start. So it is on the goal again after twice as many steps, three times as many, and so on:
 *
 *     ghost 1   A───Z───Z───Z───Z───Z───Z      every 4 steps
 *     ghost 2   A─────Z─────Z─────Z─────Z      every 6 steps
 *                           ↑
 *
 * They first meet at the least common multiple of those periods. The puzzle promises none of this, so it is
 * checked, and other networks go to general/meeting.ts.
 */
import { defineDay, lcm, NoAnswer, Work, workParameter, type Exact, type Params } from '@aoc/core';
import { firstMeeting } from './general/meeting';
import { stepCost } from './general/work';
import { marked, nodesEndingIn, readNetwork, type Network } from './network';

interface Walk {
  readonly steps: number;
  readonly end: number;
}

/** Follows the directions once through, or less if that comes to a goal. */
export function walkLap({ turns, exits }: Network, start: number, isGoal: Uint8Array): Walk {
  let node = start;
  let steps = 0;
  do node = exits[2 * node + turns[steps++]];
  while (steps < turns.length && !isGoal[node]);
  return { steps, end: node };
}

/** Gives nothing if a lap begins where an earlier one did: the walk is then going in circles. */
function walkToGoal(network: Network, start: number, isGoal: Uint8Array, work: Work): Walk | undefined {
  const lapStarts = new Set<number>();
  for (let node = start, steps = 0; !lapStarts.has(node);) {
    lapStarts.add(node);
    const lap = walkLap(network, node, isGoal);
    work.spend((lap.steps + 1) * stepCost(network));
    steps += lap.steps;
    node = lap.end;
    if (isGoal[node]) return { steps, end: node };
  }
  return undefined;
}

/**
 * Whether a ghost takes this same walk again and again. It does if it arrives just as the directions begin
 * afresh, and its next lap then ends where its first one did.
 */
function repeats(network: Network, start: number, walk: Walk, isGoal: Uint8Array): boolean {
  if (walk.steps % network.turns.length !== 0) return false;
  const [first, next] = [walkLap(network, start, isGoal), walkLap(network, walk.end, isGoal)];
  return first.steps === next.steps && first.end === next.end;
}

/** The least common multiple of the ghosts' periods, if each one's walk to its goal repeats. */
function commonPeriod(network: Network, ghosts: number[], isGoal: Uint8Array, work: Work): Exact | undefined {
  const periods = new Set<number>();
  for (const start of ghosts) {
    const walk = walkToGoal(network, start, isGoal, work);
    if (!walk || !repeats(network, start, walk, isGoal)) return undefined;
    periods.add(walk.steps);
  }
  return Array.from(periods, BigInt).reduce(lcm);
}

function camelSteps(network: Network, params: Params<'work'>): number {
  const [start, goal] = [network.names.find('AAA'), network.names.find('ZZZ')];
  if (start < 0 || goal < 0) throw new NoAnswer('none', `there is no node ${start < 0 ? 'AAA' : 'ZZZ'}`);
  const walk = walkToGoal(network, start, marked(network, [goal]), new Work(params.work, 'walking from AAA'));
  if (!walk) throw new NoAnswer('none', 'the walk from AAA never reaches ZZZ');
  return walk.steps;
}

function ghostSteps(network: Network, params: Params<'work'>): Exact {
  const [ghosts, goals] = [nodesEndingIn(network, 'A'), nodesEndingIn(network, 'Z')];
  if (ghosts.length === 0) throw new NoAnswer('none', 'no name ends in A');
  if (goals.length === 0) throw new NoAnswer('none', 'no name ends in Z');
  const isGoal = marked(network, goals);
  const work = new Work(params.work, 'looking for a step at which all the walks are on Z');
  return commonPeriod(network, ghosts, isGoal, work) ?? firstMeeting(network, ghosts, isGoal, work);
}

export default defineDay({
  day: 8,
  title: 'Haunted Wasteland',
  pure: true,
  params: { work: workParameter(1_000_000_000) },
  parse: readNetwork,
  part1: camelSteps,
  part2: ghostSteps,
});
