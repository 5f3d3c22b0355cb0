import type { Work } from '@aoc/core';

/** These two bound the memory. Past them the count stays exact, and only forgets or repeats work. */
const MOST_REMEMBERED = 2 ** 20;
const MOST_OPEN = 2 ** 18;

const STEPS_PER_LOOKUP = 150;

interface OpenBox {
  readonly key: string;
  /** The product of the box's sides in the categories that no longer matter. */
  readonly weight: number;
  /** The length of the waiting list, and the combinations accepted, when this one came. */
  readonly waiting: number;
  readonly accepted: number;
}

/** Remembers how much of a box a rule accepts, by the box's sides in the categories still tested. */
export class Memo {
  private readonly counts = new Map<string, number>();
  private readonly open: OpenBox[] = [];

  constructor(
    readonly repeatsIn: Uint8Array,
    private readonly work: Work,
  ) {}

  /** The accepted combinations in a box, if known. If not, gives -1, and `close` will learn them. */
  recall(rule: number, box: Int32Array, waiting: number, accepted: number): number {
    this.work.spend(STEPS_PER_LOOKUP);
    const codes = [rule >>> 16, rule & 0xffff];
    let weight = 1;
    for (let category = 0; category < 4; category++) {
      if ((this.repeatsIn[rule] >> category) & 1) codes.push(box[2 * category], box[2 * category + 1]);
      else weight *= box[2 * category + 1] - box[2 * category];
    }
    const key = String.fromCharCode(...codes);
    const known = this.counts.get(key);
    if (known !== undefined) return known * weight;
    if (this.open.length < MOST_OPEN) this.open.push({ key, weight, waiting, accepted });
    return -1;
  }

  /** To be called when a route ends. A box is finished once none of its pieces is left waiting. */
  close(waiting: number, accepted: number): void {
    const { open, counts } = this;
    while (open.length > 0 && open[open.length - 1].waiting === waiting) {
      const box = open[open.length - 1];
      open.pop();
      if (counts.size === MOST_REMEMBERED) counts.clear();
      counts.set(box.key, (accepted - box.accepted) / box.weight);
    }
  }
}
