/** `show` in a user's day, from the real command in a pipe and in a terminal. */
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { makeScratch } from './scratch';
import { onLinux } from './unruly-days';

let scratch;
beforeAll(async () => (scratch = await makeScratch()));
afterAll(() => scratch.remove());

const rowOf = (frame) => `${'o'.repeat(frame - 1)}@${'.'.repeat(30 - frame)}`;

function writeDay(ending = 'return 30;', word = 'step') {
  scratch.write('packages/2024-day01/package.json', { type: 'module' });
  scratch.write('packages/2024-day01/samples/sample.txt', '.'.repeat(30));
  scratch.write(
    'packages/2024-day01/src/index.ts',
    `import { defineDay, Grid, PointSet, show } from '@aoc/core';
    export default defineDay({ year: 2024, day: 1, parse: (input) => Grid.of(input), part2: () => 2, part1(floor) {
      const path = new PointSet();
      for (const me of floor.points()) show({ floor, path: path.add(me), me }, '${word} ' + me.x);
      ${ending}
    } });`,
  );
}

it('prints the first and last frames into a pipe, and others on request', async () => {
  writeDay();
  const framesIn = ({ out }) => out.match(/^ {2}[o@.]{30}$/gm).map((row) => row.indexOf('@') - 1);
  const usual = await scratch.aoc('explain 2024-day01 --sample');
  expect([usual.exit, framesIn(usual), usual.out]).toEqual([0, [1, 30], expect.stringContaining('--frame')]);
  expect(framesIn(await scratch.aoc('explain 2024-day01 --sample --frame 20,3-5'))).toEqual([20, 3, 4, 5]);
  expect((await scratch.aoc('explain 2024-day01 --frame 5-3')).exit).toBe(2);
  expect((await scratch.aoc('solve 2024-day01 --sample')).out).not.toContain('@');
});

it("runs the manual's example", async () => {
  const page = readFileSync(new URL('../../docs/your-own-days.md', import.meta.url), 'utf8');
  const [, example] = /## Watch it run[^]*?```ts\n([^]*?)```/.exec(page);
  scratch.write(
    'packages/2024-day02/src/index.ts',
    `import { defineDay, EAST, Grid, PointSet, show, step } from '@aoc/core';
    export default defineDay({ year: 2024, day: 2, parse: (input) => Grid.of(input), part1(maze) { ${example} return 0; } });`,
  );
  scratch.write('maze.txt', '#S..\n#...');
  expect((await scratch.aoc('explain 2024-day02 maze.txt')).out).toContain('3 tiles so far\n  #oo@\n  #...');
});

it('says how to get an explanation, where nothing was shown', async () => {
  writeDay();
  const { exit, err } = await scratch.aoc('explain 2024-day01 --part 2');
  expect([exit, err]).toEqual([2, expect.stringContaining('Call show(')]);
});

it.each([
  ['throw new Error("oops");', '', 70, 'oops'],
  ['process.exit(3);', '', 70, 'process.exit(3)'],
  ['const deeper = () => deeper() + 1; return deeper();', '', 4, 'overflowed the stack'],
  ['for (;;);', ' --timeout 3', 4, 'time limit'],
])('keeps what was shown before %s', async (ending, options, code, words) => {
  writeDay(ending);
  const { exit, out } = await scratch.aoc(`explain 2024-day01 --sample${options}`);
  expect([exit, out.includes(rowOf(30)), /Part 1: no answer: .*/.exec(out)[0]]).toEqual([
    code,
    true,
    expect.stringContaining(words),
  ]);
});

/** Types keys, and waits for the whole screen of a frame that is paused. */
async function screenAfter(terminal, keys, frame) {
  terminal.type(keys);
  const shown = await terminal.shows(new RegExp(`■ Frame ${frame} of(?![^]*Frame)[^]*quit`));
  return stripVTControlCharacters(shown.slice(shown.lastIndexOf('\x1b[H')));
}

onLinux('plays in a terminal, where the keys reach each frame as it was shown', async () => {
  writeDay();
  const terminal = scratch.start('terminal', 'explain 2024-day01 --sample');
  await terminal.shows(/▶ Frame 2 of/);
  const [LEFT, RIGHT, FASTER, HOME, END] = ['D', 'C', 'A', 'H', 'F'].map((code) => `\x1b[${code}`);
  const moves = [
    [END, 30],
    [LEFT + LEFT, 28],
    [HOME, 1],
    [RIGHT, 2],
    ['g17\r', 17],
    ['/step 2\r', 21],
    ['N', 3],
    [`${FASTER.repeat(5)} `, 30],
  ];
  for (const [keys, frame] of moves) expect(await screenAfter(terminal, keys, frame)).toContain(rowOf(frame));
  terminal.type('q');
  expect(await terminal.shows(/Part 2: 2/)).toContain('\x1b[?25h\x1b[?1049l');
  expect(await terminal.exit).toEqual([0, null]);
});

onLinux('opens at the last frame after Ctrl-C has stopped an endless day', async () => {
  writeDay('for (;;);');
  const terminal = scratch.start('terminal', 'explain 2024-day01 --sample');
  await terminal.shows(/frame 30; Ctrl-C/);
  expect(await screenAfter(terminal, '\x03', 30)).toContain('stopped by Ctrl-C');
  terminal.type('\x03');
  expect(await terminal.exit).toEqual([130, null]);
});

onLinux('stays at its frame when a save runs the day again', async () => {
  writeDay();
  const terminal = scratch.start('terminal', 'explain 2024-day01 --sample --watch');
  await terminal.shows(/▶ Frame/);
  await screenAfter(terminal, 'g9\r', 9);
  writeDay(undefined, 'move');
  await terminal.shows(/■ Frame 9 of .*move 8/);
  terminal.type('\x03');
  expect(await terminal.exit).toEqual([0, null]);
});

it("writes a page at each save, also into the day's own folder", async () => {
  writeDay();
  const command = scratch.start(
    'aoc',
    'explain 2024-day01 --sample --watch --html packages/2024-day01/film.html',
  );
  await command.shows(/Watching/);
  writeDay(undefined, 'move');
  await command.shows(/Watching/);
  expect(scratch.read('packages/2024-day01/film.html')).toContain('move 29');
  await command.stop();
});
