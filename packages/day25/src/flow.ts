import type { Wiring } from './wiring';

/** The mark of a component in the core. Searches are numbered from 1, and make at most six per component. */
const IN_CORE = 0x3fffffff;

/** Paths that share no wire, from a component to a growing set of others: the core. */
export class Flow {
  /** Per arc, the source of the last path along it. A new source thus finds all arcs free, with no clearing. */
  private readonly usedBy: Int32Array;
  /** Per component, IN_CORE or the last search that reached it. */
  private readonly marks: Int32Array;
  /** Per component, an arc into the core, or -1. It lets a search end one level sooner. */
  private readonly doors: Int32Array;
  private readonly cameBy: Int32Array;
  private readonly queue: Int32Array;
  /** Per place in the queue, the branch that it belongs to; per branch, the last search in which it arrived. */
  private readonly branches: Int32Array;
  private readonly arrivedIn: Int32Array;
  private search = 0;
  private reached = 0;

  constructor(private readonly wiring: Wiring) {
    const { size } = wiring.names;
    this.usedBy = new Int32Array(wiring.heads.length).fill(-1);
    this.marks = new Int32Array(size);
    this.doors = new Int32Array(size).fill(-1);
    this.cameBy = new Int32Array(size);
    this.queue = new Int32Array(size);
    this.branches = new Int32Array(size);
    this.arrivedIn = new Int32Array(size);
  }

  join(component: number): void {
    const { firstArc, nextArc, heads } = this.wiring;
    this.marks[component] = IN_CORE;
    for (let arc = firstArc[component]; arc >= 0; arc = nextArc[arc]) this.doors[heads[arc]] = arc ^ 1;
  }

  /**
   * Joins a component if a quick test finds it enough paths. One search grows a branch from each of its wires.
   * Branches share no component, so each that arrives is a path. They can block each other: a no proves nothing.
   */
  joinIfEasy(source: number, wanted: number): boolean {
    const { queue, branches, arrivedIn, marks, doors } = this;
    const { firstArc, nextArc, heads } = this.wiring;
    const search = ++this.search;
    let missing = wanted;
    let size = 0;
    marks[source] = search;
    for (let arc = firstArc[source]; arc >= 0; arc = nextArc[arc]) {
      const head = heads[arc];
      if (marks[head] === IN_CORE) missing--;
      else {
        marks[head] = search;
        if (doors[head] >= 0) missing--;
        else queue[(branches[size] = size++)] = head;
      }
    }
    for (let at = 0; at < size && missing > 0; at++) {
      const branch = branches[at];
      if (arrivedIn[branch] === search) continue;
      for (let arc = firstArc[queue[at]]; arc >= 0; arc = nextArc[arc]) {
        const head = heads[arc];
        if (marks[head] === search) continue;
        marks[head] = search;
        if (doors[head] >= 0) {
          arrivedIn[branch] = search;
          missing--;
          break;
        }
        queue[size] = head;
        branches[size++] = branch;
      }
    }
    if (missing > 0) return false;
    // `join`, written out: on a first run, each hot function is one more to compile.
    marks[source] = IN_CORE;
    for (let arc = firstArc[source]; arc >= 0; arc = nextArc[arc]) doors[heads[arc]] = arc ^ 1;
    return true;
  }

  /** Lays paths from a component to the core, up to `wanted`, and tells how many there were. */
  layPaths(source: number, wanted: number): number {
    const { usedBy, cameBy, marks } = this;
    const { firstArc, nextArc, heads } = this.wiring;
    let paths = 0;
    // A wire straight into the core is a path that needs no search. About half of all paths are.
    for (let arc = firstArc[source]; arc >= 0; arc = nextArc[arc]) {
      if (marks[heads[arc]] !== IN_CORE) continue;
      usedBy[arc] = source;
      paths++;
    }
    for (; paths < wanted; paths++) {
      let arc = this.searchForCore(source);
      if (arc < 0) return paths;
      for (; arc >= 0; arc = cameBy[heads[arc ^ 1]]) {
        // Going against an earlier path frees the wire: the two paths swap their tails.
        if (usedBy[arc ^ 1] === source) usedBy[arc ^ 1] = -1;
        else usedBy[arc] = source;
      }
    }
    return wanted;
  }

  /** After too few paths: the source's side of the smallest cut that lies nearest to it. */
  sourceSide(): Int32Array {
    return this.queue.slice(0, this.reached);
  }

  /** After too few paths: the core's side of the smallest cut that lies nearest to the core. */
  coreSide(source: number): Int32Array {
    const { usedBy, queue, marks } = this;
    const { firstArc, nextArc, heads } = this.wiring;
    const search = ++this.search;
    let size = 0;
    for (let component = 0; component < marks.length; component++) {
      if (marks[component] === IN_CORE) queue[size++] = component;
    }
    for (let at = 0; at < size; at++) {
      for (let arc = firstArc[queue[at]]; arc >= 0; arc = nextArc[arc]) {
        if (usedBy[arc ^ 1] === source || marks[heads[arc]] >= search) continue;
        marks[heads[arc]] = search;
        queue[size++] = heads[arc];
      }
    }
    return queue.slice(0, size);
  }

  /** Whether one of the paths just laid from `source` runs along an arc. */
  carries(arc: number, source: number): boolean {
    return this.usedBy[arc] === source;
  }

  /** Breadth first along free arcs. Gives the arc that enters the core, or -1. */
  private searchForCore(source: number): number {
    const { usedBy, queue, marks, cameBy, doors } = this;
    const { firstArc, nextArc, heads } = this.wiring;
    const search = ++this.search;
    marks[source] = search;
    cameBy[source] = -1;
    queue[0] = source;
    let size = 1;
    for (let at = 0; at < size; at++) {
      for (let arc = firstArc[queue[at]]; arc >= 0; arc = nextArc[arc]) {
        if (usedBy[arc] === source) continue;
        const head = heads[arc];
        const mark = marks[head];
        if (mark === IN_CORE) return arc;
        if (mark === search) continue;
        marks[head] = search;
        cameBy[head] = arc;
        const door = doors[head];
        if (door >= 0 && usedBy[door] !== source) return door;
        queue[size++] = head;
      }
    }
    this.reached = size;
    return -1;
  }
}
