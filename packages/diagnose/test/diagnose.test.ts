import { joinLines, times } from '@aoc/core/generate';
import { Puzzle } from '../src/index';
import { examine, OWN, PARTS, squares, sum } from './examine';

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
    [expect.stringContaining('of a smaller size than real ones have')],
  ]);
});

it('only notes a fault that small inputs alone show, unless asked for tricky ones', async () => {
  const program = (values) => `Part 1: ${sum(values) + Number(values.length === 5)}`;
  expect(await examine(program, OWN, { part: 1 })).toMatchObject({
    verdict: 'agrees',
    notes: [expect.stringContaining('--tricky')],
  });
  expect((await examine(program, OWN, { tricky: true })).difference).toMatchObject({
    lineCounts: [5, 5],
    isTypical: false,
  });
});

it('looks harder at real size once a small input has failed', async () => {
  const program = (values) => `Part 1: ${sum(values) + Number(values[0] % 20 === 0)}`;
  expect(await examine(program, OWN)).toMatchObject({
    verdict: 'wrong elsewhere',
    difference: { lineCounts: [100, 1] },
  });
});

it('does not blame a slow part 2 on small inputs that a right part 1 cannot take either', async () => {
  const program = (values) =>
    values.length === 100 ? { before: `Part 1: ${sum(values)}\n` } : `Part 1: 0\nPart 2: ${values[0]}`;
  expect((await examine(program, OWN)).difference).toBeUndefined();
});

it('says on how many inputs its agreement rests', async () => {
  const seen = new Set();
  const { agreed, agreedAtRealSize } = await examine((values, text) => (seen.add(text), sum(values)), OWN);
  const ofRealSize = [...seen].filter((text) => text.split('\n').length > 100);
  expect([agreed, agreedAtRealSize]).toEqual([seen.size - 1, ofRealSize.length - 1]);
});

