import { multiply, times } from '@aoc/core';
import {
  defineExplainer,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import day, { BOXES, boxesAfter, hash, type Box, type Step } from '../src/index';

function runningHashes(step: string): string {
  let value = 0;
  return Array.from(step, (character) => (value = hash(character, value))).join(' ');
}

/** A real input is one line, which holds every step. */
function linesOfSteps({ model: steps, input }: Working<readonly Step[]>): number[][] | undefined {
  return input.lineCount === 1 ? steps.map(() => [input.skippedLines + 1]) : undefined;
}

function hashes(working: Working<readonly Step[]>): Block[] {
  return [
    text(
      'A hash starts at 0, and each character turns it into (hash + its ASCII code) × 17 mod 256. Commas and line ends are not hashed.',
    ),
    {
      kind: 'table',
      columns: ['Step', 'Text', 'After each character', 'Hash'],
      rows: working.model.map((step, index) => [
        String(index + 1),
        step.text,
        runningHashes(step.text),
        String(hash(step.text)),
      ]),
      alsoLines: linesOfSteps(working),
      total: 'sum',
    },
  ];
}

const contents = (box: Box): string =>
  Array.from(box, ([label, focalLength]) => `[${label} ${focalLength}]`).join(' ');

function effectOn(box: Box, { label, focalLength }: Step): Cell {
  if (focalLength === undefined)
    return box.has(label) ? toned('removed', 'bad') : toned('not there', 'muted');
  return box.has(label) ? toned('replaced', 'main') : toned('added', 'good');
}

function* stepByStep(steps: readonly Step[]): Iterable<Cell[]> {
  const boxes = times(BOXES, (): Box => new Map());
  for (const [index, step] of steps.entries()) {
    const box = hash(step.label);
    const effect = effectOn(boxes[box], step);
    if (step.focalLength === undefined) boxes[box].delete(step.label);
    else boxes[box].set(step.label, step.focalLength);
    yield [String(index + 1), step.text, String(box), effect, contents(boxes[box])];
  }
}

/** Per label, the number of the step that added its lens, if that is still there at the end. */
function addingSteps(steps: readonly Step[]): Map<string, number | undefined> {
  const added = new Map<string, number | undefined>();
  for (const [index, { label, focalLength }] of steps.entries())
    added.set(label, focalLength === undefined ? undefined : (added.get(label) ?? index + 1));
  return added;
}

function power(working: Working<readonly Step[]>): Block[] {
  const steps = working.model;
  const added = addingSteps(steps);
  return [
    text(
      'The hash of the label alone picks the box. "=" replaces the lens with that label where it stands, or else adds one at the back. ' +
        '"-" takes it out, and those behind it move up.',
    ),
    {
      ...tabulate(stepByStep(steps)),
      title: 'Step by step',
      columns: ['Step', 'Text', 'Box', 'The lens is', 'The box afterwards'],
      alsoLines: linesOfSteps(working),
    },
    {
      kind: 'table',
      title: 'The lenses at the end: (box + 1) × slot × focal length',
      columns: ['Box', 'Slot', 'Label', 'Added at step', 'Product', 'Power'],
      rows: boxesAfter(steps).flatMap((lenses, box) =>
        Array.from(lenses, ([label, focalLength], index) => {
          const slot = index + 1;
          const product = `${box + 1} × ${slot} × ${focalLength}`;
          return [box, slot, label, added.get(label), product, multiply((box + 1) * slot, focalLength)].map(
            String,
          );
        }),
      ),
      total: 'sum',
    },
  ];
}

export default defineExplainer(day, {
  part1: hashes,
  part2: power,
  remark({ model: steps }, part) {
    if (part === 1)
      return steps.length === 1
        ? `the step hashes to ${hash(steps[0].text)}, without the line's end`
        : undefined;
    const filled = [...boxesAfter(steps).entries()].filter(([, lenses]) => lenses.size > 0);
    if (filled.length === 0) return 'every box ends empty';
    if (filled.length > 2) return undefined;
    const removal = steps.findIndex(({ focalLength }) => focalLength === undefined);
    const end = filled.map(([box, lenses]) => `box ${box} ends as ${contents(lenses)}`).join(' and ');
    return removal < 0 ? end : `after step ${removal + 1} removes "${steps[removal].label}", ${end}`;
  },
});
