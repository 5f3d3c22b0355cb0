/**
 * Where routes join, boxes multiply: 1,000 cuts in each category can make 10^12. So the rules become a graph of
 * forks, and one pass from the verdicts back to the start finds two ways to keep the boxes few.
 *
 * A fork whose two sides lead to the same place is left out. And although boxes never overlap, two of them can
 * be alike in all the categories that are still to be tested. The forks at which that can happen are marked.
 */
import { RATINGS } from '../conditions';
import type { Rule, System, Workflow } from '../system';

/** A fork, or the verdict `A` or `R`. */
export type Place = Fork | string;

/** A rule as a cut in one category: `x<10` cuts at 10, and so does `x>9`. */
export interface Fork {
  readonly id: number;
  readonly workflow: Workflow;
  readonly category: number;
  readonly cut: number;
  /** Where the ratings below the cut go, and where the others go. */
  sides: Place[];
  /** A bit for each category that is tested from here on. Until that is known, it is all of them. */
  tested: number;
  boxesMayRepeat: boolean;
}

const ALL_CATEGORIES = 0b1111;

const testedFrom = (place: Place): number => (typeof place === 'string' ? 0 : place.tested);

/** The start of the simplified graph. */
export function simplifiedForks(system: System): Place {
  const start = forksOf(system);
  const skipped = new Map<Place, Place>();
  const entered = new Set<Fork>();
  for (const fork of inPostOrder(start)) {
    const sides = fork.sides.map((side) => skipped.get(side) ?? side);
    // A cut outside the ratings sends all of them one way.
    fork.sides = [sides[Number(fork.cut <= RATINGS.start)], sides[Number(fork.cut < RATINGS.end)]];
    const [below, above] = fork.sides;
    if (below === above) {
      skipped.set(fork, below);
      continue;
    }
    fork.tested = testedFrom(below) | testedFrom(above) | (1 << fork.category);
    for (const side of fork.sides) {
      if (typeof side === 'string' || side.tested === ALL_CATEGORIES) continue;
      side.boxesMayRepeat ||= entered.has(side) || side.tested !== fork.tested;
      entered.add(side);
    }
  }
  return skipped.get(start) ?? start;
}

/** One fork for each rule. It gives that of the first rule of `in`. */
function forksOf({ workflows }: System): Place {
  const chains = new Map<string, Fork[]>();
  for (const [name, workflow] of workflows)
    chains.set(
      name,
      workflow.rules.map((rule) => forkFor(rule, workflow)),
    );
  const placeOf = (name: string): Place => chains.get(name)?.[0] ?? name;
  for (const chain of chains.values()) {
    chain.forEach((fork, index) => {
      const { condition, target } = fork.workflow.rules[index];
      const [holding, failing] = [placeOf(target), condition ? chain[index + 1] : placeOf(target)];
      fork.sides = condition?.sign === '<' ? [holding, failing] : [failing, holding];
    });
  }
  return placeOf('in');
}

function forkFor({ condition, mark }: Rule, workflow: Workflow): Fork {
  const { category = 0, sign, value = 0 } = condition ?? {};
  const cut = sign === '>' ? value + 1 : value;
  return { id: mark, workflow, category, cut, sides: [], tested: ALL_CATEGORIES, boxesMayRepeat: false };
}

/** Each fork that the start leads to, after the forks that it leads to. Only a loop breaks that order. */
function* inPostOrder(start: Place): Iterable<Fork> {
  const seen = new Set<Fork>();
  const isNew = (place: Place): place is Fork => typeof place !== 'string' && !seen.has(place);
  const path = [start].filter(isNew);
  for (let fork = path.pop(); fork; fork = path.pop()) {
    seen.add(fork);
    const side = fork.sides.find(isNew);
    if (side) path.push(fork, side);
    else yield fork;
  }
}
