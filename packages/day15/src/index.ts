/**
 * Day 15: Lens Library.
 *
 * The boxes are a hash table, and a box is a row of labelled lenses. A `Map` keeps its keys in the order in
 * which they came in, so it does all that a box must, with no search along the row:
 *
 *     step       ab=1      cd=2             ab=7             ab-       ab=4
 *     the box    [ab 1]    [ab 1] [cd 2]    [ab 7] [cd 2]    [cd 2]    [cd 2] [ab 4]
 */
import { alphabet, defineDay, multiply, Scanner, sumOf, times, type Exact, type Input } from '@aoc/core';
import { lastingSteps } from './general/removals';
import { InputWithoutSpaces } from './general/spaces';

export const BOXES = 256;
const LABEL = alphabet('abcdefghijklmnopqrstuvwxyz', 'a label');
/** Past this many steps, taking lenses out of a `Map` could be slow. */
const MANY_STEPS = 20_000;

export interface Step {
  /** As typed, since `a=07` and `a=7` have different hashes. */
  readonly text: string;
  readonly label: string;
  /** Undefined if the step takes the lens out. */
  readonly focalLength: number | undefined;
}

/** From each lens's label to its focal length, front to back. */
export type Box = Map<string, number>;

/** oak=4 or elm- */
function readStep(scan: Scanner): Step {
  const start = scan.mark();
  const label = scan.symbols(LABEL);
  const isRemoval = scan.accept('-');
  if (!isRemoval) scan.expect('=', '"=" or "-"');
  const focalLength = isRemoval ? undefined : scan.integer('a focal length');
  return { text: scan.input.slice(start, scan.mark()), label, focalLength };
}

function readSteps(input: Input): Step[] {
  const scan = new Scanner(/\s/.test(input.slice(0, -1)) ? new InputWithoutSpaces(input) : input);
  const steps = scan.separatedBy(',', readStep);
  scan.endLine('"," or the end of the input');
  return steps;
}

/** `soFar` is the hash of any text that came before this one. */
export function hash(text: string, soFar = 0): number {
  let value = soFar;
  for (let at = 0; at < text.length; at++) value = ((value + text.charCodeAt(at)) * 17) % BOXES;
  return value;
}

export function boxesAfter(steps: readonly Step[]): Box[] {
  const boxes = times(BOXES, (): Box => new Map());
  for (const { label, focalLength } of steps.length > MANY_STEPS ? lastingSteps(steps) : steps) {
    const box = boxes[hash(label)];
    if (focalLength === undefined) box.delete(label);
    else box.set(label, focalLength);
  }
  return boxes;
}

function focusingPower(lenses: Box, box: number): Exact {
  return sumOf(lenses.values(), (focalLength, slot) => multiply((box + 1) * (slot + 1), focalLength));
}

export default defineDay({
  day: 15,
  title: 'Lens Library',
  pure: true,
  mostMiB: 32, // a record for each step must fit in memory
  parse: readSteps,
  part1: (steps) => sumOf(steps, ({ text }) => hash(text)),
  part2: (steps) => sumOf(boxesAfter(steps), focusingPower),
});
