import type { Solution } from '@aoc/testkit';

const hash = (word: string): number =>
  [...word].reduce((value, character) => ((value + character.charCodeAt(0)) * 17) % 256, 0);

export const solution: Solution = (text, part, fault) => {
  const steps = (fault === 'the newline is hashed' ? text : text.trim()).split(',');
  if (part === 1) return steps.reduce((total, step) => total + hash(step), 0);
  const boxes = Array.from({ length: 256 }, () => new Map<string, number>());
  for (const step of steps) {
    const [label, focal] = step.split(/[-=]/);
    const box = boxes[hash(label)];
    if (step.includes('=')) box.set(label, Number(focal));
    else if (fault === 'a removed lens keeps its place' && box.has(label)) box.set(label, 0);
    else box.delete(label);
  }
  return boxes
    .flatMap((lenses, box) =>
      [...lenses.values()].filter(Boolean).map((focal, slot) => (box + 1) * (slot + 1) * focal),
    )
    .reduce((a, b) => a + b, 0);
};
