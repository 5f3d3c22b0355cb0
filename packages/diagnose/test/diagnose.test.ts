import { defineDay } from '@aoc/core';
import { joinLines, scaledCount, times } from '@aoc/core/generate';
import { dropLines, smallerNumbers } from '@aoc/core/shrink';
import { diagnose, Puzzle } from './index';

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Lines of numbers, typically 1 to 99, and 100 of them. Part 1 is their sum, part 2 the sum of their squares. */
const puzzle = new Puzzle({
  day: defineDay({
    day: 1,
    title: '',
    parse: (input) => input.lines.map(Number),
    part1: sum,
    part2: (values) => sum(values.map((value) => value ** 2)),
  }),
  generator: {
    typical: (random, scale) =>
      joinLines(times(scaledCount(100, scale), () => String(random.integer(1, 99)))),
    tricky: (random) => joinLines(times(4, () => String(random.integer(0, 3)))),
  },
  shrinker: {
    isTypical: (lines) => lines.every((line) => /^[1-9]\d?$/.test(line)),
    moves: [dropLines, smallerNumbers(/\d+/g, 0n)],
    size: { usual: '100 lines', of: (lines) => `${lines.length} lines` },
  },
});

const OWN = joinLines(times(100, (index) => String(((index * 37) % 99) + 1)));

function examine(program, own, settings) {
  const runner = async (input) => {
    const text = Buffer.from(input).toString();
    try {
      const stdout = program(text.trim().split('\n').map(Number), text);
      return {
        ending: stdout === undefined ? 'timeout' : 'exit',
        status: 0,
        stdout: String(stdout ?? ''),
        stderr: '',
      };
    } catch (error) {
      return { ending: 'exit', status: 1, stdout: '', stderr: String(error) };
    }
  };
  return diagnose(puzzle, runner, own && Buffer.from(own), {
    timeoutMs: 1000,
    signal: new AbortController().signal,
    ...settings,
  });
}

const forgetsFifty = (values) =>
  `${sum(values)}\n${sum(values.map((value) => (value === 50 ? 0 : value ** 2)))}`;
const crash = () => {
  throw new RangeError('index out of range');
};

it('finds the part that differs, and the smallest input', async () => {
  const { own, difference } = await examine(forgetsFifty, OWN);
  expect(own.map(({ verdict }) => verdict)).toEqual(['right', 'too low']);
  expect(difference).toMatchObject({
    part: 2,
    text: '50\n',
    actual: '0',
    answers: { 2: '2500' },
    lineCounts: [100, 1],
    givesAway: false,
  });
});

it('tries generated inputs with no file, or when the program is right on it', async () => {
  for (const own of [undefined, '1\n2\n'])
    expect((await examine(forgetsFifty, own)).difference.text).toBe('50\n');
});

it('clears a program that relies on typical inputs, unless asked to go beyond them', async () => {
  const stopsAtZero = (values) => `Part 1: ${sum(values.slice(0, [...values, 0].indexOf(0)))}`;
  const typical = await examine(stopsAtZero, OWN);
  expect([typical.difference, typical.agreed > 40]).toEqual([undefined, true]);
  expect((await examine(stopsAtZero, OWN, { tricky: true })).difference).toMatchObject({
    text: '0\n1\n',
    isTypical: false,
  });
});

it('does not shrink a wrong number into a crash, nor a crash into a wrong number', async () => {
  const wrong = await examine((values) => (values.length < 3 ? crash() : `Part 1: ${sum(values) + 1}`), OWN);
  expect(wrong.difference).toMatchObject({ text: '1\n1\n1\n', actual: '4' });
  const crashing = await examine(
    (values) => (values.length > 6 ? crash() : `Part 1: ${sum(values) + 1}`),
    OWN,
  );
  expect(crashing.difference).toMatchObject({
    lineCounts: [100, 7],
    failure: 'exits with code 1 (RangeError)',
  });
});

it('clears a program that takes the usual size for granted, and says so', async () => {
  const { difference, notes } = await examine(
    (values) => `Part 1: ${sum(values) + 100 - values.length}`,
    OWN,
    { part: 1 },
  );
  expect([difference, notes]).toEqual([
    undefined,
    [expect.stringContaining('only while the size stays 100 lines')],
  ]);
});

