import {
  defineShrinker,
  smallerNumbers,
  withoutStretches,
  withoutPieces,
  type Lines,
  type ModelMove,
} from '@aoc/core/shrink';
import day, { boxesAfter, hash, type Step } from '../src/index';

const TYPICAL_STEP = /^[a-z]{2,6}(-|=[1-9])$/;

const labelOf = ({ label }: Step): string => label;
const boxOf = ({ label }: Step): number => hash(label);
const written = (steps: readonly Step[]): Lines => [steps.map(({ text }) => text).join()];

/** Real boxes do not all end empty. */
function isTypical([line, ...rest]: Lines, steps: readonly Step[]): boolean {
  const leavesALens = boxesAfter(steps).some((box) => box.size > 0);
  return rest.length === 0 && line.split(',').every((step) => TYPICAL_STEP.test(step)) && leavesALens;
}

/** Drops all the steps of some boxes, or of some labels, which leaves the others' story as it was. */
function dropGroups(groupOf: (step: Step) => string | number): ModelMove<Step[]> {
  return function* (_lines, steps) {
    const groups = steps.map(groupOf);
    for (const remaining of withoutStretches([...new Set(groups)])) {
      const kept = new Set(remaining);
      yield written(steps.filter((_, index) => kept.has(groups[index])));
    }
  };
}

const dropSteps: ModelMove<Step[]> = function* (_lines, steps) {
  for (const fewer of withoutStretches(steps)) yield written(fewer);
};

const shortenLabels: ModelMove<Step[]> = function* (_lines, steps) {
  for (const long of new Set(steps.map(labelOf))) {
    for (const short of withoutPieces(long, ''))
      yield [steps.map(({ text, label }) => (label === long ? text.replace(long, short) : text)).join()];
  }
};

export default defineShrinker(day, {
  isTypical,
  moves: [dropGroups(boxOf), dropGroups(labelOf), dropSteps, shortenLabels, smallerNumbers()],
  hint: 'A label always goes to the same box, so each step has only one box to look in.',
});
