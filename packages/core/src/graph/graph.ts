import { times } from '../collections/lists';
import { checkedOptions, type KeyOption } from '../keys/content';
import { ABSENT } from '../keys/key-table';
import { Numbering } from '../keys/numbering';
import type { Paths } from '../search/paths';
import { PriorityQueue } from '../search/priority-queue';
import { dijkstra } from '../search/searches';
import { INSPECT, showValue } from '../show-value';
import { largestClique } from './clique';
import { Groups } from './groups';

/** Two nodes, and perhaps a cost, which is otherwise 1. The second form lets `line.split('-')` pass as it is. */
type Edge<Node> = readonly [from: Node, to: Node, cost?: number] | readonly Node[];

export interface GraphOptions<Node> extends KeyOption<Node> {
  /** An edge leads only from its first node to its second. */
  readonly directed?: boolean;
  /** Nodes that may have no edge. */
  readonly nodes?: Iterable<Node>;
}

/**
 * Nodes and the edges between them. Nodes are compared by content.
 * @example new Graph([['a', 'b'], ['b', 'c']]).distance('a', 'c') // 2
 */
export class Graph<Node> {
  readonly #nodes: Numbering<Node>;
  /** Per node, the cost of its cheapest edge to each neighbour. */
  readonly #edges: Map<number, number>[] = [];
  readonly #searches: Paths<number>[] = [];

  constructor(edges: Iterable<readonly [from: Node, to: Node, cost?: number]>, options?: GraphOptions<Node>);
  // As one union, a cost would be taken for a node.
  // eslint-disable-next-line @typescript-eslint/unified-signatures
  constructor(edges: Iterable<readonly Node[]>, options?: GraphOptions<Node>);
  constructor(edges: Iterable<Edge<Node>>, options?: GraphOptions<Node>) {
    const { directed = false, nodes = [] } = checkedOptions(options);
    this.#nodes = new Numbering(options);
    for (const node of nodes) this.#add(node);
    for (const edge of edges) {
      const cost = edge[2] ?? 1;
      if (!isPairOfNodes(edge) || typeof cost !== 'number' || !(cost >= 0))
        throw new TypeError('an edge must be [from, to], or [from, to, cost] with a cost of 0 or more');
      const [from, to] = [this.#add(edge[0]), this.#add(edge[1])];
      this.#link(from, to, cost);
      if (!directed) this.#link(to, from, cost);
    }
  }

  /** In the order in which they first came. */
  get nodes(): Node[] {
    return this.#named(this.#edges.keys());
  }

  /** The nodes to which an edge leads from this one. */
  neighbours(node: Node): Node[] {
    return this.#named(this.#edges[this.#idOf(node)].keys());
  }

  hasEdge(from: Node, to: Node): boolean {
    return this.#edges[this.#nodes.find(from)]?.has(this.#nodes.find(to)) ?? false;
  }

  /** The least cost of a path; Infinity if there is none. The search from each node is kept, so ask for any pairs. */
  distance(from: Node, to: Node): number {
    const start = this.#idOf(from);
    return (this.#searches[start] ??= dijkstra(start, (id) => this.#edges[id])).costTo(this.#idOf(to));
  }

  /**
   * The nodes in an order in which every edge leads forwards. Given some nodes, only the edges between those
   * count. Of the nodes that could come next, it takes the one listed first. It throws if the edges form a loop.
   */
  topologicalOrder(nodes: Iterable<Node> = this.nodes): Node[] {
    const ids = Array.from(nodes, (node) => this.#idOf(node));
    const places = new Map(ids.map((id, place) => [id, place]));
    if (places.size < ids.length) throw new RangeError('a node is listed twice');
    const followers = ids.map((id) => [...this.#edges[id].keys()].flatMap((next) => places.get(next) ?? []));
    const waitsFor = ids.map(() => 0);
    for (const place of followers.flat()) waitsFor[place]++;

    const ready = new PriorityQueue<number>();
    waitsFor.forEach((count, place) => count === 0 && ready.push(place, place));
    const order: number[] = [];
    while (ready.size > 0) {
      const place = ready.pop();
      order.push(ids[place]);
      for (const next of followers[place]) if (--waitsFor[next] === 0) ready.push(next, next);
    }
    if (order.length < ids.length)
      throw new RangeError(
        'no order fits, as the edges form a loop; without `directed: true`, every edge is one',
      );
    return this.#named(order);
  }

  /** The groups of nodes that edges connect, in either direction, the largest first. */
  groups(): Node[][] {
    const groups = new Groups(this.#edges.keys());
    this.#edges.forEach((edges, from) => edges.forEach((_, to) => groups.join(from, to)));
    return groups.all().map((ids) => this.#named(ids));
  }

  /** The most nodes that all have edges to each other. If several such sets tie, it is one of them. */
  largestClique(): Node[] {
    const mutual = (from: number): Set<number> =>
      new Set([...this.#edges[from].keys()].filter((to) => this.#edges[to].has(from)));
    return this.#named(largestClique(times(this.#edges.length, mutual)));
  }

  [INSPECT](): unknown {
    return new Map(this.nodes.map((node) => [node, this.neighbours(node)]));
  }

  #add(node: Node): number {
    const id = this.#nodes.add(node);
    this.#edges[id] ??= new Map();
    return id;
  }

  #link(from: number, to: number, cost: number): void {
    this.#edges[from].set(to, Math.min(cost, this.#edges[from].get(to) ?? Infinity));
  }

  #idOf(node: Node): number {
    const id = this.#nodes.find(node);
    if (id === ABSENT)
      throw new RangeError(
        `${showValue(node)} is not a node of the graph; list those without edges in the option \`nodes\``,
      );
    return id;
  }

  #named(ids: Iterable<number>): Node[] {
    return Array.from(ids, (id) => this.#nodes.list(id));
  }
}

/** It is not a name with the list of its neighbours, as the entries of a `Map` would be. */
function isPairOfNodes(edge: readonly unknown[]): boolean {
  const isAdjacency = typeof edge[0] !== 'object' && typeof edge[1] === 'object';
  return Array.isArray(edge) && edge.length <= 3 && edge[1] !== undefined && !isAdjacency;
}
