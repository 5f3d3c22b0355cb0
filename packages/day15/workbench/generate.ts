import { defineGenerator, scaledCount, times, type Random } from '@aoc/core/generate';
import { hash } from '../src/index';

const CONSONANTS = 'bcdfghjklmnpqrstvxz';
const LABEL_LENGTHS = '222222233333333444556';

/** Labels that name something in a JavaScript object, differ only in case, or start alike. */
const AWKWARD_LABELS = ['constructor', 'toString', 'length', 'a', 'A', 'ab', 'abcde', 'abcdef'];

/** A label for the same box as another, which few labels would not have by chance. */
function neighbourOf(random: Random, other: string): string {
  for (;;) {
    const label = random.word(4, CONSONANTS);
    if (hash(label) === hash(other)) return label;
  }
}

export default defineGenerator({
  typical(random, scale) {
    const word = (): string => random.word(Number(random.pick(LABEL_LENGTHS)), CONSONANTS);
    const labels = random.distinct(scaledCount(520, scale, 2) - 1, word);
    labels.push(neighbourOf(random, labels[0]), neighbourOf(random, labels[0]));
    const step = (): string => random.pick(labels) + (random.chance(0.49) ? '-' : `=${random.integer(1, 9)}`);
    return times(scaledCount(4000, scale, 4), step).join(',') + '\n';
  },

  tricky(random) {
    const first = random.pick(AWKWARD_LABELS);
    const labels = [
      first,
      random.pick(AWKWARD_LABELS),
      ...times(random.integer(0, 3), () => neighbourOf(random, first)),
    ];
    const focal = (): string =>
      (random.chance(0.1) ? '0' : '') + random.integer(0, random.chance(0.05) ? Number.MAX_SAFE_INTEGER : 20);
    const steps = times(
      random.integer(1, 20),
      () => random.pick(labels) + (random.chance(0.3) ? '-' : `=${focal()}`),
    );
    const spacing = random.pick([0, 0, 0.1]);
    const spaced = [...steps.join(',')].map(
      (character) => character + (random.chance(spacing) ? random.pick(' \n') : ''),
    );
    return spaced.join('').trimEnd() + '\n';
  },
});
