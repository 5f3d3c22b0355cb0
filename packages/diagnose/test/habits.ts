/** Random habits of printing, as people's programs have them. None changes what the program's answers are. */
import { times } from '@aoc/core/generate';

const SENTENCES = [
  (part, answer) => answer,
  (part, answer) => `Part ${part}: ${answer}`,
  (part, answer) => `--- Part ${['One', 'Two'][part - 1]} ---\n${answer}`,
  (part, answer) => `p${part} = ${answer}`,
  (part, answer) => `${part}: ${answer}`,
  (part, answer) => `${part}) ${answer}`,
  (part, answer) => `${part}. The ${['first', 'second'][part - 1]} count is: ${answer} steps`,
  (part, answer) => `${part}. There ${answer === '1' ? 'is 1 tile' : `are ${answer} tiles`}. (269)`,
  (part, answer) => `Day 7.${part} -> ${answer}`,
  (part, answer) => `The answer is ${answer}.`,
  (part, answer) => `${answer} (part ${part})`,
  (part, answer) => `\u001b[32m{ "part${part}": ${answer}n }\u001b[0m`,
  (part, answer) => `Total: ${BigInt(answer).toLocaleString('en-US')}`,
];

const DEBUG_LINES = [
  ({ lines }) => `length: ${lines.length}`,
  ({ lines }) => String(lines.length),
  ({ lines, numbers }) => `Start at: (${numbers[0]}, ${lines.length})`,
  ({ numbers }) => `[${numbers.join(', ')}]`,
  ({ numbers }) => numbers.join(' '),
  ({ numbers }) => numbers.join('\n'),
  ({ numbers }) => numbers.map((number, index) => `${index + 1}: ${number}`).join('\n'),
  ({ numbers }) => numbers.map((number) => `p1 = ${number}, p2 = ${number + 1}`).join('\n'),
  ({ numbers }) => (numbers[0] % 3 === 0 ? `skipped ${numbers[0]}` : ''),
  ({ lines }) => lines.slice(0, 3).join('\n'),
];

const TIMINGS = [
  (ms) => `took ${ms.toFixed(2)}ms`,
  (ms) => (ms < 1 ? `(${Math.round(ms * 1000)} µs)` : `(${ms.toFixed(1)} ms)`),
  (ms) => String(ms / 1000),
  (ms) => `Elapsed: ${Math.round(ms)}`,
  (ms) => String(Math.round(ms * 1e6)),
];

/** Gives the parts that a program answers, and how it prints its `answers` for an input. */
export function randomHabits(random) {
  const parts = random.pick([[1], [2], [1, 2], [1, 2]]);
  const sentence = random.pick(SENTENCES);
  const some = (list, chance) => (random.chance(chance) ? random.pick(list) : () => '');
  const [before, between, after] = times(3, () => some(DEBUG_LINES, 0.4));
  const [timing, gap] = [some(TIMINGS, 0.5), random.pick([' ', '\n'])];
  const example = random.chance(0.3) ? parts.map((part) => sentence(part, ['142', '2'][part - 1])) : [];

  function print(text, answers) {
    const lines = text.trim().split('\n');
    const numbers = lines.slice(0, 40).map((line) => Number(/\d{1,4}/.exec(line) ?? line.length));
    const results = parts
      .filter((part) => answers[part] !== undefined)
      .map(
        (part) =>
          sentence(part, String(answers[part])) + gap + timing((random.fraction() * text.length) / 50),
      );
    const [first, second, third] = [before, between, after].map((debug) => debug({ lines, numbers }));
    return `${[...example, first, results[0], second, results[1], third].filter(Boolean).join('\n')}\n`;
  }
  return { parts, print };
}
