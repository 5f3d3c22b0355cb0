/** `aoc verify -- <program>`, with real processes, in a year that has no solver. */
import { makeWorld } from './world';

let aoc, read, write, remove;
beforeEach(() => ({ aoc, read, write, remove } = makeWorld()));
afterEach(() => remove());

const TIMEOUT_MS = 60_000;

function verify(cases, code, flags = 'cases --day 5') {
  for (const [name, [text, expected]] of Object.entries(cases)) {
    write(name.includes('/') ? `${name}.txt` : `cases/day05/${name}.txt`, text);
    if (expected) write(name.includes('/') ? `${name}.json` : `cases/day05/${name}.json`, expected);
  }
  const command = [process.execPath, '-e', `const text = fs.readFileSync(0, 'utf8'); ${code}`];
  return aoc(`verify ${flags} --`, { command });
}

const doubling = (number) => [String(number), { part1: 2 * number, part2: 30 * number }];
const BOTH = 'console.log(`read ${text.length}\\n1. ${2 * text}\\n2. ${30 * text}`)';

it(
  'lists each input as right, wrong, crashed or timed out, with its time',
  async () => {
    const cases = {
      a: doubling(1234),
      b: doubling(567),
      c: ['89', { part1: 178, part2: 2671, guessed: ['part2'] }],
      d: doubling(13),
      e: doubling(66),
      f: ['5'],
      g: ['5', { part1: 3, params: { steps: 6 } }],
    };
    const code = `if (text == 13) throw new RangeError('unlucky'); while (text == 66); ${BOTH}`;
    const { exit, out } = await verify(cases, code, 'cases --day 5 --year 2019 --timeout 3');
    expect([
      exit,
      ...out
        .replaceAll('\\', '/')
        .replace(/[\d.]+ m?s /g, 'TIME ')
        .replace(/ +/g, ' ')
        .split('\n'),
    ]).toEqual([
      1,
      'right TIME cases/day05/a.txt',
      'right TIME cases/day05/b.txt',
      "wrong TIME cases/day05/c.txt part 1 is right; part 2: expected 2671 (guessed from the puzzle's page), got 2670",
      'crashed TIME cases/day05/d.txt it exits with code 1 (RangeError): RangeError: unlucky',
      'timed out TIME cases/day05/e.txt',
      'unchecked cases/day05/f.txt no answer is known for it',
      'unchecked cases/day05/g.txt it needs parameters, which a program is not given',
      '2 right, 1 wrong, 1 crashed, 1 timed out, 2 unchecked',
      '',
    ]);
  },
  TIMEOUT_MS,
);

it("prints JSON, and takes the year's inputs by default", async () => {
  const { exit, json } = await verify(
    { 'inputs/2019/day05/input': doubling(7) },
    BOTH,
    '--day 2019-day05 --json',
  );
  expect([exit, json()]).toMatchObject([
    0,
    { passed: 1, failed: 0, cases: [{ day: 5, status: 'passed', verdict: 'right', ms: expect.any(Number) }] },
  ]);
});

it('reads short answers, as examples have, each known for one part', async () => {
  const cases = {
    a: ['2', { part1: 4 }],
    b: ['3', { part1: 6 }],
    c: ['1', { part2: 5 }],
    d: ['4', { part2: 8 }],
  };
  const { out } = await verify(cases, 'console.log(`far: ${2 * text}\\ninside: ${4 + Number(text)}`)');
  expect(out).toMatch(/\n4 right\n$/);
});

it('counts right answers though the program crashes after them', async () => {
  const { out } = await verify(
    { a: doubling(1234), b: doubling(567) },
    `${BOTH}; throw new Error('no keyboard')`,
  );
  expect(out).toMatch(/no keyboard\n2 right\n$/);
});

it('takes two like values for the two parts, though neither is right', async () => {
  const { out } = await verify(
    { a: ['x', { part1: 'ABC', part2: 'DEF' }] },
    'console.log("Top: CBA\\nTop: FED")',
  );
  expect(out).toContain('part 1: expected ABC, got CBA; part 2: expected DEF, got FED');
});

it('reads answers that are text', async () => {
  const cases = {
    a: ['abc', { part1: 'ABC', part2: 'a,b,c' }],
    b: ['wxyz', { part1: 'WXYZ', part2: 'z,y,x,w' }],
  };
  const { out } = await verify(
    cases,
    'console.log("Top:", text.toUpperCase()); console.log("Names:", [...text].join())',
  );
  expect(out).toMatch(/^right .*\nwrong .*part 2: expected z,y,x,w, got w,x,y,z\n/);
});

it('checks the one part that a program prints, or the one that is named', async () => {
  const cases = { a: doubling(1234), b: doubling(567) };
  const { exit, out, err } = await verify(cases, 'console.log(30 * text)');
  expect(out).toContain('2 right, in part 2 alone');
  expect([exit, err]).toEqual([0, expect.stringContaining('No answer to part 1')]);
  expect((await verify(cases, 'console.log(30 * text)', 'cases --part 1')).out).toContain(
    'expected 2468, got 37020',
  );
});

it("takes --file-name and --answer, and leaves the user's files alone", async () => {
  write('in.txt', 'mine');
  const code =
    'console.log(`<${fs.readFileSync("in.txt") * 5}> <<${text * 99}>>`); fs.writeFileSync("in.txt", "")';
  const { out } = await verify(
    { a: doubling(1234) },
    code,
    'cases --file-name in.txt --answer <<(\\d+) --part 1',
  );
  expect([out, read('in.txt')]).toEqual([expect.stringContaining('expected 2468, got 122166'), 'mine']);
});

it.each([
  [{ a: doubling(12), 'cases/day06/a': doubling(3) }, BOTH, 'cases', 'say with --day'],
  [{ a: doubling(12) }, BOTH, 'cases --day five', "--day takes a day's number"],
  [{ a: doubling(12) }, BOTH, 'cases --day 6', 'nothing to check'],
  [{ a: doubling(12), b: doubling(34) }, 'console.log(24)', 'cases', 'says 24 whatever input'],
  [{ a: doubling(12) }, 'console.log("done")', 'cases', 'printed no number'],
])('says what is amiss: %#', async (cases, code, flags, message) => {
  const { exit, err } = await verify(cases, code, flags);
  expect([exit, err]).toEqual([2, expect.stringContaining(message)]);
});

it("refuses a program's options without a program", async () => {
  expect((await aoc('verify --part 1')).err).toContain('--part is for a program');
});
