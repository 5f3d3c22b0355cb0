/** What the commands show of a day that is slow or endless, and how long they wait for it. */
import { startFakeSite, TOKEN } from '@aoc/site/testing';
import { makeScratch } from './scratch';
import { dayWriter, ENDLESS, INPUT, onLinux } from './unruly-days';

let scratch, site, aoc, start, write, read;
beforeAll(async () => {
  site = await startFakeSite();
  site.input = INPUT;
  scratch = await makeScratch({ AOC_URL: site.url, AOC_SESSION: TOKEN, AOC_THROTTLE_MS: '0' });
  ({ aoc, start, write, read } = scratch);
});
afterAll(() => Promise.all([site.stop(), scratch.remove()]));
const writeDay = dayWriter(() => scratch);

const json = async (line) => JSON.parse((await aoc(`${line} --json`)).out);
const noted = (mark) => `fs.appendFileSync('inputs/runs', '${mark}')`;

/** Day 2 never ends its part 2. The days round it are fine. */
function writeYear() {
  for (const day of [1, 2, 3]) {
    const folder = writeDay(
      `2024-day0${day}`,
      `part1: () => ${day}1, part2() ${day === 2 ? ENDLESS : `{ return ${day}2; }`}`,
    );
    write(`${folder}/input.json`, { part1: `${day}1`, part2: `${day}2` });
  }
}

describe('while a part runs', () => {
  it.each([
    ['solve 2024-day02', /Part 1 {2}21 {2}✓ right\n/],
    ['solve --all --year 2024', /1 +11 +✓ +12 +✓[^]*part 1 gave 21/],
    ['verify --year 2024', /passed +day01: 1 case/],
    ['status', /1 +yes +\*\* +gives the accepted answers/],
  ])('"%s" names it, and has shown what came before', async (line, before) => {
    writeYear();
    const command = start('aoc', line);
    expect(await command.shows(/Running 2024-day02 on inputs.2024.day02.input.txt: part 2.*\n/)).toMatch(
      before,
    );
    await command.stop();
  });

  onLinux('a terminal shows for how long, after what the day has logged', async () => {
    writeDay(
      '2024-day01',
      `part1() { console.log('so far', process.stdout.isTTY ? 'tty' : 'pipe'); ${ENDLESS} }`,
    );
    const terminal = start('terminal', 'solve 2024-day01');
    await terminal.shows(/so far tty[^]* 1 s {2}Running 2024-day01 on .*: part 1[^]* 2 s {2}Running/);
    terminal.type('\x03');
    expect(await terminal.exit).toEqual([130, null]);
  });
});

describe('--timeout', () => {
  const limit = (step) => ({ code: 'limit', message: `${step} reached the time limit of 0.5 s` });

  it('ends a part, and goes on with the next', async () => {
    writeDay('2024-day01', `part1() ${ENDLESS}, part2: () => 2`);
    const { exit, out } = await aoc('solve 2024-day01 --timeout 0.5 --json');
    expect([exit, JSON.parse(out)]).toMatchObject([
      4,
      { part1: null, part2: '2', reasons: { part1: limit('part 1') } },
    ]);
  });

  it.each([
    ['parsing', `parse() ${ENDLESS}, part1: () => 1, part2: () => 2`, ''],
    ['loading', 'part1: () => 1, part2: () => 2', ENDLESS],
  ])('ends %s that does not end', async (step, body, top) => {
    writeDay('2024-day01', body, top);
    expect((await json('solve 2024-day01 --timeout 0.5')).reasons).toEqual({
      part1: limit(step),
      part2: limit(step),
    });
  });

  it('goes on with the next day', async () => {
    writeYear();
    expect(await json('solve --all --year 2024 --timeout 0.5')).toMatchObject([
      { part2: '12' },
      { part1: '21', reasons: { part2: limit('part 2') } },
      { part2: '32' },
    ]);
    expect(await json('verify --year 2024 --timeout 0.5')).toMatchObject({ passed: 2, failed: 1 });
    expect((await json('status --timeout 0.5')).days.slice(0, 3)).toMatchObject([
      { matches: true },
      { matches: null, remark: `not checked: ${limit('part 2').message}` },
      { matches: true },
    ]);
    const { days } = await json('bench 2024-day02 2024-day03 --timeout 0.5');
    expect(days.map(({ ms, reasons }) => [Object.keys(ms), reasons])).toEqual([
      [['parse', 'part1'], { part2: limit('part 2') }],
      [['parse', 'part1', 'part2'], undefined],
    ]);
  });

  it('lets status blame no part 2 whose part 1 was cut off', async () => {
    const folder = writeDay('2024-day01', `part1() ${ENDLESS}, part2: () => found`, 'let found = 0;');
    write(`${folder}/input.json`, { part1: 5, part2: 5 });
    expect((await json('status --timeout 0.5')).days[0].matches).toBe(null);
  });

  it('ends a generator before diagnose depends on it', async () => {
    writeDay('2024-day01', 'part1: () => 1');
    writeDay('2024-day01-fast', 'part1: () => 1');
    write('packages/2024-day01/workbench/generate.ts', `export default { typical() ${ENDLESS} };`);
    expect((await json('diagnose 2024-day01-fast --timeout 0.5')).error).toEqual(limit('generating'));
  });

  it('sends nothing', async () => {
    writeDay('2024-day01', `part1() ${ENDLESS}`);
    expect([(await aoc('submit 2024-day01 --yes --timeout 0.5')).exit, site.posts()]).toEqual([4, []]);
  });
});

