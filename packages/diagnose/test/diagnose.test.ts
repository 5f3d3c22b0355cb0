import { defineDay } from '@aoc/core';
import { joinLines, scaledCount, times } from '@aoc/core/generate';
import { dropLines, smallerNumbers } from '@aoc/core/shrink';
import { diagnose, Puzzle } from '../src/index';

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Lines of numbers, typically 1 to 99, and 100 of them. Part 1 is their sum, part 2 the sum of their squares. */
const PARTS = {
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
};
const puzzle = new Puzzle(PARTS);

const OWN = joinLines(times(100, (index) => String(((index * 37) % 99) + 1)));

/** The program may give its output, or undefined for a hang, or `{ before }` for a hang after some output. */
async function examine(program, own, settings, on = puzzle) {
  const runner = async (input) => {
    const text = Buffer.from(input).toString();
    try {
      const stdout = program(text.trim().split('\n').map(Number), text);
      const hangs = stdout === undefined || stdout.before !== undefined;
      return {
        ending: hangs ? 'timeout' : 'exit',
        status: 0,
        stdout: String(stdout?.before ?? stdout ?? ''),
        stderr: '',
      };
    } catch (error) {
      return { ending: 'exit', status: 1, stdout: error.before ?? '', stderr: String(error) };
    }
  };
  const ownInput = own && { bytes: Buffer.from(own), answers: await on.answers(on.linesOf(own)) };
  return diagnose(on, runner, ownInput, {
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
    [expect.stringContaining('Every real input has that size')],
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
    [expect.stringContaining('only once the size changed')],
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
    onRun: (runs) => runs === 14 && stop.abort(),
  });
  expect(difference.text.split('\n')).toContain('50');
  expect(difference.lineCounts[1] > 1 && difference.lineCounts[1] < 100).toBe(true);
});

it('calls a program slow that is right on small inputs, and says how its time grew', async () => {
  const slow = (values) => (values.length > 50 ? undefined : `Part 1: ${sum(values)}`);
  const { verdict, difference, obstacle, growth } = await examine(slow, OWN);
  expect([verdict, difference, obstacle]).toEqual([
    'slow',
    undefined,
    expect.stringMatching(/did not finish on your input.*right on \d+ generated inputs/),
  ]);
  expect(growth.slice(-2)).toMatchObject([
    { inputs: '20 lines', hasEnded: true },
    { inputs: 'your input', hasEnded: false },
  ]);
});

it("finds a slow program's small wrong input, and does not say that the size is to blame", async () => {
  const { verdict, difference, notes } = await examine(
    (values) => (values.length > 9 ? undefined : `Part 1: ${sum(values) + Number(values[0] > 50)}`),
    OWN,
  );
  expect([verdict, difference.lineCounts[1]]).toEqual(['wrong', 1]);
  expect(notes.join()).not.toContain('size changed');
});

it('climbs inputs whose numbers are small, for a program that is slow on large ones', async () => {
  const graded = {
    levels: 3,
    make: (random, level) => joinLines(times(30, () => String(random.integer(1, 4 ** level)))),
    describe: (level) => `numbers up to ${4 ** level}`,
  };
  const gradedPuzzle = new Puzzle({ ...PARTS, generator: { ...PARTS.generator, graded } });
  const counts = (values) => (Math.max(...values) > 16 ? undefined : `Part 1: ${sum(values)}`);
  const { verdict, growth } = await examine(counts, OWN, {}, gradedPuzzle);
  expect([verdict, ...growth.map(({ inputs }) => inputs)]).toEqual([
    'slow',
    'numbers up to 4',
    'numbers up to 16',
    'numbers up to 64',
    'your input',
  ]);
});

it('does not say that there is no difference when no generated input ran', async () => {
  expect(
    (await examine((values, text) => (text === OWN ? `Part 1: ${sum(values)}` : undefined), OWN)).verdict,
  ).toBe('unchecked');
});

