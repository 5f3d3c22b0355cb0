import { multiply, times } from '@aoc/core';
import {
  counted,
  defineExplainer,
  text,
  toned,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import day, { BOXES, lastingLenses, NO_LENS, type Sequence, type Step } from '../src/index';
import { hashOf, stepsOf } from './step-text';

/** Of a longer step, only this many characters and their hashes are shown. */
const LONGEST_SHOWN = 12;
const MOST_LENSES_SHOWN = 6;
const MOST_STEPS_FOLLOWED = 5000;

interface Lens {
  readonly label: string;
  readonly focalLength: number;
}

interface Box {
  readonly box: number;
  readonly lenses: (Lens & { readonly placedBy: number })[];
}

const cut = (word: string): string =>
  word.length > LONGEST_SHOWN ? `${word.slice(0, LONGEST_SHOWN)}…` : word;

const labelOf = ({ input }: Sequence, { start, labelEnd }: Step): string => input.slice(start, labelEnd);

function runningHashes(step: string): string {
  const hashes = times(Math.min(step.length, LONGEST_SHOWN), (last) => hashOf(step.slice(0, last + 1)));
  return hashes.join(' ') + (step.length > LONGEST_SHOWN ? ' …' : '');
}

function hashes({ model, input }: Working<Sequence>): Block[] {
  const texts = stepsOf(input);
  return [
    text(
      'A hash starts at 0, and each character turns it into (hash + its ASCII code) × 17 mod 256. Commas and line ends are not hashed.',
    ),
    {
      kind: 'table',
      columns: ['Step', 'Text', 'After each character', 'Hash'],
      rows: Array.from(model.steps, ({ hash }, index) => [
        String(index + 1),
        cut(texts[index]),
        runningHashes(texts[index]),
        String(hash),
      ]),
      total: 'sum',
    },
  ];
}

/** The boxes that are not empty at the end, each with its lenses from front to back. */
function filledBoxes(sequence: Sequence): Box[] {
  const lenses = lastingLenses(sequence);
  const boxes = times(BOXES, (box): Box => ({ box, lenses: [] }));
  for (const [index, step] of [...sequence.steps].entries()) {
    if (lenses[index] === NO_LENS) continue;
    boxes[step.box].lenses.push({
      label: labelOf(sequence, step),
      focalLength: lenses[index],
      placedBy: index + 1,
    });
  }
  return boxes.filter(({ lenses }) => lenses.length > 0);
}

function contents(lenses: readonly Lens[]): string {
  const shown = lenses
    .slice(0, MOST_LENSES_SHOWN)
    .map(({ label, focalLength }) => `[${cut(label)} ${focalLength}]`);
  return shown.join(' ') + (lenses.length > shown.length ? ` and ${lenses.length - shown.length} more` : '');
}

/** Carries out a step on its box, and says what it did. */
function carryOut(lenses: Lens[], lens: Lens): Cell {
  const slot = lenses.findIndex(({ label }) => label === lens.label);
  if (lens.focalLength === NO_LENS) {
    if (slot < 0) return toned('not there', 'muted');
    lenses.splice(slot, 1);
    return toned('removed', 'bad');
  }
  lenses[slot < 0 ? lenses.length : slot] = lens;
  return slot < 0 ? toned('added', 'good') : toned('replaced', 'main');
}

function stepByStep({ model, input }: Working<Sequence>): Block {
  const texts = stepsOf(input);
  const boxes = times(BOXES, (): Lens[] => []);
  const followed = [...model.steps].slice(0, MOST_STEPS_FOLLOWED);
  return {
    kind: 'table',
    title: followed.length < texts.length ? `The first ${counted(followed.length, 'step')}` : 'Step by step',
    columns: ['Step', 'Text', 'Box', 'The lens is', 'The box afterwards'],
    rows: followed.map((step, index) => {
      const { box, focalLength } = step;
      const effect = carryOut(boxes[box], { label: labelOf(model, step), focalLength });
      return [String(index + 1), cut(texts[index]), String(box), effect, contents(boxes[box])];
    }),
  };
}

function power(working: Working<Sequence>): Block[] {
  return [
    text(
      'The hash of the label alone picks the box. "=" replaces the lens with that label where it stands, or else adds one at the back. ' +
        '"-" takes it out, and those behind it move up.',
    ),
    stepByStep(working),
    {
      kind: 'table',
      title: 'The lenses at the end: (box + 1) × slot × focal length',
      columns: ['Box', 'Slot', 'Label', 'Added at step', 'Product', 'Power'],
      rows: filledBoxes(working.model).flatMap(({ box, lenses }) =>
        lenses.map(({ label, focalLength, placedBy }, index) => {
          const slot = index + 1;
          const product = `${box + 1} × ${slot} × ${focalLength}`;
          return [box, slot, cut(label), placedBy, product, multiply((box + 1) * slot, focalLength)].map(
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
  remark({ model }, part) {
    const steps = [...model.steps];
    if (part === 1)
      return steps.length === 1 ? `the step hashes to ${steps[0].hash}, without the line's end` : undefined;
    const boxes = filledBoxes(model);
    if (boxes.length === 0) return 'every box ends empty';
    if (boxes.length > 2) return undefined;
    const removal = steps.findIndex(({ focalLength }) => focalLength === NO_LENS);
    const end = boxes.map(({ box, lenses }) => `box ${box} ends as ${contents(lenses)}`).join(' and ');
    return removal < 0
      ? end
      : `after step ${removal + 1} removes "${cut(labelOf(model, steps[removal]))}", ${end}`;
  },
});
