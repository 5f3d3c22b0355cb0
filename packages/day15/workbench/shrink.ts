import { Input } from '@aoc/core';
import {
  defineShrinker,
  smallerNumbers,
  withoutStretches,
  withoutPieces,
  type Lines,
  type Move,
} from '@aoc/core/shrink';
import { hashOf, stepsOf } from './step-text';

const TYPICAL_STEP = /^[a-z]{2,6}(-|=[1-9])$/;

const labelOf = (step: string): string => step.split(/[-=]/)[0];
const boxOf = (step: string): number => hashOf(labelOf(step));

/** Real boxes do not all end empty. */
function leavesALens(steps: readonly string[]): boolean {
  const lastSteps = new Map(steps.map((step) => [labelOf(step), step]));
  return [...lastSteps.values()].some((step) => step.includes('='));
}

function isTypical([line, ...rest]: Lines): boolean {
  const steps = line.split(',');
  return rest.length === 0 && steps.every((step) => TYPICAL_STEP.test(step)) && leavesALens(steps);
}

/** Drops all the steps of some boxes, or of some labels, which leaves the others' story as it was. */
function dropGroups(groupOf: (step: string) => string | number): Move {
  return function* (lines) {
    const steps = stepsOf(new Input(lines.join('\n')));
    const groups = steps.map(groupOf);
    for (const remaining of withoutStretches([...new Set(groups)])) {
      const kept = new Set(remaining);
      yield [steps.filter((_, index) => kept.has(groups[index])).join()];
    }
  };
}

const dropSteps: Move = function* (lines) {
  for (const steps of withoutStretches(stepsOf(new Input(lines.join('\n'))))) yield [steps.join()];
};

const shortenLabels: Move = function* (lines) {
  const steps = stepsOf(new Input(lines.join('\n')));
  for (const label of new Set(steps.map(labelOf))) {
    for (const shorter of withoutPieces(label, ''))
      yield [
        steps.map((step) => (labelOf(step) === label ? shorter + step.slice(label.length) : step)).join(),
      ];
  }
};

export default defineShrinker({
  isTypical,
  moves: [dropGroups(boxOf), dropGroups(labelOf), dropSteps, shortenLabels, smallerNumbers()],
  hint: 'A label always goes to the same box, so each step has only one box to look in.',
});