it('keeps a part 1 that was printed before a hang or a crash', async () => {
  const before = (values) => `${sum(values)}\n`;
  const hanging = await examine((values) => ({ before: before(values) }), OWN);
  expect(hanging.own.map(({ verdict }) => verdict)).toEqual(['right', 'unfinished']);
  const crashing = await examine((values) => {
    throw Object.assign(new TypeError('no'), { before: before(values) });
  }, OWN);
  expect([crashing.own.map(({ verdict }) => verdict), crashing.difference.part]).toEqual([
    ['right', 'failed'],
    2,
  ]);
});

it('shrinks a crash on something that every generated input holds, and shows what the program said', async () => {
  const always77 = new Puzzle({
    ...PARTS,
    generator: {
      ...PARTS.generator,
      typical: (random, scale) => `77\n${PARTS.generator.typical(random, scale)}`,
    },
  });
  const program = (values) => (values.includes(77) ? crash() : sum(values.map((value) => value ** 2)));
  expect(await examine(program, OWN, {}, always77)).toMatchObject({
    verdict: 'crashes',
    difference: { text: '77\n', lastWords: ['RangeError: index out of range'] },
  });
});

it('says so when the final newline is to blame', async () => {
  const program = (values, text) => (text.endsWith('\n') ? crash() : `Part 1: ${sum(values)}`);
  expect((await examine(program, OWN)).notes[0]).toContain('final newline');
});

it('tells "right on yours" from "wrong"', async () => {
  expect([
    (await examine(forgetsFifty, '1\n2\n')).verdict,
    (await examine(forgetsFifty, OWN)).verdict,
  ]).toEqual(['wrong elsewhere', 'wrong']);
});

it('tries the inputs that only some people have, and says what about them matters', async () => {
  const rare = [() => joinLines(times(100, () => '7'))];
  const experiments = (failing) => [{ lines: failing.with(0, '8'), ifRight: 'All numbers are equal.' }];
  const withRare = new Puzzle({
    ...PARTS,
    generator: { ...PARTS.generator, rare },
    shrinker: { ...PARTS.shrinker, moves: [], experiments },
  });
  const program = (values) =>
    `Part 1: ${sum(values) + Number(values.length === 100 && new Set(values).size === 1)}`;
  expect(await examine(program, OWN, { part: 1 }, withRare)).toMatchObject({
    verdict: 'wrong elsewhere',
    notes: ['All numbers are equal.'],
  });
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
  (values) => `4711\n${sum(values)}`,
  (values) => `${squares(values)}\n4711`,
  (values) => `Part 1: 142\nPart 2: 281\nPart 1: ${sum(values)}`,
  (values) => `${values.length}\n${sum(values)}`,
  (values) => `${sum(values)}\n${values.length}`,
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
  [(values) => `Part 2: ${squares(values) + 1} from ${values.length} lines`, 2],
])('finds the part that is never right in: %s', async (program, part) => {
  const { difference } = await examine(program, OWN);
  expect(difference).toMatchObject({ part, text: '1\n', actual: '2' });
});

it('asks for --part rather than blame a number that is never right', async () => {
  const program = (values) => `read ${values.length} lines\n${sum(values) + 1}`;
  expect(await examine(program, OWN)).toMatchObject({
    verdict: 'unchecked',
    difference: undefined,
    obstacle: expect.stringContaining('--part'),
  });
  expect((await examine(program, OWN, { part: 2 })).own).toMatchObject([{ part: 2, verdict: 'too low' }]);
});

it('says which part it did not find, and holds a lone number to the part named', async () => {
  expect((await examine(sum, OWN)).notes).toEqual([expect.stringContaining('No answer to part 2')]);
  expect((await examine(sum, OWN, { part: 2 })).difference).toMatchObject({ part: 2 });
});

it('says when a program prints no number, is unsteady, or does not read our input', async () => {
  let calls = 0;
  await expect(examine(() => 'hello', OWN)).rejects.toThrow('printed no number');
  await expect(examine(crash, OWN)).rejects.toThrow('index out of range');
  await expect(examine(() => `Part 1: ${calls++}`, OWN)).rejects.toThrow('differently on the same input');
  await expect(examine(() => sum(OWN.split('\n').map(Number)), OWN)).rejects.toThrow('--file-name');
  await expect(examine(() => sum(OWN.split('\n').map(Number)))).rejects.toThrow('--file-name');
});

