/** What the solver's search saw, in terms of components and wires. */
import { isNoAnswer } from '@aoc/core';
import type { Flow } from './flow';
import { sideOfCut } from './index';
import type { Wiring } from './wiring';

export type Wire = readonly [number, number];

export interface Cut {
  /** Per component, 0 on the side of the input's first name and 1 on the other. */
  readonly sideOf: Uint8Array;
  readonly sides: readonly [number[], number[]];
  /** Each from side 0 to side 1. */
  readonly wires: readonly Wire[];
}

/** A component that found fewer than four paths to the core. */
export interface Shortfall {
  readonly component: number;
  readonly coreSize: number;
  readonly paths: readonly number[][];
  /** The smallest cuts between the two that lie nearest to the component and nearest to the core. */
  readonly cuts: readonly [Cut, Cut];
}

export function wiresOf({ heads }: Wiring): Wire[] {
  return Array.from({ length: heads.length / 2 }, (_, wire) => [heads[2 * wire + 1], heads[2 * wire]]);
}

export function cutRound(wiring: Wiring, side: Int32Array): Cut {
  const first = +side.includes(0);
  const sideOf = new Uint8Array(wiring.names.size).fill(first);
  for (const component of side) sideOf[component] = 1 - first;
  const sides: Cut['sides'] = [[], []];
  sideOf.forEach((number, component) => sides[number].push(component));
  const wires = wiresOf(wiring)
    .filter(([a, b]) => sideOf[a] !== sideOf[b])
    .map(([a, b]): Wire => (sideOf[a] === 0 ? [a, b] : [b, a]))
    .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  return { sideOf, sides, wires };
}

/** Takes the flow apart into its paths, each of which ends on reaching the core. */
function pathsOf({ firstArc, nextArc, heads }: Wiring, flow: Flow, source: number): number[][] {
  const untried = firstArc.slice();
  const leave = (component: number): number => {
    let arc = untried[component];
    while (arc >= 0 && !flow.carries(arc, source)) arc = nextArc[arc];
    untried[component] = arc < 0 ? -1 : nextArc[arc];
    return arc < 0 ? -1 : heads[arc];
  };
  const paths: number[][] = [];
  for (let next = leave(source); next >= 0; next = leave(source)) {
    const path = [source];
    for (; next >= 0; next = leave(next)) path.push(next);
    paths.push(path);
  }
  return paths;
}

export function findShortfalls(wiring: Wiring): Shortfall[] {
  const found: Shortfall[] = [];
  try {
    sideOfCut(wiring, (flow, component, core, side) => {
      found.push({
        component,
        coreSize: core.length,
        paths: pathsOf(wiring, flow, component),
        cuts: [cutRound(wiring, side), cutRound(wiring, flow.coreSide(component))],
      });
    });
  } catch (error) {
    // What was found up to here is the reason why there is no answer.
    if (!isNoAnswer(error)) throw error;
  }
  return found;
}
