import { defineReference, groups, integer, sum } from '@aoc/testkit/reference';

interface Step {
  readonly text: string;
  readonly label: string;
  readonly focal: bigint | undefined;
}

function hash(text: string): number {
  return [...text].reduce((value, character) => ((value + character.charCodeAt(0)) * 17) % 256, 0);
}

function focusingPower(steps: Step[]): bigint {
  const boxes = Array.from({ length: 256 }, (): Step[] => []);
  for (const step of steps) {
    const box = boxes[hash(step.label)];
    const slot = box.findIndex((lens) => lens.label === step.label);
    if (step.focal !== undefined) box[slot < 0 ? box.length : slot] = step;
    else if (slot >= 0) box.splice(slot, 1);
  }
  return sum(
    boxes.flatMap((box, index) =>
      box.map(({ focal = 0n }, slot) => BigInt((index + 1) * (slot + 1)) * focal),
    ),
  );
}

export default defineReference({
  parse: (lines) =>
    lines
      .join('')
      .replace(/\s/g, '')
      .split(',')
      .map((text): Step => {
        const [label, action] = groups(text, /^([a-z]+)(-|=\d+)$/i);
        return { text, label, focal: action === '-' ? undefined : integer(action.slice(1)) };
      }),
  part1: (steps) => sum(steps.map((step) => hash(step.text))),
  part2: focusingPower,
});
