/** An ordered set of small integers: a binary tree of flags, each telling whether any member lies below it. */
export class RankSet {
  private readonly firstLeaf: number;
  private readonly flags: Uint8Array;

  /** Members go from 0 up to, but without, `bound`. */
  constructor(bound: number) {
    this.firstLeaf = 1 << (32 - Math.clz32(bound));
    this.flags = new Uint8Array(2 * this.firstLeaf);
  }

  add(rank: number): void {
    for (let node = this.firstLeaf + rank; node > 0; node >>= 1) this.flags[node] = 1;
  }

  remove(rank: number): void {
    const { flags } = this;
    flags[this.firstLeaf + rank] = 0;
    for (let node = (this.firstLeaf + rank) >> 1; node > 0; node >>= 1) {
      flags[node] = flags[2 * node] | flags[2 * node + 1];
    }
  }

  /** The largest member that is at most `rank`, or -1. */
  atMost(rank: number): number {
    const { flags, firstLeaf } = this;
    let node = firstLeaf + rank;
    if (flags[node]) return rank;
    // Up to the first right child whose sibling has a member, then down that sibling's right side.
    while (node > 1 && !(node & 1 && flags[node - 1])) node >>= 1;
    if (node === 1) return -1;
    for (node--; node < firstLeaf;) node = 2 * node + flags[2 * node + 1];
    return node - firstLeaf;
  }
}
