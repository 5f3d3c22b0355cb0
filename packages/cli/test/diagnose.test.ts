/** Real processes, each with a habit that people's programs have. Day 1 here is the sum and the product of some numbers. */
import { makeWorld } from './world';

let aoc, path, read, write, remove;
beforeEach(() => ({ aoc, path, read, write, remove } = makeWorld()));
afterEach(() => remove());

const OWN = '1000\n7\n2000\n';
const TIMEOUT_MS = 60_000;

function diagnose(code, { flags = [], source = '0' } = {}) {
  write('input.txt', OWN);
  write(
    'solve.cjs',
    `const text = require('node:fs').readFileSync(${source}, 'utf8');
     const values = text.trim().split('\\n').map(Number);
     const [sum, product] = [values.reduce((a, b) => a + b), values.reduce((a, b) => a * b)];
     ${code}`,
  );
  return aoc(['diagnose 1 input.txt', ...flags, '--'].join(' '), {
    command: [process.execPath, path('solve.cjs')],
  });
}

it(
  "clears a script that is named by its absolute path, reads a file beside it and prints the example's answer first",
  async () => {
    const { exit, out } = await diagnose('console.log(4711); console.log(product);', {
      flags: ['--file-name input.txt'],
      source: "__dirname + '/input.txt'",
    });
    expect(out).toMatch(
      /^On your input, your program says 14000000, which is right.\nNo difference found in part 2/,
    );
    expect([exit, read('input.txt')]).toEqual([0, OWN]);
  },
  TIMEOUT_MS,
);

it(
  'shrinks a crash, shows its traceback, and blames no part when neither was answered',
  async () => {
    const { exit, out } = await diagnose(
      "if (values.includes(7)) throw new RangeError('seven'); console.log(`Part 1: ${sum}\\nPart 2: ${product}`);",
    );
    expect(out).toMatch(/^On your input, your program exits with code 1 \(RangeError\).\nTaken as/);
    expect(out).toMatch(/Smallest input on which it fails .*\n\n {4}7\n[^]*\| RangeError: seven/);
    expect(exit).toBe(1);
  },
  TIMEOUT_MS,
);

it(
  'keeps a part 1 that is printed before a part 2 that is too slow',
  async () => {
    const { exit, out } = await diagnose('console.log(sum); while (sum > 1000); console.log(product);', {
      flags: ['--timeout 2', '--hint'],
    });
    expect(out).toMatch(
      /part 1 of your program says 3007, which is right.\n.*part 2 of your program did not finish/,
    );
    expect(out).toMatch(
      /too slow for yours.\nIts time grew[^]*part 2 on another input: [^]*Hint: Add them up./,
    );
    expect(exit).toBe(2);
  },
  TIMEOUT_MS,
);

it(
  'finds a program wrong that always says 0, and does not ask for the {} that it has',
  async () => {
    write('input.txt', OWN);
    const command = [process.execPath, '-e', 'fs.readFileSync(process.argv[1]); console.log(0)', '{}'];
    const { exit, out, err } = await aoc('diagnose 1 input.txt --', { command });
    expect([exit, out]).toEqual([
      1,
      expect.stringMatching(/says 0, which is too low[^]*It says 0 on every input.\n/),
    ]);
    expect(out + err).not.toMatch(/\{\}|--file-name/);
  },
  TIMEOUT_MS,
);

it(
  'says which line to change in a program that opens an absolute path',
  async () => {
    const source = `'${path('input.txt').replaceAll('\\', '/')}'`;
    const { exit, err } = await diagnose('console.log(sum)', { flags: ['--file-name input.txt'], source });
    expect([exit, err]).toEqual([2, expect.stringMatching(/says 3007 whatever.*Change line 1 of solve.cjs/)]);
  },
  TIMEOUT_MS,
);
