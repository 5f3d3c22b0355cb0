import { NO_ARC, reverse, type Wiring } from './wiring';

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

  constructor(private readonly wiring: Wiring) {
    this.members = new Uint8Array(wiring.names.size);
    this.signposts = new Int32Array(wiring.names.size);
    this.lacking = wiring.wireCounts.map((wires) => (wires > CUT ? Math.ceil(wires / 2) : 0));
  }

  /** Whatever then has half of its wires in the cluster follows, unless it has so few that they are a cut. */
  join(component: number): void {
    const { members, signposts, lacking } = this;
    const { heads, firstArcs, nextArcs } = this.wiring;
    lacking[component] = 0;
    const joining = [component];
    for (const member of joining) {
      members[member] = 1;
      for (let arc = firstArcs[member]; arc !== NO_ARC; arc = nextArcs[arc]) {
        signposts[heads[arc]] = reverse(arc);
        if (--lacking[heads[arc]] === 0) joining.push(heads[arc]);
      }
    }
  }
}
