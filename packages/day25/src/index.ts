/**
 * Day 25: Snowverload.
 *
 * The fewest wires that separate two sets equal the most paths between them that share no wire (Menger's
 * theorem). So components join a cluster one by one, and each is first asked for four such paths to it:
 *
 *     cluster o---o-------o---o
 *             | X |       | X |        three paths and no fourth:
 *             o---o-------o---* next   the last search stops at the cut
 *              \_____________/
 *
 * A cut shows itself when the first component beyond it is asked. Going through them all therefore finds the
 * cut of three, and proves that there is no other and none smaller.
 *
 * Most need not be asked (Padberg and Rinaldi's rule). If half of a component's wires lead into the cluster, a
 * cut that passes between the two is no larger for passing behind the component, and will be found there.
 */
import { count, defineDay, NoAnswer } from '@aoc/core';
import { Cluster, CUT } from './cluster';
import { Flow } from './flow';
import { NO_ARC, readWiring, type Wiring } from './wiring';

export interface Cut {
  readonly wires: number;
  /** The components on one side, and one that is on the other. */
  readonly side: Int32Array;
  readonly opposite: number;
}

/**
 * The components, shuffled by a hash of the wiring. Any order gives the same answer. A scattered cluster of k
 * out of n is met after about n / k steps in a graph of any shape, which adds up to n log n.
 */
function scatteredOrder({ names, heads }: Wiring): Int32Array {
  let hash = 0;
  for (const head of heads) hash = (Math.imul(hash, 31) + head) | 0;
  const order = new Int32Array(names.size);
  for (let component = 1; component < order.length; component++) {
    hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + component) | 0;
    const place = (hash >>> 2) % (component + 1);
    order[component] = order[place];
    order[place] = component;
  }
  return order;
}

/**
 * A search has just stopped at a cut of three round `side`. If a second lies behind it, then the far end of one
 * of its wires can change sides: alone, if half of its wires are cut, or else with all that it still reaches.
 */
function sidesOfCutsBehind(side: Int32Array, wiring: Wiring, cluster: Cluster, flow: Flow): Int32Array[] {
  const ends = flow.endsBeyondCut();
  for (const end of ends) {
    if (2 * count(ends, (other) => other === end) === wiring.wireCounts[end])
      return [Int32Array.from([...side, end])];
    if (!cluster.members[end] && flow.search(end) === NO_ARC) return [flow.reached.slice()];
  }
  return [];
}

/** A cut of fewer than three wires, if there is one. Else the cuts of three, or at least two of them. */
export function smallCuts(wiring: Wiring): Cut[] {
  const order = scatteredOrder(wiring);
  const cluster = new Cluster(wiring);
  const flow = new Flow(wiring, cluster);
  const cuts: Cut[] = [];
  flow.search(order[0]); // finds no cluster yet, and so puts up signposts everywhere
  cluster.join(order[0]);
  for (const component of order) {
    if (cluster.members[component]) continue;
    // Once two cuts of three are known, only a smaller one can change the outcome.
    const wanted = cuts.length < 2 ? CUT + 1 : CUT;
    const wires = flow.layPaths(component, wanted);
    if (wires < wanted) {
      const cut = { wires, side: flow.reached.slice(), opposite: order[0] };
      if (wires < CUT) return [cut];
      cuts.push(cut, ...sidesOfCutsBehind(cut.side, wiring, cluster, flow).map((side) => ({ ...cut, side })));
    }
    cluster.join(component);
  }
  return cuts;
}

const HOW_APART = [
  'are not connected at all',
  'come apart if one wire is cut',
  'come apart if two wires are cut',
];

function productOfSides(wiring: Wiring): number {
  const { names } = wiring;
  const cuts = smallCuts(wiring);
  if (cuts.length === 0) throw new NoAnswer('none', 'no three wires split the components in two');
  const [{ wires, side, opposite }] = cuts;
  const pair = `${names.quote(side[0])} and ${names.quote(opposite)}`;
  if (wires < CUT)
    throw new NoAnswer('none', `the smallest cut has fewer than three wires: ${pair} ${HOW_APART[wires]}`);
  if (cuts.length > 1)
    throw new NoAnswer('several', `there is more than one cut of three wires; one separates ${pair}`);
  // Core's limits leave room for fewer than 2^25 names, so the product is exact.
  return side.length * (names.size - side.length);
}

export default defineDay({
  day: 25,
  title: 'Snowverload',
  pure: true,
  mostMiB: 32, // a larger graph could take minutes
  parse: readWiring,
  part1: productOfSides,
});
