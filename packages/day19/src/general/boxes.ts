/** Part 2 for any workflows. There may be billions of boxes, so one is changed in place, and the rest wait flat. */
import { IntList, type Work } from '@aoc/core';
import { EVERY_PART } from '../box';
import { ACCEPT, type Rules } from '../system';
import { loopError, stepsOfMove } from './long-routes';
import { Memo } from './memo';
import { findShortcuts } from './sharing';

/** Here a box is its bounds in a row: start, end, start, end… */
const BOUNDS = 8;
const STEPS_PER_SPLIT = 4;

export function countWithSharing(allRules: Rules, work: Work): number {
  const { rules, repeatsIn } = findShortcuts(allRules);
  return new BoxCounter(rules, new Memo(repeatsIn, work), work).count();
}

class BoxCounter {
  private accepted = 0;
  private readonly box = Int32Array.from(EVERY_PART.flatMap(({ start, end }) => [start, end]));
  /** Per box: its bounds, how many rules it has passed, and the rule that it has come to. */
  private readonly waiting = new IntList();

  constructor(
    private readonly rules: Rules,
    private readonly memo: Memo,
    private readonly work: Work,
  ) {}

  count(): number {
    const { box, waiting } = this;
    this.setAside(this.rules.start, 0);
    while (waiting.length > 0) {
      const rule = waiting.pop();
      const passed = waiting.pop();
      for (let bound = BOUNDS - 1; bound >= 0; bound--) box[bound] = waiting.pop();
      this.follow(rule, passed);
      this.memo.close(waiting.length, this.accepted);
    }
    return this.accepted;
  }

  /** Takes the box to a verdict. A box is never empty, so a loop that it enters is one that parts enter. */
  private follow(rule: number, passed: number): void {
    const { box, memo } = this;
    const { count, categories, cuts, next } = this.rules;
    let steps = 0;
    for (; rule >= 0; passed++) {
      if (passed === count) throw loopError(this.rules, rule, [box[0], box[2], box[4], box[6]]);
      const known =
        memo.repeatsIn[rule] === 0 ? -1 : memo.recall(rule, box, this.waiting.length, this.accepted);
      if (known >= 0) {
        this.accepted += known;
        break;
      }
      const bounds = 2 * categories[rule];
      const cut = cuts[rule];
      let side = Number(cut <= box[bounds]);
      if (side === 0 && cut < box[bounds + 1]) {
        // The box itself takes the side that goes on, if only one does.
        side = Number(next[2 * rule] < 0);
        this.splitOff(bounds + side, cut, next[2 * rule + 1 - side], passed + 1);
      }
      steps += stepsOfMove(rule, next[2 * rule + side], count);
      rule = next[2 * rule + side];
    }
    this.work.spend(steps);
    if (rule === ACCEPT) this.accept();
  }

  /** Sends to `target` the piece that has `bound` moved to the cut, and keeps the rest. */
  private splitOff(bound: number, cut: number, target: number, passed: number): void {
    const { box } = this;
    const kept = box[bound];
    box[bound] = cut;
    if (target >= 0) this.setAside(target, passed);
    else if (target === ACCEPT) this.accept();
    box[bound] = kept;
    box[bound ^ 1] = cut;
    this.work.spend(STEPS_PER_SPLIT);
  }

  private accept(): void {
    const { box } = this;
    this.accepted += (box[1] - box[0]) * (box[3] - box[2]) * (box[5] - box[4]) * (box[7] - box[6]);
  }

  private setAside(rule: number, passed: number): void {
    for (let bound = 0; bound < BOUNDS; bound++) this.waiting.push(this.box[bound]);
    this.waiting.push(passed);
    this.waiting.push(rule);
  }
}