it('says so when a difference appears only once the size changes', async () => {
  const { difference, notes } = await examine(
    (values) => `Part 1: ${sum(values) + Number(values.length === 5)}`,
    OWN,
    { part: 1 },
  );
  expect([difference.lineCounts[1], notes]).toEqual([
    5,
    [expect.stringContaining('only once the size changes')],
  ]);
});

it('points at the way the file is saved when that is the trouble', async () => {
  const { difference, notes } = await examine(
    (values, text) => `Part 1: ${sum(values) + Number(text.includes('\r'))}`,
    OWN.replaceAll('\n', '\r\n'),
    { part: 1 },
  );
  expect([difference.text, notes[0]]).toEqual(['1\r\n', expect.stringContaining('how your file is saved')]);
});

it("knows when the smallest input would give away the user's answer", async () => {
  expect((await examine(forgetsFifty, '50\n')).difference.givesAway).toBe(true);
});

it('gives the best so far when stopped', async () => {
  const stop = new AbortController();
  const { difference } = await examine(forgetsFifty, OWN, {
    signal: stop.signal,
    onRun: (runs) => runs === 9 && stop.abort(),
  });
  expect(difference.text.split('\n')).toContain('50');
  expect(difference.lineCounts[1] > 1 && difference.lineCounts[1] < 100).toBe(true);
});

it('neither blames nor clears a program that does not finish', async () => {
  const slow = (values) => (values.length > 50 ? undefined : `Part 1: ${sum(values)}`);
  await expect(examine(slow, OWN)).rejects.toThrow(
    /did not finish on your input.*right on \d+ generated inputs/,
  );
});

const squares = (values) => sum(values.map((value) => value ** 2));

it.each([
  (values) => `Part 1: ${sum(values)} from ${values.length} lines`,
  (values) => `Part 1: ${sum(values)} in 0.01`,
  (values) => `The sum is ${sum(values)} over ${values.length} lines`,
  (values) => `Total: ${squares(values).toLocaleString('en-US')}`,
  (values) => `p1 = ${values[0]}\n${sum(values)}`,
  (values) => `Part 1\n${sum(values)}\nPart 2\n${squares(values)}\nTotal: 0`,
  (values) => `${sum(values)}\n${squares(values)}\n${Math.random()}`,
  (values) => `${sum(values)} (part 1)`,
  (values) => `${values.join(',').repeat(5)}\n`.repeat(50) + `${sum(values)},${squares(values)}`,
])('clears a correct program that prints like this: %s', async (program) => {
  const { difference, own } = await examine(program, OWN);
  expect([difference, own[0].verdict]).toEqual([undefined, 'right']);
});

it.each([
  [(values) => `Sum: ${sum(values) + 1}\nSquares: ${squares(values)}`, 1],
  [(values) => `${sum(values) + 1}\nPart 2: ${squares(values)}`, 1],
  [(values) => `${sum(values) + 1}\n${squares(values) + 1}`, 1],
  [(values) => `(${sum(values)}, ${squares(values) + 1})`, 2],
  [(values) => `read ${values.length} lines\n${squares(values) + 1}`, 2],
  [(values) => `Part 2: ${squares(values) + 1} from ${values.length} lines`, 2],
])('finds the part that is never right in: %s', async (program, part) => {
  const { difference } = await examine(program, OWN);
  expect(difference).toMatchObject({ part, text: '1\n', actual: '2' });
});

it('says which part it did not find, and holds a lone number to the part named', async () => {
  expect((await examine(sum, OWN)).notes).toEqual([expect.stringContaining('No answer to part 2')]);
  expect((await examine(sum, OWN, { part: 2 })).difference).toMatchObject({ part: 2 });
});

it('says when a program prints no number, is unsteady, or does not read our input', async () => {
  let calls = 0;
  await expect(examine(() => 'hello', OWN)).rejects.toThrow('printed no number');
  await expect(examine(crash, OWN)).rejects.toThrow('index out of range');
  await expect(examine(() => calls++, OWN)).rejects.toThrow('differently on the same input');
  await expect(examine(() => sum(OWN.split('\n').map(Number)), OWN)).rejects.toThrow('--file-name');
  await expect(examine(() => sum(OWN.split('\n').map(Number)))).rejects.toThrow('--file-name');
});