describe('a run on the side', () => {
  it('gives up on a guessed example after 3 s, and names it', async () => {
    const folder = writeDay(
      '2024-day01',
      `part1(input) { while (input.text.includes('diagram')); return 60; }`,
    );
    write(`${folder}/example-1.txt`, 'diagram\n');
    write(`${folder}/example-1.json`, { part1: 9, guessed: true });
    const watch = start('aoc', 'solve 2024-day01 --watch');
    await watch.shows(/on example-1: part 1\n[^]*example-1 +part 1 .*limit of 3 s\n[^]*Part 1 {2}60/);
    await watch.stop();
    expect(await json('verify --year 2024')).toMatchObject({
      error: { message: expect.stringContaining('nothing to check') },
    });
    expect(await aoc('submit 2024-day01 --yes')).toMatchObject({
      exit: 0,
      err: expect.stringMatching(/Warning: .*example-1.json .*limit of 3 s/),
    });
  });

  it('gives up on a day of status after 10 s', async () => {
    writeYear();
    expect(await aoc('status')).toMatchObject({
      exit: 0,
      out: expect.stringMatching(/2 .* not checked: part 2 .* 10 s\n +3 .* gives the accepted answers/),
    });
  });

  it("gives up on a variant's original after 10 s for both parts, and the variant keeps its state", async () => {
    writeDay('2024-day01', `part1() { ${noted(1)}; ${ENDLESS} }, part2() { ${noted(2)}; ${ENDLESS} }`);
    writeDay('2024-day01-fast', 'part1: () => (found = 5), part2: () => found + 1', 'let found = 0;');
    const command = start('aoc', 'solve 2024-day01-fast');
    await command.shows(/Part 1 {2}5\nRunning 2024-day01 on/);
    await command.shows(/not checked: 2024-day01 takes over 10 s.*\n +Part 2 {2}6 {2}\? not checked[^]*Time/);
    expect([await command.exit, read('inputs/runs')]).toEqual([[0, null], '1']);
  });

  it('spares the original once the answer is accepted', async () => {
    const folder = writeDay('2024-day01', `part1() { ${noted(1)}; return 5; }`);
    writeDay('2024-day01-fast', 'part1: () => 5');
    expect((await json('solve 2024-day01-fast')).checks).toEqual({ part1: 'right' });
    write(`${folder}/site.json`, { version: 1, accepted: { part1: '5' }, guesses: [] });
    expect([(await json('solve 2024-day01-fast')).checks, read('inputs/runs')]).toEqual([
      { part1: 'right' },
      '1',
    ]);
  });

  it("shows nothing that a variant's original logs", async () => {
    writeDay('2024-day01', 'part1() { console.log(4711); console.error(4711); return 4711; }');
    writeDay('2024-day01-fast', 'part1: () => 5');
    const { out, err } = await aoc('solve 2024-day01-fast');
    expect([out.includes('too low'), (out + err).includes('4711')]).toEqual([true, false]);
  });
});

it('runs a slow part twice in a benchmark, and only the part that is asked for', async () => {
  const slowly = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1600)';
  writeDay('2024-day01', `part1() { ${noted(1)}; return 1; }, part2() { ${noted(2)}; ${slowly}; return 2; }`);
  const { days } = await json('bench 2024-day01 --part 2');
  expect([Object.keys(days[0].ms), read('inputs/runs')]).toEqual([['parse', 'part2'], '22']);
});

it("keeps what a day remembers of an example out of the input's answer", async () => {
  const folder = writeDay('2024-day01', 'part1: (input) => (cache ??= input.text.trim())', 'let cache;');
  write(`${folder}/example-1.txt`, 'example\n');
  const watch = start('aoc', 'solve 2024-day01 --watch');
  expect(await watch.shows(/Part 1 .*\n/)).toMatch(/part 1 {2}example[^]*Part 1 {2}real/);
  await watch.stop();
});