it('starts afresh from a small generated input when shrinking stalls, or else says that there is none', async () => {
  const stuck = new Puzzle({ ...PARTS, shrinker: { ...PARTS.shrinker, moves: [] } });
  const small = await examine((values) => `Part 1: ${sum(values) + 1}`, OWN, {}, stuck);
  expect(small.difference.lineCounts[1]).toBeLessThanOrEqual(4);
  const large = await examine(
    (values) => `Part 1: ${sum(values) + Number(values.length > 90)}`,
    OWN,
    {},
    stuck,
  );
  expect(large.notes).toEqual([expect.stringContaining('could not be made small')]);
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
  const experiments = (failing) => [
    { failing: failing.with(0, '9'), passing: failing.with(0, '8'), cause: 'It is right on both of these.' },
    { failing, passing: failing.toReversed(), cause: 'It fails on both of these.' },
    { failing, passing: failing.with(0, '8'), cause: 'All numbers are equal.' },
  ];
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

it.each([
  (values) => `Part 1: ${sum(values)} from ${values.length} lines`,
  (values) => `Part 1: ${sum(values)} in 0.01`,
  (values) => `The sum is ${sum(values)} over ${values.length} lines`,
  (values) => `Total: ${squares(values).toLocaleString('en-US')}`,
  (values) => `p1 = ${values[0]}\n${sum(values)}`,
  (values) => `Part 1\n${sum(values)}\nPart 2\n${squares(values)}\nTotal: 0`,
  (values) => `${sum(values)}\n${squares(values)}\n${Math.random()}`,
  (values) => `${sum(values)} (part 1)`,
  (values) => `Part 1: ${squares(values)}`,
  (values) => `Finished in ${sum(values)} steps`,
  (values) => squares(values).toLocaleString('de-DE'),
  (values) => squares(values).toExponential(),
  (values) => `${sum(values)}\n${sum(values)}`,
  (values) => `sum of all numbers: ${sum(values) + 9}\nsquare sum: ${squares(values)}`,
  (values) => `estimate: ${sum(values) + 1}\n${squares(values)}`,
  (values) => (values[0] % 2 ? `${sum(values)}\n${squares(values)}` : `${squares(values)}\n${sum(values)}`),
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
  [(values) => `length: ${values.length}\n1) ${sum(values)}\n2) ${2 * squares(values)}`, 2],
  [(values) => `Part 2: ${squares(values) + 1} from ${values.length} lines`, 2],
])('finds the part that is never right in: %s', async (program, part) => {
  const { difference } = await examine(program, OWN);
  expect(difference).toMatchObject({ part, text: '1\n', actual: '2' });
});

it('finds a lone number that is never right wrong for either part, and says which it assumed', async () => {
  const program = (values) => `read ${values.length} lines\n${squares(values) + 1}`;
  expect(await examine(program, OWN)).toMatchObject({
    verdict: 'wrong',
    own: [{ part: 2, verdict: 'too high' }],
    notes: expect.arrayContaining([expect.stringContaining('Part 2 was assumed')]),
  });
  expect((await examine(program, OWN, { part: 1 })).own).toMatchObject([{ part: 1, verdict: 'too high' }]);
});

let clock = 1000;
it.each([
  () => '0',
  () => `0\n${Math.random()}`,
  () => `0\n${(clock += 7)}`,
  (values) => `length: ${values.length}\n0`,
  (values) => `Answer: 0\n${values.join(', ')}`,
  () => '1. The answer is 0',
])('finds a program wrong that always says 0, and takes no other number: %s', async (program) => {
  expect(await examine(program, OWN)).toMatchObject({
    verdict: 'wrong',
    own: [{ actual: '0' }],
    notes: expect.arrayContaining(['It says 0 on every input.']),
  });
});

it('takes a constant beside a right part for a placeholder, unless that part is named', async () => {
  const program = (values) => `Part 1: ${sum(values)}\nPart 2: 0`;
  expect(await examine(program, OWN)).toMatchObject({
    verdict: 'agrees',
    notes: [expect.stringContaining('"Part 2: 0" stays the same')],
  });
  expect((await examine(program, OWN, { part: 2 })).difference).toMatchObject({ part: 2, actual: '0' });
});

it("takes no other number where the answer's place is missing", async () => {
  const program = (values) => `length: ${values.length}\n${values.includes(50) ? '' : `sum: ${sum(values)}`}`;
  const { own, difference } = await examine(program, OWN);
  expect([own[0].actual, difference.failure, difference.text]).toEqual([
    undefined,
    'prints no answer',
    '50\n',
  ]);
});

it("takes no item of a debug list for part 1, though that part's answer is always among them", async () => {
  const periods = (values) =>
    [1, 2, 3].map((at) => `period ${sum(values) + 7 * ((values[0] + at) % 3)}\n`).join('');
  const correct = await examine((values) => `${periods(values)}${squares(values)}`, OWN);
  expect(correct).toMatchObject({ verdict: 'agrees', own: [{ part: 2 }] });
  const faulty = await examine((values) => `${periods(values)}${squares(values) + 1}`, OWN);
  expect(faulty).toMatchObject({ verdict: 'wrong', own: [{ part: 2, verdict: 'too high' }] });
});

it('speaks of the size only if the program is right at the real size and at no other', async () => {
  const notesOf = async (program) => (await examine(program, OWN, { part: 1 })).notes;
  expect(await notesOf((values) => sum(values) + 1)).toEqual([]);
  expect(await notesOf((values) => sum(values) + 100 - values.length + Number(values[0] === 1))).toEqual([
    expect.stringContaining('--keep-size'),
  ]);
});

it('finds a second number that is nearly right at real size, whatever it is on tiny inputs', async () => {
  const program = (values) => `${sum(values)}\n${values.length > 1 ? squares(values) - 1 : 0}`;
  expect((await examine(program, OWN)).own).toMatchObject([{ verdict: 'right' }, { verdict: 'too low' }]);
});

it('believes a label over a debug line that has the right answer', async () => {
  const { difference } = await examine((values) => `so far ${sum(values)}\nPart 1: ${sum(values) + 1}`, OWN);
  expect(difference).toMatchObject({ part: 1, actual: '2' });
});

it('asks where the answer is when no number is right and none stands out', async () => {
  const program = (values) => `first ${values[0] * 1e9}, last ${values.at(-1) * 1e9 + values.length}`;
  await expect(examine(program, OWN)).rejects.toThrow('--answer');
  expect((await examine(program, OWN, { pattern: /last (\d+)/ })).verdict).toBe('wrong');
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
  const experiments = (_, passing) => [
    { failing: passing.with(0, '2'), passing, cause: 'It waits for a 1.' },
  ];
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
