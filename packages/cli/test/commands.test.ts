import { truncateSync } from 'node:fs';
import { makeWorld } from './world';

let aoc, path, read, write, remove;
beforeEach(() => ({ aoc, path, read, write, remove } = makeWorld()));
afterEach(() => remove());

describe('solve', () => {
  it('prints a few calm lines', async () => {
    write('a.txt', '3\n4\n');
    const { exit, out, err } = await aoc('solve 1 a.txt');
    expect([exit, err]).toEqual([0, '']);
    expect(out).toMatch(
      /^Day 1: Pebbles\n {2}Input {3}a.txt\n {2}With {4}extra=0\n {2}Part 1 {2}7\n {2}Part 2 {2}12\n {2}Time {4}[\d.]+ ms\n$/,
    );
  });

  it("takes the file, else piped input, else the user's input, else the sample", async () => {
    const source = async (line, options) =>
      (({ input, part1 }) => [input.source, part1])((await aoc(`${line} --json`, options)).json());
    expect(await source('solve 1')).toEqual(['sample', '3']);
    expect((await aoc('solve 1')).err).toContain('Put your own input in inputs/2023/day01/input.txt');
    write('inputs/2023/day01/input.txt', '10');
    write('a.txt', '30');
    expect(await source('solve day01')).toEqual(['file', '10']);
    expect(await source('solve 01', { stdin: '20' })).toEqual(['stdin', '20']);
    expect(await source('solve --input=a.txt', { stdin: '20' })).toEqual(['file', '30']);
    expect(await source('solve 1 --sample', { stdin: '20' })).toEqual(['sample', '3']);
  });

  it('takes parameters from the case file, and lets --set override them', async () => {
    write('a.txt', '1');
    write('a.json', { params: { extra: 10 } });
    expect((await aoc('solve a.txt')).out).toMatch(/extra=10\n.*Part 1 {2}11/);
    expect((await aoc('solve a.txt --set extra=20 --json')).json().part1).toBe('21');
  });

  it('exits with 4 for a part with no answer, and still answers the other', async () => {
    const run = await aoc('solve 1 - --json', { stdin: '0\n5' });
    expect([run.exit, run.json()]).toMatchObject([
      4,
      { part1: '5', part2: null, reasons: { part2: { code: 'none' } } },
    ]);
    expect((await aoc('solve 1 - --part 1', { stdin: '0\n5' })).exit).toBe(0);
  });

  it('shows bad input with a caret, or as JSON', async () => {
    write('a.txt', '1\n  2 x\n');
    const message = 'expected the end of the line, found "x"';
    expect(await aoc('solve 1 a.txt')).toMatchObject({
      exit: 3,
      out: '',
      err: `a.txt:2:5: ${message}\n  2 |   2 x\n    |     ^\n`,
    });
    expect((await aoc('solve 1 a.txt --json')).json()).toEqual({
      error: { code: 'input', message, line: 2, column: 5 },
    });
  });

  it("solves text that looks like another day's, with a note", async () => {
    expect(await aoc('solve 2', { stdin: '12' })).toMatchObject({
      exit: 0,
      err: 'Note: this looks like the input of day 1.\n',
    });
  });

  it('refuses a file over the size limit', async () => {
    write('huge.txt', '');
    truncateSync(path('huge.txt'), 2 ** 28 + 1);
    expect(await aoc('solve 1 huge.txt')).toMatchObject({
      exit: 3,
      err: 'huge.txt: the input is larger than the limit of 256 MiB\n',
    });
  });

  it('shows a bug in a day with its stack', async () => {
    expect(await aoc('solve 2', { stdin: 'bug' })).toMatchObject({
      exit: 70,
      err: expect.stringMatching(/TypeError[^]*\n +at /),
    });
  });

  it('says plainly that the disk is full', async () => {
    const full = Object.assign(new Error('ENOSPC: no space left on device, write'), {
      code: 'ENOSPC',
      syscall: 'write',
    });
    const out = {
      write: () => {
        throw full;
      },
    };
    for (const line of ['solve 1', 'solve 1 --json'])
      expect(await aoc(line, { out })).toMatchObject({
        exit: 2,
        err: 'aoc: cannot write the output: the disk is full\n',
      });
  });

  it('does not wait for standard input under Nx', async () => {
    expect((await aoc('solve 1 -', { readStdin: undefined })).exit).toBe(2);
  });

  it('goes on past a bad day with --all', async () => {
    write('inputs/2023/day01/input.txt', '?');
    const run = await aoc('solve --all --json');
    expect([run.exit, run.json()]).toMatchObject([
      3,
      [
        { day: 1, error: { code: 'input' } },
        { day: 2, part1: '1' },
      ],
    ]);
    expect((await aoc('solve --all --sample')).out).toMatch(/1 {2}Pebbles +3 +2 .*sample\n +2 {2}Words +1 /);
  });
});

