/**
 * Day 25: Snowverload.
 *
 * The fewest wires that separate two sets equal the most paths between them that share no wire (Menger's
 * theorem). So components join a core one by one, and each is first asked for four such paths to it:
 *
 *     core o---o-------o---o
 *          | X |       | X |        three paths and no fourth:
 *          o---o-------o---* next   the last search stops at the cut
 *           \_____________/
 *
 * Every cut shows itself exactly once, when the first component beyond it is asked. Asking them all
 * therefore finds the cut of three, and proves that there is no other and none smaller. One short search
 * finds nearly every component its four paths; only where that fails are paths laid as a flow (flow.ts).
 */
import { defineDay, NoAnswer } from '@aoc/core';
import { Flow } from './flow';
import { parseWiring, type Wiring } from './wiring';

const CUT = 3;

/**
 * The components, shuffled by a hash of the wiring. Any order gives the same answer. A scattered core of k
 * out of n is met after about n / k steps in a graph of any shape, which adds up to n log n.
 */
function scatteredOrder({ names, heads }: Wiring): Int32Array {
  let hash = 0;
  for (let arc = 0; arc < heads.length; arc += 2) hash = (Math.imul(hash, 31) + heads[arc]) | 0;
  const order = new Int32Array(names.size);
  for (let component = 1; component < order.length; component++) {
    hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + component) | 0;
    const place = (hash >>> 2) % (component + 1);
    order[component] = order[place];
    order[place] = component;
  }
  return order;
}

/** Told of each component that finds too few paths, while they still lie in the flow. There are three at most. */
type Witness = (flow: Flow, component: number, core: Int32Array, side: Int32Array) => void;

/** The components on one side of the only cut of three wires. */
export function sideOfCut(wiring: Wiring, witness?: Witness): Int32Array {
  const { names } = wiring;
  const order = scatteredOrder(wiring);
  const flow = new Flow(wiring);
  let side: Int32Array | undefined;
  let doubt: string | undefined;
  flow.join(order[0]);
  for (let index = 1; index < order.length; index++) {
    const component = order[index];
    // Once two cuts of three are known, only a smaller one can change the outcome.
    const wanted = doubt === undefined ? CUT + 1 : CUT;
    if (flow.joinIfEasy(component, wanted)) continue;
    const paths = flow.layPaths(component, wanted);
    if (paths < wanted) {
      const isFirst = side === undefined;
      side = flow.sourceSide();
      witness?.(flow, component, order.subarray(0, index), side);
      if (paths < CUT) throw smallerCut(names.quote(component), names.quote(order[0]), paths);
      // The cuts nearest to the component and to the core are the same only if nothing lies between them.
      if (!isFirst || side.length + flow.coreSide(component).length < names.size)
        doubt = names.quote(component);
    }
    flow.join(component);
  }
  if (doubt !== undefined) {
    const example = `one separates ${doubt} from ${names.quote(order[0])}`;
    throw new NoAnswer('several', `there is more than one cut of three wires; ${example}`);
  }
  if (!side) throw new NoAnswer('none', 'no three wires split the components in two');
  return side;
}

function smallerCut(one: string, other: string, wires: number): NoAnswer {
  const how = [
    'are not connected at all',
    'come apart if one wire is cut',
    'come apart if two wires are cut',
  ];
  return new NoAnswer(
    'none',
    `the smallest cut has fewer than three wires: ${one} and ${other} ${how[wires]}`,
  );
}

export default defineDay({
  day: 25,
  title: 'Snowverload',
  parse: parseWiring,
  part1(wiring) {
    const { length } = sideOfCut(wiring);
    // An input has room for fewer than 2^26 names, so the product is exact.
    return length * (wiring.names.size - length);
  },
});
