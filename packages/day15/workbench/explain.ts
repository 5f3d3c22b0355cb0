import { defineExplainer, text, type Block, type Working } from '@aoc/core/explain';
import day, { finalLenses } from './index';
import { withoutSpaces } from './spaces';
import { hashOn, REMOVE, type Steps } from './steps';

/** Of a longer step, only this many characters and their hashes are shown. */
const LONGEST_SHOWN = 12;
const MOST_LENSES_SHOWN = 6;

interface Lens {
  readonly label: string;
  readonly focal: number;
  readonly placedBy: number;
  readonly lastStep: number;
}

const cut = (word: string): string =>
  word.length > LONGEST_SHOWN ? `${word.slice(0, LONGEST_SHOWN)}…` : word;

function runningHashes(step: string): string {
  let hash = 0;
  const hashes = Array.from(
    step.slice(0, LONGEST_SHOWN),
    (character) => (hash = hashOn(hash, character.charCodeAt(0))),
  );
  return hashes.join(' ') + (step.length > LONGEST_SHOWN ? ' …' : '');
}

function hashes({ model, input }: Working<Steps>): Block[] {
  const steps = withoutSpaces(input).lines[0].split(',');
  return [
    text(
      'A hash starts at 0, and each character turns it into (hash + code) × 17 mod 256. Commas and line ends are not hashed.',
    ),
    {
      kind: 'table',
      columns: ['Step', 'Text', 'After each character', 'Hash'],
      rows: steps.map((step, index) => [
        String(index + 1),
        cut(step),
        runningHashes(step),
        String(model.hashes[index]),
      ]),
      total: 'sum',
    },
  ];
}

/** The boxes that are not empty at the end, each with its lenses from front to back. */
function filledBoxes(steps: Steps): { box: number; lenses: Lens[] }[] {
  const { placedBy, lastStep } = finalLenses(steps);
  const boxes = Array.from({ length: 256 }, (_, box) => ({ box, lenses: [] as Lens[] }));
  for (let step = 0; step < steps.count; step++) {
    const label = steps.labels[step];
    if (placedBy[label] !== step) continue;
    boxes[steps.boxes[step]].lenses.push({
      label: cut(steps.names.text(label)),
      focal: steps.focals[lastStep[label]],
      placedBy: step,
      lastStep: lastStep[label],
    });
  }
  return boxes.filter(({ lenses }) => lenses.length > 0);
}

function contents(lenses: readonly Lens[]): string {
  const shown = lenses.slice(0, MOST_LENSES_SHOWN).map(({ label, focal }) => `[${label} ${focal}]`);
  return shown.join(' ') + (lenses.length > shown.length ? ` and ${lenses.length - shown.length} more` : '');
}

function power({ model }: Working<Steps>): Block[] {
  const boxes = filledBoxes(model);
  return [
    text(
      'The hash of a label alone picks its box. A lens has its slot from the first "=" after its last "-", and its focal length from the last "=".',
    ),
    {
      kind: 'table',
      title: 'The boxes at the end',
      columns: ['Box', 'Lenses, front to back'],
      rows: boxes.map(({ box, lenses }) => [String(box), contents(lenses)]),
    },
    {
      kind: 'table',
      title: 'Each lens: (box + 1) × slot × focal length',
      columns: ['Box', 'Slot', 'Label', 'Put in at step', 'Last set', 'Product', 'Power'],
      rows: boxes.flatMap(({ box, lenses }) =>
        lenses.map(({ label, focal, placedBy, lastStep }, index) => {
          const factors = [box + 1, index + 1, focal];
          const product = factors.map(BigInt).reduce((a, b) => a * b);
          return [box, index + 1, label, placedBy + 1, lastStep + 1, factors.join(' × '), product].map(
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
    if (part === 1)
      return model.count === 1 ? `the step hashes to ${model.hashes[0]}, without the line's end` : undefined;
    const boxes = filledBoxes(model);
    if (boxes.length === 0) return 'every box ends empty';
    if (boxes.length > 2) return undefined;
    const removed = model.focals.subarray(0, model.count).indexOf(REMOVE);
    const end = boxes.map(({ box, lenses }) => `box ${box} ends as ${contents(lenses)}`).join(' and ');
    return removed < 0
      ? end
      : `after step ${removed + 1} removes "${cut(model.names.text(model.labels[removed]))}", ${end}`;
  },
});
