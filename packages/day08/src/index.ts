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
import { defineDay, lcm, NoAnswer, quoted, type Exact, type Work } from '@aoc/core';
import { firstMeeting } from './general/meeting';
import { follow, readNetwork, type Network, type Node } from './network';

interface Walk {
  readonly start: Node;
  readonly steps: number;
  readonly end: Node;
}

/** Part 1 names its goal. The ghosts name none, as any node that ends in Z will do. */
const isGoal = (node: Node, goal?: Node): boolean => (goal ? node === goal : node.endsInZ);

/** Follows the directions once through, or less if that comes to a goal. */
export function walkLap({ directions }: Network, start: Node, goal?: Node): Walk {
  let node = start;
  let steps = 0;
  do node = follow(node, directions[steps++]);
  while (steps < directions.length && !isGoal(node, goal));
  return { start, steps, end: node };
}

/** If a lap begins where an earlier one did, the walk is going in circles. */
function walkToGoal(network: Network, start: Node, work: Work, goal?: Node): Walk {
  const lapStarts = new Set<Node>();
  for (let node = start, steps = 0; !lapStarts.has(node);) {
    lapStarts.add(node);
    const lap = walkLap(network, node, goal);
    work.spend(lap.steps + 1);
    steps += lap.steps;
    node = lap.end;
    if (isGoal(node, goal)) return { start, steps, end: node };
  }
  const sought = goal?.name ?? 'a name ending in Z';
  throw new NoAnswer('none', `the walk from ${quoted(start.name)} never reaches ${sought}`);
}

/**
 * Whether a ghost takes this same walk again and again. It does if it arrives just as the directions begin
 * afresh, and its next lap then ends where its first one did.
 */
function repeats(network: Network, { start, steps, end }: Walk): boolean {
  if (steps % network.directions.length !== 0) return false;
  const [first, next] = [walkLap(network, start), walkLap(network, end)];
  return first.steps === next.steps && first.end === next.end;
}

export function nodeNamed({ nodes }: Network, name: string): Node {
  const node = nodes.find((one) => one.name === name);
  if (!node) throw new NoAnswer('none', `there is no node ${name}`);
  return node;
}

export const ghostStarts = ({ nodes }: Network): Node[] => nodes.filter(({ name }) => name.endsWith('A'));

function ghostSteps(network: Network, work: Work): Exact {
  const starts = ghostStarts(network);
  if (starts.length === 0) throw new NoAnswer('none', 'no name ends in A');
  if (!network.nodes.some(({ endsInZ }) => endsInZ)) throw new NoAnswer('none', 'no name ends in Z');
  const walks = starts.map((start) => walkToGoal(network, start, work));
  const periods = walks.map(({ steps }) => BigInt(steps));
  return walks.every((walk) => repeats(network, walk)) ? lcm(periods) : firstMeeting(network, starts, work);
}

export default defineDay({
  day: 8,
  title: 'Haunted Wasteland',
  pure: true,
  mostMiB: 2, // in a larger network each step is slower, and the work would take minutes
  work: { steps: 1e9, task: 'walking the network' },
  parse: readNetwork,
  part1: (network, _, work) =>
    walkToGoal(network, nodeNamed(network, 'AAA'), work, nodeNamed(network, 'ZZZ')).steps,
  part2: (network, _, work) => ghostSteps(network, work),
});
