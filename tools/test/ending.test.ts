/** However a command ends, it takes the day with it. */
import { existsSync } from 'node:fs';
import { startFakeSite, TOKEN } from '@aoc/site/testing';
import { makeScratch } from './scratch';
import { dayWriter, ENDLESS, exceptOnWindows, INPUT, lifeline, onLinux } from './unruly-days';

let scratch, site;
beforeAll(async () => {
  site = await startFakeSite();
  site.input = INPUT;
  scratch = await makeScratch({ AOC_URL: site.url, AOC_SESSION: TOKEN, AOC_THROTTLE_MS: '0' });
});
afterAll(() => Promise.all([site.stop(), scratch.remove()]));
const writeDay = dayWriter(() => scratch);

async function endlessDay() {
  const day = await lifeline();
  const folder = writeDay('2024-day01', `async part1() { await ${day.hold}; ${ENDLESS} }`);
  scratch.write(`${folder}/input.json`, { part2: 1, part1: 1 });
  return day;
}

exceptOnWindows.each([
  ['submit 2024-day01 --part 1', 'SIGINT'],
  ['submit 2024-day01 --part 1', 'SIGTERM'],
  ['submit 2024-day01 --part 1', 'SIGHUP'],
  ['solve 2024-day01', 'SIGKILL'],
  ['solve --all --year 2024', 'SIGINT'],
  ['verify --year 2024', 'SIGTERM'],
  ['status', 'SIGHUP'],
  ['bench 2024-day01', 'SIGINT'],
])('ends "%s" and its endless day at %s', async (line, signal) => {
  const day = await endlessDay();
  const command = scratch.start('aoc', line);
  await day.started;
  expect(await command.stop(signal)).toEqual([null, signal]);
  await day.ended;
  expect(site.posts()).toEqual([]);
});

exceptOnWindows('ends --watch and its endless day in good order', async () => {
  const day = await endlessDay();
  const command = scratch.start('aoc', 'solve 2024-day01 --watch');
  await day.started;
  expect(await command.stop('SIGTERM')).toEqual([0, null]);
  await day.ended;
});

exceptOnWindows.each(['--timeout 3', '--json'])(
  'ends a program that the day has started, with %s',
  async (option) => {
    const program = await lifeline();
    const run = `execFileSync(process.execPath, ['-e', ${JSON.stringify(program.hold)}])`;
    writeDay(
      '2024-day01',
      `part1: () => ${run}.length`,
      "import { execFileSync } from 'node:child_process';",
    );
    const command = scratch.start('aoc', `solve 2024-day01 ${option}`);
    await program.started;
    expect(await (option === '--json' ? command.stop('SIGTERM') : command.exit)).toEqual(
      option === '--json' ? [null, 'SIGTERM'] : [4, null],
    );
    await program.ended;
  },
);

exceptOnWindows('says that it waits for the site, and leaves no lock at Ctrl-C', async () => {
  site.next = () => undefined;
  const command = scratch.start('aoc', 'fetch 1 --year 2024');
  await command.shows(/Waiting for the site/);
  expect(existsSync(scratch.path('inputs/.site/lock'))).toBe(true);
  await command.stop();
  expect(existsSync(scratch.path('inputs/.site/lock'))).toBe(false);
});

onLinux('ends at Ctrl-C though the day has taken the keyboard, and no longer reads it', async () => {
  const day = await lifeline();
  writeDay(
    '2024-day01',
    `async part1() { await ${day.hold}; await keys.question('Command? '); ${ENDLESS} }`,
    "import { createInterface } from 'node:readline/promises';\nconst keys = createInterface(process.stdin, process.stdout);",
  );
  const terminal = scratch.start('terminal', 'solve 2024-day01');
  await terminal.shows(/Command\? /);
  terminal.type('go\r');
  await terminal.shows(/1 s {2}Running 2024-day01/);
  terminal.type('\x03');
  expect(await terminal.exit).toEqual([130, null]);
  await day.ended;
});

onLinux('ends at Ctrl-C a program that the day has put in a session of its own', async () => {
  const program = await lifeline();
  const run = `spawn(process.execPath, ['-e', ${JSON.stringify(program.hold)}], { detached: true })`;
  writeDay('2024-day01', `part1() { ${run}; ${ENDLESS} }`, "import { spawn } from 'node:child_process';");
  const terminal = scratch.start('terminal', 'solve 2024-day01');
  await program.started;
  terminal.type('\x03');
  expect(await terminal.exit).toEqual([130, null]);
  await program.ended;
});

it('lets a file that the day has not waited for be written, but waits for no timer', async () => {
  writeDay(
    '2024-day01',
    `part1() { setInterval(() => 0, 50); setTimeout(() => fs.writeFileSync('inputs/out.txt', 'whole'), 100); return 1; }`,
  );
  expect([(await scratch.aoc('solve 2024-day01')).exit, scratch.read('inputs/out.txt')]).toEqual([
    0,
    'whole',
  ]);
});
