import {
  defineShrinker,
  smallerNumbers,
  withoutChunks,
  withoutPieces,
  type Lines,
  type Move,
} from '@aoc/core/shrink';
import { boxOf } from './steps';

const stepsOf = (lines: Lines): string[] => lines.join('').replace(/\s/g, '').split(',');
const labelOf = (step: string): string => step.split(/[-=]/)[0];
const boxOfStep = (step: string): number => boxOf(labelOf(step));

/** Drops all the steps of some boxes, or of some labels, which leaves the others' story as it was. */
function dropGroups(groupOf: (step: string) => string | number): Move {
  return function* (lines) {
    const steps = stepsOf(lines);
    const groups = steps.map(groupOf);
    for (const remaining of withoutChunks([...new Set(groups)])) {
      const kept = new Set(remaining);
      yield [steps.filter((_, index) => kept.has(groups[index])).join()];
    }
  };
}

const dropSteps: Move = function* (lines) {
  for (const steps of withoutChunks(stepsOf(lines))) yield [steps.join()];
};

const shortenLabels: Move = function* (lines) {
  const steps = stepsOf(lines);
  for (const label of new Set(steps.map(labelOf))) {
    for (const shorter of withoutPieces(label, ''))
      yield [
        steps.map((step) => (labelOf(step) === label ? shorter + step.slice(label.length) : step)).join(),
      ];
  }
};

export default defineShrinker({
  isTypical: (lines) =>
    lines.length === 1 && lines[0].split(',').every((step) => /^[a-z]{2,6}(-|=[1-9])$/.test(step)),
  moves: [dropGroups(boxOfStep), dropGroups(labelOf), dropSteps, shortenLabels, smallerNumbers()],
});
