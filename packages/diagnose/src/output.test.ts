import { layoutOf } from './layout';
import { readByPattern, readOutput } from './output';

const labelled = (stdout) => Object.values(readOutput(stdout).labelled).map(({ value }) => value);
const plain = (stdout) => readOutput(stdout).plain.map(({ value }) => value);

it.each([
  'Part 1: 142\nPart 2: -281',
  'read 1000 lines\npart one = 142\npart two = -281\nDone in 12.5 ms',
  '\u001b[32mPart 1:\u001b[0m \u001b[1m142n\u001b[0m (0.3ms)\r\nPart 2: -281n (took 2 s)\r\n',
  'Day 1, part 1: 142, part 2: -281',
  '{ part1: 142, part2: -281 }',
  '{"p1":"142","p2":"-281"}',
  '--- Part A ---\nchecking 7\n142\n--- Part B ---\n-281\nTime: 0.03',
  'Answer 1: 142 (of 1000 lines)\nAnswer 2: -281.0',
  'part 1 so far 12\nPart 1: 142\nPart 1 took 3ms\n9 more\nPart 2: -281\npart 2 time: 17',
])('finds both labelled answers in %j', (stdout) => {
  expect(labelled(stdout)).toEqual(['142', '-281']);
});

it('reads thousands separators after a label, and long answers exactly', () => {
  expect(labelled('Part 1: 54,970\nPart 2: 123456789012345678901234567890')).toEqual([
    '54970',
    '123456789012345678901234567890',
  ]);
});

it.each([
  ['142\n281\n', ['142', '281']],
  ['(142, 281)', ['142', '281']],
  ['Day 7\n142\nelapsed: 0.01s', ['142']],
  ['The answer is 1.\nused 40 MB', ['1']],
  ['x86 NaN', ['NaN']],
])('finds the bare values in %j', (stdout, values) => {
  expect(plain(stdout)).toEqual(values);
});

it("takes the last match of the user's pattern", () => {
  expect(readByPattern('>> 1 <<\n>> abc <<\n99', />> (\w+)/).plain).toEqual([
    { value: 'abc', line: '>> abc' },
  ]);
});

it.each([
  ['10\n20', undefined, { 1: 2, 2: 1 }],
  ['11\n21', 1, { 1: 2, 2: 1 }],
  ['7\n8\n10\n21', undefined, { 1: 2, 2: 1 }],
  ['7\n10', undefined, { 1: 1 }],
  ['read 7 lines\n20', undefined, { 2: 1 }],
  ['10', 2, { 2: 1 }],
  ['19', undefined, { 2: 1 }],
  ['Part 2: 5', undefined, { 2: 'label' }],
])('works out which part is where in %j', (stdout, wanted, layout) => {
  expect(layoutOf([{ output: readOutput(stdout), expected: { 1: '10', 2: '20' } }], [1, 2], wanted)).toEqual(
    layout,
  );
});
