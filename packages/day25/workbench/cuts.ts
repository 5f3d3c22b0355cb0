/** A cut in terms of components and wires. */
import { times } from '@aoc/core';
import { Cluster, CUT } from '../src/cluster';
import { Flow } from '../src/flow';
import { smallCuts } from '../src/index';
import { NO_ARC, type Wiring } from '../src/wiring';

export type Wire = readonly [number, number];

export interface Split {
  /** Per component, 0 on the side of the input's first name and 1 on the other. */
  readonly sideOf: Uint8Array;
  readonly sides: readonly [number[], number[]];
  /** The wires that are cut, each from side 0 to side 1. */
  readonly wires: readonly Wire[];
}

function arcsFrom({ firstArcs, nextArcs }: Wiring, component: number): number[] {
  const arcs: number[] = [];
  for (let arc = firstArcs[component]; arc !== NO_ARC; arc = nextArcs[arc]) arcs.push(arc);
  return arcs;
}

export function wiresOf(wiring: Wiring): Wire[] {
  return times(wiring.names.size, (from) =>
    arcsFrom(wiring, from).map((arc): Wire => [from, wiring.heads[arc]]),
  )
    .flat()
    .filter(([from, to]) => from < to);
}

/** How each of the solver's `smallCuts` splits the components. */
export function splitsOf(wiring: Wiring): Split[] {
  return smallCuts(wiring).map(({ side }) => {
    const first = Number(side.includes(0));
    const sideOf = new Uint8Array(wiring.names.size).fill(first);
    for (const component of side) sideOf[component] = 1 - first;
    const sides: Split['sides'] = [[], []];
    sideOf.forEach((number, component) => sides[number].push(component));
    const wires = wiresOf(wiring)
      .filter(([a, b]) => sideOf[a] !== sideOf[b])
      .map(([a, b]): Wire => (sideOf[a] === 0 ? [a, b] : [b, a]))
      .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    return { sideOf, sides, wires };
  });
}

/** Up to three paths between two components that share no wire. */
export function pathsBetween(wiring: Wiring, source: number, target: number): number[][] {
  const cluster = new Cluster(wiring);
  cluster.join(target);
  const flow = new Flow(wiring, cluster);
  const count = flow.layPaths(source, CUT);
  const exits = times(wiring.names.size, (component) =>
    arcsFrom(wiring, component).filter((arc) => flow.isTaken(arc)),
  );
  return times(count, () => {
    const path = [source];
    for (let arc = exits[source].pop(); arc !== undefined; arc = exits[wiring.heads[arc]].pop())
      path.push(wiring.heads[arc]);
    return path;
  });
}
