import { otherEnd, type Corridor, type Network } from '../network';

interface SearchTree {
  /** The junctions in the order in which the search came to them, and in which it was done with them. */
  readonly found: number[];
  readonly finished: number[];
  readonly parent: Int32Array;
}

/** A depth-first search that backs up along `parent`, where recursion would overflow the stack. */
export function searchDepthFirst(
  { around }: Network,
  root: number,
  mayTake: (corridor: Corridor, from: number) => boolean,
): SearchTree {
  const tried = new Uint8Array(around.length);
  const parent = new Int32Array(around.length).fill(-1);
  const found = [root];
  const finished: number[] = [];
  for (let junction = root; junction >= 0;) {
    if (tried[junction] === around[junction].length) {
      finished.push(junction);
      junction = parent[junction];
      continue;
    }
    const corridor = around[junction][tried[junction]++];
    const next = otherEnd(corridor, junction);
    if (tried[next] > 0 || !mayTake(corridor, junction)) continue;
    parent[next] = junction;
    found.push(next);
    junction = next;
  }
  return { found, finished, parent };
}