it.each([
  ['solve 3', 'the days are 1, 2'],
  ['solve 1 --prat 1', 'the options are --input, --sample, --part'],
  ['solve 1 --part 3', '--part must be 1 or 2'],
  ['solve 1 --part --json', "'--part' argument is ambiguous"],
  ['solve 1 --json=yes', "'--json' does not take an argument"],
  ['solve 1 --set size=1', 'it has extra=0'],
  ['solve 1 --set extra', 'name=value'],
  ['solve 1 --year 2020', 'the years are 2023'],
  ['solve 1 missing.txt', 'there is no such file'],
  ['solve 1 root', 'it is a folder'],
  ['solve 1 a.txt b.txt', 'unexpected argument "b.txt"'],
  ['solve --all 1', '--all takes no day'],
  ['solve 1 --sample=other', 'it has sample'],
  ['solve day01-mine', 'there is no package day01-mine'],
  ['table a.md', 'there is no such file'],
  ['solve', 'name a day or a file'],
  ['slove', 'the commands are solve, explain'],
  ['generate 1 --scale 0', '--scale must be a number'],
  ['generate 1 --seed -1', 'not "-1"'],
  ['diagnose 1 --answer -?( -- x', '--answer takes a regular expression'],
  ['generate 2', 'has no generator'],
  ['explain 1 --html input.txt', 'the name of the page'],
  ['diagnose 1', 'name your program after --'],
  ['verify root/dist/packages/day01', 'nothing to check'],
])('answers "%s" with what would be valid', async (line, message) => {
  const { exit, out, err } = await aoc(line);
  expect([exit, out + err]).toEqual([2, expect.stringContaining(message)]);
});

it('takes true and false for a flag', async () => {
  expect((await aoc('solve 1 --json=true --sample=true --all=false')).json()).toMatchObject({ part1: '3' });
});

it('gives help and its version', async () => {
  expect((await aoc('--version')).out).toBe('9.8.7\n');
  expect((await aoc('--help')).out).toContain('aoc solve input.txt');
  expect((await aoc('diagnose --help')).out).toContain('--file-name');
});

it('verifies a folder of cases', async () => {
  const cases = {
    good: ['2\n3', { part1: '5', part2: '6' }],
    refused: ['x', { error: true }],
    bad: ['2', { part1: '3' }],
    loose: ['1'],
  };
  for (const [name, [text, expected]] of Object.entries(cases)) {
    write(`cases/day01/${name}.txt`, text);
    if (expected) write(`cases/day01/${name}.json`, expected);
  }
  write('cases/day02/a.txt', 'a');
  write('cases/day02/a.json', { part1: '1' });
  const { exit, out } = await aoc('verify cases');
  expect([exit, ...out.split('\n')]).toEqual([
    1,
    'failed    cases/day01/bad.txt: part 1: expected 3, got 2',
    'unchecked cases/day01/loose.txt: no .json beside it',
    'passed    day01: 2 cases',
    'passed    day02: 1 case',
    '3 passed, 1 failed, 1 unchecked',
    '',
  ]);
  expect((await aoc('verify cases --day 2 --json')).json()).toMatchObject({ passed: 1, failed: 0 });
});

it('generates by seed, and says when it cannot follow the scale', async () => {
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => aoc(`generate 1 --seed ${seed}`)));
  expect([first.out === again.out, first.out === other.out]).toEqual([true, false]);
  expect(await aoc('generate 1 --scale 50')).toMatchObject({
    out: first.out.repeat(3),
    err: expect.stringContaining('scale 3: no room'),
  });
});

it('explains as text, data and a page', async () => {
  expect((await aoc('explain 1 --part 1')).out).toMatch(/Part 1: 3\n[^]*Sum {2}3/);
  expect((await aoc('explain 1 --json')).json()).toMatchObject({
    version: 1,
    parts: [{ answer: '3' }, { answer: '2' }],
  });
  await aoc('explain 1 --html out.html');
  expect(read('out.html')).toContain('<title>Day 1: Pebbles</title>');
});

describe('diagnose', () => {
  const command = [
    process.execPath,
    '-e',
    'console.log("Part 1:", eval(fs.readFileSync(0, "utf8").trim().replace("7", "8").split("\\n").join("+")))',
  ];

  it("shrinks, saves a case that verify reads, and keeps the user's answer to itself", async () => {
    write('a.txt', '1000\n7\n2000\n');
    const { exit, out } = await aoc('diagnose 1 a.txt --', { command });
    expect([exit, out.includes('3007')]).toEqual([1, false]);
    expect(out).toMatch(
      /says 3008, which is too high.\nTaken as.*\nSmallest.*\(3 lines -> 1, \d+ runs\):\n\n {4}7\n\nYours: 8 {3}Right: 7 +count again\nSaved as inputs\/2023\/day01\/diagnose-1.txt/,
    );
    expect((await aoc('verify')).out).toBe('passed    day01: 1 case\n1 passed, 0 failed\n');
    expect(read('inputs/2023/day01/.gitignore')).toBe('*\n');
  });

  it('withholds the answer of an input that did not shrink, unless asked', async () => {
    write('a.txt', '700\n');
    const data = async (flags) =>
      (
        await aoc(`diagnose 1 a.txt ${flags} --`, {
          command: command.with(2, command[2].replace('"7", "8"', '"700", "8"')),
        })
      ).json();
    expect(await data('--json')).toMatchObject({ input: '700\n', expected: null });
    expect(read('inputs/2023/day01/diagnose-1.json')).toBe('{}\n');
    expect(await data('--json --reveal')).toEqual({
      agrees: false,
      part: 1,
      input: '700\n',
      expected: '700',
      actual: '8',
      runs: expect.any(Number),
      verdict: 'wrong',
    });
  });
});
