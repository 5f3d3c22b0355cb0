/**
 * The most nodes that are all linked to each other, given the links of nodes 0, 1, 2… It is the Bron-Kerbosch
 * search, cut off wherever the candidates are too few to beat the best so far.
 */
export function largestClique(links: readonly ReadonlySet<number>[]): number[] {
  let best: number[] = [];
  function extend(clique: number[], candidates: Set<number>): void {
    if (clique.length > best.length) best = clique;
    // A clique of only the pivot's neighbours could take the pivot too, so none need start at a neighbour.
    const [pivot] = candidates;
    for (const node of candidates) {
      if (clique.length + candidates.size <= best.length) return;
      if (node !== pivot && links[pivot].has(node)) continue;
      candidates.delete(node);
      extend([...clique, node], new Set([...links[node]].filter((other) => candidates.has(other))));
    }
  }
  extend([], new Set(links.keys()));
  return best.sort((a, b) => a - b);
}
