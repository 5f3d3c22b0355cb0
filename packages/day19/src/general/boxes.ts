import type { NoAnswer, Work } from '@aoc/core';
import type { Memo } from './memo';
import { ACCEPT, loopError, LOWEST, PAST_HIGHEST, stepsPerRule, type Rules } from './rules';

/** A box is a half-open range per category: start, end, start, end… One that waits also has a rule and a depth. */
const BOUNDS = 8;
const RECORD = BOUNDS + 2;

const STEPS_PER_SPLIT = 4;

/** Counts accepted combinations, depth first. All 4000^4 are fewer than 2^53, so doubles are exact. */
export class BoxCounter {
  private accepted = 0;
  private waiting = 0;
  private readonly box = new Int32Array(BOUNDS);
  private stack = new Int32Array(32 * RECORD);

  constructor(
    private readonly rules: Rules,
    private readonly work: Work,
    private readonly memo?: Memo,
  ) {}

  count(): number {
    const { box } = this;
    for (let bound = 0; bound < BOUNDS; bound++) box[bound] = bound & 1 ? PAST_HIGHEST : LOWEST;
    this.setAside(this.rules.start, 0);
    while (this.waiting > 0) {
      const { stack } = this;
      const record = --this.waiting * RECORD;
      for (let bound = 0; bound < BOUNDS; bound++) box[bound] = stack[record + bound];
      this.follow(stack[record + BOUNDS], stack[record + BOUNDS + 1]);
      this.memo?.close(this.waiting, this.accepted);
    }
    return this.accepted;
  }

  /** Takes the box to a verdict. What is split off on the way waits, unless it has a verdict at once. */
  private follow(rule: number, startDepth: number): void {
    const { box, memo } = this;
    const { count, categories, cuts, next } = this.rules;
    let depth = startDepth;
    for (; rule >= 0; depth++) {
      if (depth === count) throw this.loopError(rule);
      if (memo !== undefined && memo.repeatsIn[rule] !== 0) {
        const known = memo.recall(rule, box, this.waiting, this.accepted);
        if (known >= 0) {
          this.accepted += known;
          break;
        }
      }
      const bounds = 2 * categories[rule];
      const cut = cuts[rule];
      let side = +(cut <= box[bounds]);
      if (side === 0 && cut < box[bounds + 1]) {
        // The box itself takes the side that goes on, if only one does.
        side = +(next[2 * rule] < 0);
        this.splitOff(bounds + side, cut, next[2 * rule + 1 - side], depth + 1);
      }
      rule = next[2 * rule + side];
    }
    this.work.spend((depth - startDepth) * stepsPerRule(this.rules));
    if (rule === ACCEPT) this.accept();
  }

  /** Sends to `target` the piece that has `bound` moved to the cut, and keeps the rest. */
  private splitOff(bound: number, cut: number, target: number, depth: number): void {
    const { box } = this;
    const kept = box[bound];
    box[bound] = cut;
    if (target >= 0) this.setAside(target, depth);
    else if (target === ACCEPT) this.accept();
    box[bound] = kept;
    box[bound ^ 1] = cut;
    this.work.spend(STEPS_PER_SPLIT);
  }

  private accept(): void {
    const { box } = this;
    this.accepted += (box[1] - box[0]) * (box[3] - box[2]) * (box[5] - box[4]) * (box[7] - box[6]);
  }

  private setAside(rule: number, depth: number): void {
    const record = this.waiting++ * RECORD;
    if (record === this.stack.length) this.growStack();
    const { box, stack } = this;
    for (let bound = 0; bound < BOUNDS; bound++) stack[record + bound] = box[bound];
    stack[record + BOUNDS] = rule;
    stack[record + BOUNDS + 1] = depth;
  }

  private growStack(): void {
    const larger = new Int32Array(2 * this.stack.length);
    larger.set(this.stack);
    this.stack = larger;
  }

  private loopError(rule: number): NoAnswer {
    return loopError(
      this.rules,
      rule,
      this.box.filter((_, bound) => bound % 2 === 0),
    );
  }
}
