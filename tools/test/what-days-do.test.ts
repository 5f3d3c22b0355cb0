/** What a day can do in the runner, and what it is told when it cannot. */
import { makeScratch } from './scratch';
import { dayWriter, onLinux } from './unruly-days';

let scratch, aoc, start, write;
beforeAll(async () => ({ aoc, start, write } = scratch = await makeScratch()));
afterAll(() => scratch.remove());
const writeDay = dayWriter(() => scratch);

const solved = async (env) => {
  const { out, err } = await aoc('solve 2024-day01 --json', env);
  return { ...JSON.parse(out), err };
};

it('recurses 100,000 deep, and names the part and the place of an overflow', async () => {
  writeDay(
    '2024-day01',
    'part1: () => bottomless(), part2: () => depth(100_000)',
    `import { memoise, sumOf } from '@aoc/core';
function bottomless() { return bottomless() + 1; }
const depth = memoise((n) => (n === 0 ? 0 : sumOf([n - 1], (below) => depth(below)) + 1));`,
  );
  expect(await solved()).toMatchObject({
    part2: '100000',
    reasons: {
      part1: {
        code: 'limit',
        message: 'part 1 overflowed the stack, by recursion at bottomless (index.ts:4)',
      },
    },
  });
});

it.each([
  ['little by little', 'for (let list; ; ) list = { list };', '--max-old-space-size=100'],
  [
    'in one array, which ends a whole process',
    'return new Array(2 ** 25).fill(0.5).length;',
    '--max-old-space-size=100',
  ],
])('names the part that runs out of memory %s', async (_, code, NODE_OPTIONS) => {
  writeDay('2024-day01', `part1() { ${code} }, part2: () => 2`);
  const { err, ...result } = await solved({ NODE_OPTIONS });
  expect(result).toMatchObject({
    part2: '2',
    reasons: { part1: { code: 'limit', message: 'part 1 ran out of memory' } },
  });
  expect(err).not.toMatch(/FATAL|GCs/);
});

it.each([
  ['process.exit(3);', 'part 1 was cut short by process.exit(3)'],
  ["throw 'up';", 'the day threw up'],
  ["Promise.reject(new Error('late')); return 1;", 'late'],
  ["return new Promise(() => setTimeout(() => { throw new Error('in a timer'); }));", 'in a timer'],
])('reports "%s" as a bug', async (code, message) => {
  writeDay('2024-day01', `part1() { ${code} }`);
  expect((await solved()).error).toEqual({ code: 'bug', message });
});

it('blames what fails after the answer on its own day, and not on the next', async () => {
  writeDay(
    '2024-day01',
    "part1: () => (setTimeout(() => fs.promises.writeFile('no/such/folder', ''), 50), 1)",
  );
  writeDay('2024-day02', 'part1: () => new Promise((resolve) => setTimeout(resolve, 300, 2))');
  const { exit, out } = await aoc('solve --all --year 2024 --json');
  expect([exit, ...JSON.parse(out)]).toMatchObject([
    70,
    { part1: '1', error: { message: expect.stringContaining('ENOENT') } },
    { part1: '2' },
  ]);
});

it('takes any amount that is written straight to the descriptor, and shows it before the answer', async () => {
  writeDay(
    '2024-day01',
    "part1() { for (let row = 0; row < 10_000; row++) fs.writeSync(1, 'x'.repeat(49) + '\\n'); return 1; }",
  );
  expect((await aoc('solve 2024-day01')).out.indexOf('2024, day 1')).toBe(500_000);
});

