import { readersFor } from '../src/reading/output';

function valuesIn(stdout, { answers = ['1'], pattern } = {}) {
  const [read] = readersFor(answers, pattern);
  return [...read({ ending: 'exit', status: 0, stdout, stderr: '' }).values()].flat();
}
const plain = (...given) => valuesIn(...given).flatMap(({ value, isAside }) => (isAside ? [] : value));
const labelled = (stdout) =>
  [1, 2].map(
    (part) => valuesIn(stdout).findLast((one) => one.label === part && one.isAnnounced && !one.isAside).value,
  );

it.each([
  'Part 1: 142\nPart 2: -281',
  'read 1000 lines\npart one = 142\npart two = -281\nDone in 12.5 ms',
  '\u001b[32mPart 1:\u001b[0m \u001b[1m142n\u001b[0m (0.3ms)\r\nPart 2: -281n (took 2 s)\r\n',
  'Day 1, part 1: 142, part 2: -281',
  '{ part1: 142, part2: -281 }',
  '{"p1":"142","p2":"-281"}',
  '--- Part A ---\nchecking 7\n142\n--- Part B ---\n-281\nTime: 0.03',
  'Part I: 142\nPart II: -281',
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
  ['x86 NaN', ['NaN']],
  ['1.4935034899483E13 9.007199254740993e15', ['14935034899483', '9.007199254740993e15']],
])('finds the bare values in %j', (stdout, values) => {
  expect(plain(stdout)).toEqual(values);
});

it.each([
  ['Part 1: "QRS".', 'ABC', ['QRS']],
  ['Part 1: de,fg,hi', 'ab,cd', ['de,fg,hi']],
  ['Part 1: 4,600,300', '1,2', ['4,600,300']],
  ['Part 1: 00420', '01234', ['00420']],
  ['Part 1:\n#...\n#...\n#...\n#...\n#...\n####\n', 'ABC', ['L']],
])('reads %j where the answers are like %j', (stdout, answer, values) => {
  expect(plain(stdout, { answers: [answer] })).toEqual(values);
});

it("takes the groups of every match of the user's pattern", () => {
  expect(plain('>> 1,000 <<\n>> abc <<\n99', { pattern: />> ([\w,]+)/ })).toEqual(['1000', 'abc']);
});
