import type { Cluster } from './cluster';
import { NO_ARC, reverse, type Wiring } from './wiring';

/** Paths that share no wire, from one component at a time to the cluster: Ford and Fulkerson's method. */
export class Flow {
  /** Per arc, the last round in which a path took it. A new round thus finds all arcs free, with no clearing. */
  private readonly takenIn: Int32Array;
  private round = 1;
  /** Per component, the last search that reached it, and the arc by which it came. */
  private readonly reachedIn: Int32Array;
  private readonly cameBy: Int32Array;
  private readonly queue: Int32Array;
  private searches = 0;
  /** All that the last failed search reached. Good until the next search. */
  reached: Int32Array = new Int32Array(0);

  constructor(
    private readonly wiring: Wiring,
    private readonly cluster: Cluster,
  ) {
    this.takenIn = new Int32Array(wiring.heads.length);
    this.reachedIn = new Int32Array(wiring.names.size);
    this.cameBy = new Int32Array(wiring.names.size);
    this.queue = new Int32Array(wiring.names.size);
  }

  /** Starts a new round, lays as many paths as there are, up to `wanted`, and tells how many that was. */
  layPaths(source: number, wanted: number): number {
    const { takenIn, cameBy } = this;
    const { heads } = this.wiring;
    const round = ++this.round;
    for (let paths = 0; paths < wanted; paths++) {
      const lastArc = this.search(source);
      if (lastArc === NO_ARC) return paths;
      for (let arc = lastArc; arc !== NO_ARC; arc = cameBy[heads[reverse(arc)]]) {
        // Going against an earlier path frees the wire: the two paths swap their tails.
        if (takenIn[reverse(arc)] === round) takenIn[reverse(arc)] = 0;
        else takenIn[arc] = round;
      }
    }
    return wanted;
  }

  /**
   * Breadth first along free arcs, but running ahead wherever the signposts do. Gives the arc that enters the
   * cluster. If there is none, it turns the signposts of all that it reached towards `start`, which is to join next.
   */
  search(start: number): number {
    const { takenIn, round, reachedIn, cameBy, queue } = this;
    const { heads, firstArcs, nextArcs } = this.wiring;
    const { members, signposts } = this.cluster;
    const search = ++this.searches;
    reachedIn[start] = search;
    cameBy[start] = NO_ARC;
    queue[0] = start;
    let size = 1;
    for (let at = 0; at < size; at++) {
      for (let exit = firstArcs[queue[at]]; exit !== NO_ARC; exit = nextArcs[exit]) {
        for (let arc = exit; arc !== NO_ARC; arc = signposts[heads[arc]]) {
          const other = heads[arc];
          if (reachedIn[other] === search || takenIn[arc] === round) break;
          if (members[other]) return arc;
          reachedIn[other] = search;
          cameBy[other] = arc;
          queue[size++] = other;
        }
      }
    }
    this.reached = queue.subarray(0, size);
    for (let at = 1; at < size; at++) signposts[queue[at]] = reverse(cameBy[queue[at]]);
    return NO_ARC;
  }

  /** After a failed search: the far end of each wire that stopped it. */
  endsBeyondCut(): number[] {
    const { heads } = this.wiring;
    const wasReached = (component: number): boolean => this.reachedIn[component] === this.searches;
    return heads.filter(
      (head, arc) => this.isTaken(arc) && wasReached(heads[reverse(arc)]) && !wasReached(head),
    );
  }

  isTaken(arc: number): boolean {
    return this.takenIn[arc] === this.round;
  }
}