it('does not take a variable named p2 for the answer to part 2', async () => {
  const debugging = (values) => values.map((value) => `p1 = ${value}, p2 = ${value + 1}\n`).join('');
  expect(await examine((values) => `${debugging(values)}${sum(values)}`, OWN)).toMatchObject({
    verdict: 'agrees',
    own: [{ part: 1, verdict: 'right' }],
  });
  const labelled = await examine((values) => `p1: ${sum(values)}\np2: ${values.length}`, OWN);
  expect(labelled.difference.part).toBe(2);
});

it('names the part that crashes only if it can tell', async () => {
  const crashesOn = (answer) => (values) => (values.length > 1 || values[0] > 9 ? crash() : answer(values));
  const onlyLarge = new Puzzle({
    ...PARTS,
    generator: { typical: (random) => joinLines(times(5, () => String(random.integer(10, 99)))) },
  });
  const second = await examine(
    crashesOn((values) => `Part 2: ${squares(values)}`),
    OWN,
    {},
    onlyLarge,
  );
  expect(second).toMatchObject({ own: [{ part: 2 }], difference: { part: 2, failsAsWhole: false } });
  const both = crashesOn((values) => `Part 1: ${sum(values)}\nPart 2: ${squares(values)}`);
  expect((await examine(both, OWN)).difference.failsAsWhole).toBe(true);
});

it('counts an input once, however often it is generated', async () => {
  const few = new Puzzle({ ...PARTS, generator: { typical: (random) => `${random.integer(2, 6)}\n` } });
  expect((await examine((values) => `Part 1: ${sum(values)}`, OWN, {}, few)).agreed).toBe(5);
});

it('says early what it knows of a program that stops finishing', async () => {
  const findings = [];
  const onFinding = (finding) => findings.push(finding);
  await examine((values) => (values.length > 9 ? undefined : `Part 1: ${sum(values)}`), OWN, { onFinding });
  await examine(() => undefined, OWN, { onFinding });
  expect(findings).toEqual([
    expect.stringMatching(
      /^So far, it is right on \d generated inputs. It did not finish an input with 20 lines/,
    ),
    expect.stringMatching(/^It did not finish an input with 2 characters/),
  ]);
});

it("does not blame the example's part 2 on a program whose own part 2 never ends", async () => {
  const program = (values) => ({ before: `Part 1: 142\nPart 2: 281\nPart 1: ${sum(values)}\n` });
  expect((await examine(program, OWN)).own.map(({ verdict }) => verdict)).toEqual(['right', 'unfinished']);
  expect(await examine(program)).toMatchObject({
    verdict: 'unchecked',
    notes: expect.arrayContaining(['Its part 1 is right on 2 generated inputs.']),
  });
});

it('holds a hang on other inputs against a program only if an experiment shows its cause', async () => {
  const experiments = (failing, passing) => [{ lines: passing.with(0, '2'), ifWrong: 'It waits for a 1.' }];
  const withExperiments = new Puzzle({ ...PARTS, shrinker: { ...PARTS.shrinker, experiments } });
  const waits = (values) => (values[0] === 1 ? `Part 1: ${sum(values)}` : undefined);
  expect(await examine(waits, OWN, {}, withExperiments)).toMatchObject({
    verdict: 'wrong elsewhere',
    difference: { failure: 'does not finish in time' },
    notes: ['It waits for a 1.'],
  });
  expect((await examine(waits, OWN)).difference).toBeUndefined();

  const seen = new Set([OWN]);
  const stallsOnce = (values, text) => (seen.has(text) ? `Part 1: ${sum(values)}` : void seen.add(text));
  expect((await examine(stallsOnce, OWN, {}, withExperiments)).difference).toBeUndefined();
});
