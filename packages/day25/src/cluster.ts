import { wireCount, type Wiring } from './wiring';

/** How many wires the puzzle cuts. */
export const CUT = 3;

/** A growing set of components. */
export class Cluster {
  /** Per component, 1 if it has joined. */
  readonly members: Uint8Array;
  /** Per component, an arc that leads towards the cluster, if one is known. These only shorten searches. */
  readonly signposts: Int32Array;
  /** Per component, how many more of its wires must lead into the cluster for it to follow. From 0 it never will. */
  private readonly lacking: Int32Array;
  private readonly joining: Int32Array;

  constructor(private readonly wiring: Wiring) {
    const { size } = wiring.names;
    this.members = new Uint8Array(size);
    this.signposts = new Int32Array(size);
    this.joining = new Int32Array(size + 1);
    this.lacking = new Int32Array(size);
    for (let component = 0; component < size; component++) {
      const wires = wireCount(wiring, component);
      if (wires > CUT) this.lacking[component] = Math.ceil(wires / 2);
    }
  }

  /** Whatever then has half of its wires in the cluster follows, unless it has so few that they are a cut. */
  join(component: number): void {
    const { members, signposts, lacking, joining } = this;
    const { starts, ends, heads, backs } = this.wiring;
    lacking[component] = 0;
    joining[0] = component;
    for (let count = 1; count > 0;) {
      const member = joining[--count];
      members[member] = 1;
      for (let arc = starts[member], end = ends[member]; arc < end; arc++) {
        const other = heads[arc];
        signposts[other] = backs[arc];
        // A push without a branch: always write, and keep it only if the last wire that was lacking has come.
        joining[count] = other;
        count += Number(--lacking[other] === 0);
      }
    }
  }
}
