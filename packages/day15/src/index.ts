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
import { Byte, defineDay, IntList, isLetter, multiply, Names, streamRecords, sumOf } from '@aoc/core';
import type { Exact, Input, Scanner } from '@aoc/core';
import { withoutSpaces } from './general/spaces';

export const BOXES = 256;
export const NO_LENS = -1;
const SHORTEST_STEP = 'a-,'.length;

export interface Step {
  /** The label is the input's bytes from `start` up to `labelEnd`. */
  readonly start: number;
  readonly labelEnd: number;
  /** The hash of the label, and that of the whole step. */
  readonly box: number;
  readonly hash: number;
  /** `NO_LENS` for a "-". */
  readonly focalLength: number;
}

export interface Sequence {
  readonly input: Input;
  readonly steps: Iterable<Step>;
}

/** The hash of a text, from that of all but its last character. */
export const hashOn = (hash: number, code: number): number => ((hash + code) * 17) & (BOXES - 1);

function readStep(scan: Scanner): Step {
  const { bytes, at: start } = scan;
  let box = 0;
  while (isLetter(bytes[scan.at])) box = hashOn(box, bytes[scan.at++]);
  const labelEnd = scan.at;
  if (labelEnd === start) throw scan.expected('a label');
  const isRemoval = scan.accept(Byte.Minus);
  if (!isRemoval) scan.expect(Byte.Equals, '"=" or "-"');
  const focalLength = isRemoval ? NO_LENS : scan.integer('a focal length');
  let hash = box;
  for (let at = labelEnd; at < scan.at; at++) hash = hashOn(hash, bytes[at]);
  if (!scan.accept(Byte.Comma)) scan.endLine('"," or the end of the input');
  return { start, labelEnd, box, hash, focalLength };
}

export function readSequence(saved: Input): Sequence {
  const input = withoutSpaces(saved);
  return { input, steps: streamRecords(input, readStep) };
}

/** Per step: if it put in a lens that is still there at the end, that lens's last focal length; else `NO_LENS`. */
export function lastingLenses({ input, steps }: Sequence): Float64Array {
  const lenses = new Float64Array(Math.floor(input.bytes.length / SHORTEST_STEP));
  const labels = new Names(input, 1000);
  // Per label, the step that put its latest lens in.
  const placedBy = new IntList();
  let step = 0;
  for (const { start, labelEnd, focalLength } of steps) {
    lenses[step] = NO_LENS;
    const label = labels.intern(start, labelEnd);
    if (label === placedBy.length) placedBy.push(step);
    if (lenses[placedBy.get(label)] === NO_LENS) placedBy.set(label, step);
    lenses[placedBy.get(label)] = focalLength;
    step++;
  }
  return lenses;
}

function focusingPower(sequence: Sequence): Exact {
  const lenses = lastingLenses(sequence);
  const slotsFilled = new Int32Array(BOXES);
  return sumOf(sequence.steps, ({ box }, step) =>
    lenses[step] === NO_LENS ? 0 : multiply((box + 1) * ++slotsFilled[box], lenses[step]),
  );
}

export default defineDay({
  day: 15,
  title: 'Lens Library',
  pure: true,
  parse: readSequence,
  part1: ({ steps }) => sumOf(steps, (step) => step.hash),
  part2: focusingPower,
});
