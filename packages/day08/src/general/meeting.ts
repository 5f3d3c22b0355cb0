/** When the ghosts first meet, in any network: find each one's schedule, then the first step that is in them all. */
import { NoAnswer, type Exact, type Work } from '@aoc/core';
import { follow, type Network, type Node } from '../network';
import { firstCommonStop } from './common-stop';
import { schedulesOf } from './schedule';

/** Steps that take no time worth saving. */
const SHORT_WALK = 2 ** 24;

export function firstMeeting(network: Network, starts: readonly Node[], work: Work): Exact {
  const meeting =
    earlyMeeting(network, starts, work) ?? firstCommonStop(schedulesOf(network, starts, work), work);
  if (meeting === undefined)
    throw new NoAnswer('none', 'the walks are never all on names ending in Z at once');
  return meeting;
}

/** Ghosts may meet early although their cycles are too long to trace, so such ghosts first walk a little together. */
function earlyMeeting(
  { directions, nodes }: Network,
  starts: readonly Node[],
  work: Work,
): number | undefined {
  if (starts.length * nodes.length * directions.length <= SHORT_WALK) return undefined;
  const mostSteps = Math.min(work.remaining / 8, SHORT_WALK) / starts.length;
  let ghosts = starts;
  for (let step = 1; step <= mostSteps; step++) {
    work.spend(ghosts.length);
    ghosts = ghosts.map((node) => follow(node, directions[(step - 1) % directions.length]));
    if (ghosts.every(({ endsInZ }) => endsInZ)) return step;
  }
  return undefined;
}
