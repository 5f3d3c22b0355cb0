import type { Wiring } from './wiring';

/** The mark of a component in the core. Searches are numbered from 1, and make at most four per component. */
const IN_CORE = 0x3fffffff;

/**
 * Paths that share no wire, from a component to a growing set of others: the core.
 *
 * Old paths are never taken back. Once their source has joined the core they run from the core to the core,
 * so they cross every cut round it as often inwards as outwards, and take nothing from its capacity.
 */
export class Flow {
  /** Per arc, how many more paths may use it: 1 on a free wire, 0 along a path, and 2 against one. */
  private readonly room: Uint8Array;
  /** Per component, IN_CORE or the last search that reached it. */
  private readonly marks: Int32Array;
  private readonly cameBy: Int32Array;
  private readonly queue: Int32Array;
  private search = 0;
  private reached = 0;

  constructor(private readonly wiring: Wiring) {
    const { size } = wiring.names;
    this.room = new Uint8Array(wiring.heads.length).fill(1);
    this.marks = new Int32Array(size);
    this.cameBy = new Int32Array(size);
    this.queue = new Int32Array(size);
  }

  join(component: number): void {
    this.marks[component] = IN_CORE;
  }

  /** Lays paths from a component to the core, up to `wanted`, and tells how many there were. */
  layPaths(source: number, wanted: number): number {
    const { room, cameBy } = this;
    const { heads } = this.wiring;
    for (let paths = 0; paths < wanted; paths++) {
      let arc = this.searchForCore(source);
      if (arc < 0) return paths;
      for (; arc >= 0; arc = cameBy[heads[arc ^ 1]]) {
        room[arc]--;
        room[arc ^ 1]++;
      }
    }
    return wanted;
  }

  /** After too few paths: the source's side of the smallest cut that lies nearest to it. */
  sourceSide(): Int32Array {
    return this.queue.slice(0, this.reached);
  }

  /** After too few paths: the size of the core's side of the smallest cut that lies nearest to the core. */
  coreSideSize(): number {
    const { room, queue, marks } = this;
    const { firstArc, nextArc, heads } = this.wiring;
    const search = ++this.search;
    let size = 0;
    for (let component = 0; component < marks.length; component++) {
      if (marks[component] === IN_CORE) queue[size++] = component;
    }
    for (let at = 0; at < size; at++) {
      for (let arc = firstArc[queue[at]]; arc >= 0; arc = nextArc[arc]) {
        if (room[arc ^ 1] === 0 || marks[heads[arc]] >= search) continue;
        marks[heads[arc]] = search;
        queue[size++] = heads[arc];
      }
    }
    return size;
  }

  /** Breadth first along arcs with room. Gives the arc that enters the core, or -1. */
  private searchForCore(source: number): number {
    const { room, queue, marks, cameBy } = this;
    const { firstArc, nextArc, heads } = this.wiring;
    const search = ++this.search;
    marks[source] = search;
    cameBy[source] = -1;
    queue[0] = source;
    let size = 1;
    for (let at = 0; at < size; at++) {
      for (let arc = firstArc[queue[at]]; arc >= 0; arc = nextArc[arc]) {
        if (room[arc] === 0) continue;
        const head = heads[arc];
        const mark = marks[head];
        if (mark === IN_CORE) return arc;
        if (mark === search) continue;
        marks[head] = search;
        cameBy[head] = arc;
        queue[size++] = head;
      }
    }
    this.reached = size;
    return -1;
  }
}
