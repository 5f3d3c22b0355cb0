import { times } from '@aoc/core';
import type { Block, GraphBlock, Position } from '@aoc/core/explain';
import { wiresOf, type Split } from './cuts';
import type { Wiring } from '../src/wiring';

/** A side of up to this many components is drawn as a ring, with their names. */
const LARGEST_RING = 24;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** From the middle of the picture to the middle of a side, whose radius is 1. */
const OFFSET = 1.65;

export const SIDE_TONES = ['main', 'second'] as const;

/** Places round the origin for a side whose first `ends` components have a cut wire. Those face right. */
function places(size: number, ends: number): Position[] {
  return times(size, (index) => {
    const fromMiddle = index - (ends - 1) / 2;
    if (size > LARGEST_RING && index < ends) return [1.25, 0.45 * fromMiddle];
    // A large side is a sunflower's head, which fills a disc evenly.
    const [radius, angle] =
      size > LARGEST_RING
        ? [Math.sqrt(index / size), index * GOLDEN_ANGLE]
        : [1, (2 * Math.PI * fromMiddle) / size];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** The two sides next to each other, with the cut wires across the gap. */
export function picture(wiring: Wiring, { sideOf, sides, wires }: Split): Block {
  const allWires = wiresOf(wiring);
  const nodes = new Array<GraphBlock['nodes'][number]>(sideOf.length);
  sides.forEach((members, side) => {
    const ends = new Set(wires.map((wire) => wire[side]));
    const spots = places(members.length, ends.size);
    [...new Set([...ends, ...members])].forEach((component, index) => {
      const [x, y] = spots[index];
      nodes[component] = {
        at: [side === 0 ? x - OFFSET : OFFSET - x, y],
        tone: SIDE_TONES[side],
        ...((members.length <= LARGEST_RING || ends.has(component)) && {
          label: wiring.names.text(component),
        }),
      };
    });
  });
  return {
    kind: 'graph',
    title: 'The two sides',
    nodes,
    edges: allWires.map(([from, to]) => ({
      from,
      to,
      tone: sideOf[from] === sideOf[to] ? 'muted' : 'bad',
    })),
    legend: [
      { tone: SIDE_TONES[0], label: 'component on the left side' },
      { tone: SIDE_TONES[1], label: 'component on the right side' },
      ...(wires.length < allWires.length ? [{ tone: 'muted', label: 'wire that stays' } as const] : []),
      ...(wires.length > 0 ? [{ tone: 'bad', label: 'cut wire' } as const] : []),
    ],
  };
}