it('says what to export', async () => {
  writeDay('2024-day01', '');
  write('packages/2024-day01/src/index.ts', 'export const part1 = () => 1;');
  expect(await aoc('solve 2024-day01')).toMatchObject({
    exit: 70,
    err: expect.stringMatching(/^aoc: packages.2024-day01.src.index.ts .* export default defineDay\(.*\n$/),
  });
});

it('runs a file that is its own worker', async () => {
  writeDay(
    '2024-day01',
    "part1: async () => (await once(new Worker(new URL(import.meta.url), { workerData: 6 }), 'message'))[0]",
    `import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
if (!isMainThread) parentPort.postMessage(workerData.valueOf() * 7);`,
  );
  expect((await solved()).part1).toBe('42');
});

it('parses once for both parts of a pure day, and keeps all that it logs in order', async () => {
  const count = 'for (let line = 0; line < 20_000; line++) console.log(`${line}`)';
  writeDay(
    '2024-day01',
    `pure: true, parse: () => console.log('parsed'), part1() { ${count}; return 1; }, part2: () => 2`,
  );
  const lines = Array.from({ length: 20_000 }, (_, line) => `${line}\n`).join('');
  expect((await aoc('solve 2024-day01')).out).toMatch(
    new RegExp(`^parsed\n[\\d\n]{${lines.length}}2024, day 1\n(?!.*parsed)`, 's'),
  );
});

onLinux('gets the terminal as it was, after a save has ended a day that had changed it', async () => {
  const top =
    "import { execSync } from 'node:child_process';\nimport { createInterface } from 'node:readline/promises';";
  const asking = (prompt) =>
    `part1: () => createInterface(process.stdin, process.stdout).question('${prompt}')`;
  writeDay('2024-day01', asking('0?'), top);
  const terminal = start('terminal', 'solve 2024-day01 --watch');
  for (const turn of [1, 2, 3]) {
    await terminal.shows(/\d\?/);
    writeDay(
      '2024-day01',
      turn < 3
        ? asking(`${turn}?`)
        : "part1: () => execSync('stty -a', { stdio: [0] }).toString().match(/-?icanon/)[0]",
      top,
    );
  }
  expect(await terminal.shows(/Part 1 .*icanon/)).toContain(' icanon');
  terminal.type('\x03');
  await terminal.exit;
});

describe.each([
  ['readline', "await createInterface(process.stdin, process.stdout).question('Command? ')"],
  ['readSync', "(console.log('Command? '), typed.toString('utf8', 0, fs.readSync(0, typed)).trim())"],
])('a day that reads the keyboard by %s', (_, read) => {
  const TOP = "import { createInterface } from 'node:readline/promises';\nconst typed = Buffer.alloc(99);";
  const writeAsking = (before) => writeDay('2024-day01', `part1: async () => '${before}' + ${read}`, TOP);

  onLinux('has it in a terminal, also after a save under --watch', async () => {
    writeAsking('go ');
    const terminal = start('terminal', 'solve 2024-day01 --watch');
    await terminal.shows(/Command\? /);
    terminal.type('north\r');
    await terminal.shows(/Part 1 {2}go north[^]*Watching/);
    writeAsking('run ');
    await terminal.shows(/Command\? /);
    terminal.type('south\r');
    await terminal.shows(/Part 1 {2}run south/);
    terminal.type('\x03');
    expect(await terminal.exit).toEqual([0, null]);
  });

  it('is said to wait for a pipe, and reads it', async () => {
    writeAsking('go ');
    const command = start('aoc', 'solve 2024-day01 inputs/2024/day01/input.txt');
    await command.shows(/part 1 waits for standard input/);
    command.type('north\n');
    await command.shows(/Part 1 {2}go north/);
    expect(await command.exit).toEqual([0, null]);
  });

  it('is told where it has none', async () => {
    write(`${writeAsking('go ')}/input.json`, { part1: 'go north' });
    const watch = start('aoc', 'solve 2024-day01 --watch');
    await watch.shows(/part 1 reads the keyboard, which it has only under "aoc solve"/);
    await watch.stop();
    expect(await aoc('status')).toMatchObject({
      exit: 0,
      out: expect.stringContaining('not checked: part 1 reads'),
    });
  });
});
