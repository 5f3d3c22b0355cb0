/**
 * Day 15: Lens Library.
 *
 * The boxes need not be kept. A lens that is there at the end came in with the first `=` after its
 * label's last `-`, and has the focal length of the last `=`:
 *
 *     ab=1   ab-   ab=7   cd=2   ab=4
 *                  place         focal length
 *
 * Within a box, lenses stand in the order in which they came in. So one pass finds each label's place,
 * and a second hands out the slots, however many lenses share a box.
 */
import { defineDay, Sum, type Exact } from '@aoc/core';
import { parseSteps, REMOVE, type Steps } from './steps';

/** Per label, the steps that gave its final lens its place and its focal length. */
interface Lenses {
  /** -1 if the label ends with no lens. */
  readonly placedBy: Int32Array;
  readonly lastStep: Int32Array;
}

export function finalLenses({ count, names, labels, focals }: Steps): Lenses {
  const placedBy = new Int32Array(names.size).fill(-1);
  const lastStep = new Int32Array(names.size);
  for (let step = 0; step < count; step++) {
    const label = labels[step];
    const placed = placedBy[label];
    // Masks of all ones stand in for two branches, which would be guessed wrong half the time.
    const ifAbsent = placed >> 31;
    const ifRemoved = 0 - +(focals[step] === REMOVE);
    placedBy[label] = (step & ifAbsent) | (placed & ~ifAbsent) | ifRemoved;
    lastStep[label] = step;
  }
  return { placedBy, lastStep };
}

function focusingPower(steps: Steps): Exact {
  const { count, labels, focals, boxes } = steps;
  const { placedBy, lastStep } = finalLenses(steps);
  const filled = new Int32Array(256);
  const power = new Sum();
  for (let step = 0; step < count; step++) {
    const label = labels[step];
    if (placedBy[label] !== step) continue;
    const slot = ++filled[boxes[step]];
    power.addProduct((boxes[step] + 1) * slot, focals[lastStep[label]]);
  }
  return power.total;
}

function sumOfHashes({ count, hashes }: Steps): number {
  let sum = 0;
  for (let step = 0; step < count; step++) sum += hashes[step];
  return sum;
}

export default defineDay({
  day: 15,
  title: 'Lens Library',
  parse: parseSteps,
  part1: sumOfHashes,
  part2: focusingPower,
});
