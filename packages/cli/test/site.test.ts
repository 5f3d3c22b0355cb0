import { existsSync, mkdirSync, utimesSync } from 'node:fs';
import { jest } from '@jest/globals';
import { ANSWERS, INPUT, startFakeSite, TOKEN, verdictPage } from '@aoc/site/testing';
import { makeWorld } from './world';

const DAY = 'inputs/2023/day01';
let site, aoc, path, read, write, remove;

beforeEach(async () => {
  site = await startFakeSite();
  site.penalty = '';
  ({ aoc, path, read, write, remove } = makeWorld({
    AOC_URL: site.url,
    AOC_SESSION: TOKEN,
    AOC_THROTTLE_MS: '0',
  }));
});
afterEach(() => (jest.restoreAllMocks(), remove(), site.stop()));

const json = (name) => JSON.parse(read(`${DAY}/${name}`));
const nextVerdict = (text) => (site.next = (response) => response.end(verdictPage(text)));

describe('fetch', () => {
  it('stores the input once, the puzzle, and only the block that is an example', async () => {
    await aoc('fetch 1');
    await aoc('fetch 1');
    expect([read(`${DAY}/input.txt`), read(`${DAY}/example-1.txt`), json('example-1.json')]).toEqual([
      INPUT,
      '2\n3\n4\n',
      { part1: '9' },
    ]);
    expect(existsSync(path(`${DAY}/example-2.txt`))).toBe(false);
    expect(site.requests.filter(({ url }) => url.endsWith('input'))).toHaveLength(1);
  });

  it('takes in part 2 and accepted answers, and then asks no more', async () => {
    await aoc('fetch 1');
    site.solved = 2;
    await aoc('fetch 1');
    expect([json('input.json'), json('example-1.json')]).toEqual([
      { part1: ANSWERS[0], part2: ANSWERS[1] },
      { part1: '9', part2: '24' },
    ]);
    expect(read(`${DAY}/puzzle.md`)).toContain('Part Two');
    site.requests.length = 0;
    expect([(await aoc('fetch 1')).exit, site.requests]).toEqual([0, []]);
  });

  it('overwrites nothing that the user wrote', async () => {
    const own = {
      'input.txt': '10\n20\n30\n',
      'puzzle.md': 'my notes',
      'example-1.txt': '5',
      'input.json': '{"part1":"1","params":{"extra":-59}}',
    };
    for (const [name, text] of Object.entries(own)) write(`${DAY}/${name}`, text);
    site.solved = 1;
    await aoc('fetch 1');
    expect(Object.keys(own).map((name) => read(`${DAY}/${name}`))).toEqual(Object.values(own));
    expect([read(`${DAY}/puzzle-2.md`).includes('Pebbles'), read(`${DAY}/example-2.txt`)]).toEqual([
      true,
      '2\n3\n4\n',
    ]);
    await aoc('fetch 1 --force');
    expect([json('input.json'), read(`${DAY}/input.json.1.bak`)]).toEqual([
      { part1: '60' },
      own['input.json'],
    ]);
    expect([read(`${DAY}/input.txt`), read(`${DAY}/input.txt.1.bak`)]).toEqual([INPUT, own['input.txt']]);
  });

  it('mends an answer in input.json that differs from the accepted one, and keeps the old file', async () => {
    write(`${DAY}/input.json`, { part1: '90', note: 'mine' });
    site.solved = 1;
    await aoc('fetch 1');
    expect([json('input.json'), json('input.json.1.bak').part1]).toEqual([
      { part1: '60', note: 'mine' },
      '90',
    ]);
  });

  it('stores no error page', async () => {
    site.locked = true;
    expect([(await aoc('fetch 1')).exit, existsSync(path(`${DAY}/input.txt`))]).toEqual([5, false]);
  });

  it('says how long remains before the unlock, without a request', async () => {
    const { exit, err } = await aoc('fetch 1 --year 2999');
    expect([exit, err, site.requests]).toEqual([5, expect.stringMatching(/unlocks in \d+d/), []]);
  });

  it('fetches every day of a year with --all', async () => {
    await aoc('fetch --all --year 2025');
    expect([read('inputs/2025/day12/input.txt'), site.requests.length]).toEqual([INPUT, 24]);
  });

  it('takes over the lock of a command that was killed', async () => {
    mkdirSync(path('inputs/.site/lock'), { recursive: true });
    utimesSync(path('inputs/.site/lock'), 0, 0);
    expect((await aoc('fetch 1')).exit).toBe(0);
  });
});

describe('submit', () => {
  it('never sends the answer to a sample, and asks before it sends its own', async () => {
    expect((await aoc('submit 1 --part 1 --yes')).exit).toBe(2);
    write(`${DAY}/input.txt`, INPUT);
    expect((await aoc('submit 1 --part 1')).err).toContain('--yes');
    await aoc('submit 1 --part 1', { stdin: 'n\n' });
    expect(site.posts()).toEqual([]);
    expect((await aoc('submit 1 --part 1', { stdin: 'y\n' })).out).toContain('60 is right.');
    expect((await aoc('verify')).out).toBe('passed    day01: 2 cases\n2 passed, 0 failed\n');
  });

  it('does not send what it knows is wrong', async () => {
    const exits = [];
    for (const line of ['1 70', '1 70', '1 71', '1 -15', '1 -16', '1 60', '1 60', '2 60'])
      exits.push((await aoc(`submit 1 --part ${line}`)).exit);
    expect(exits).toEqual([1, 1, 1, 1, 1, 0, 0, 1]);
    expect(site.posts().map(({ form }) => form.answer)).toEqual(['70', '-15', '60']);
  });

  it('sends nothing during a cooldown, and sits it out with --wait', async () => {
    await aoc('fetch 1');
    nextVerdict('You gave an answer too recently. You have 2s left to wait.');
    expect((await aoc('submit 1 --part 1 60')).exit).toBe(5);
    expect([(await aoc('submit 1 --part 1 60')).err, site.posts().length]).toEqual([
      expect.stringContaining('--wait'),
      1,
    ]);
    expect((await aoc('submit 1 --part 1 60 --wait')).exit).toBe(0);
  });

  it('sends once when two commands run at once', async () => {
    await Promise.all([aoc('submit 1 --part 1 5'), aoc('submit 1 --part 1 5')]);
    expect([site.posts().length, json('site.json').guesses.length]).toEqual([1, 1]);
  });

  it('shows an unrecognised or logged-out reply, and records no verdict', async () => {
    await aoc('fetch 1');
    nextVerdict('Something new.');
    expect(await aoc('submit 1 --part 1 5')).toMatchObject({
      exit: 5,
      err: expect.stringContaining('Something new.'),
    });
    nextVerdict('[Log In]');
    expect(await aoc('submit 1 --part 1 6')).toMatchObject({
      exit: 5,
      err: expect.stringContaining('expired'),
    });
    expect(json('site.json').guesses).toEqual([]);
  });

  it('learns the answer to a part that was solved elsewhere', async () => {
    expect((await aoc('submit 1 --part 2 5')).exit).toBe(5);
    site.solved = 1;
    expect(await aoc('submit 1 --part 1 5')).toMatchObject({
      exit: 1,
      out: expect.stringContaining('its answer was 60'),
    });
  });

  it.each(['site.json', 'input.json'])(
    'reports a damaged %s, leaves it alone and sends nothing',
    async (name) => {
      write(`${DAY}/${name}`, '{"vers');
      for (const line of ['submit 1 --part 1 60', 'fetch 1', 'status'])
        expect(await aoc(line)).toMatchObject({ exit: 2, err: expect.stringContaining(name) });
      expect([read(`${DAY}/${name}`), site.requests]).toEqual(['{"vers', []]);
    },
  );
});

it('shows stars, and notices when the code no longer gives an accepted answer', async () => {
  site.solved = 2;
  await aoc('fetch 1');
  site.requests.length = 0;
  expect((await aoc('status')).out).toMatch(
    /1 {2}Pebbles +yes +\*\* +gives the accepted answers[^]*2 stars in 2023/,
  );
  write(`${DAY}/input.txt`, '1');
  expect(await aoc('status')).toMatchObject({
    exit: 1,
    out: expect.stringContaining('part1: expected 60, got 1'),
  });
  expect(site.requests).toEqual([]);
});

describe('no wasted guess', () => {
  it.each(['undefined', 'NaN', 'null', 'None', '[object Object]', '1e+21'])(
    'does not send %s in any year',
    async (answer) => {
      expect([(await aoc('submit 1 --year 2024', { command: [answer] })).exit, site.posts()]).toEqual([
        2,
        [],
      ]);
    },
  );

  it('does not send 1,002 or 1002n where a number is expected, but sends zero, negatives and text', async () => {
    for (const answer of ['1,002', '1002n'])
      expect((await aoc(`submit 1 ${answer}`)).err).toContain('to be written as 1002');
    // No example looks like this input, so nothing says that the answer is a number.
    site.input = 'owl,lark\n';
    for (const line of ['1 -3', '1 0', '2 4,0,7 --year 2024', '3 1,002 --year 2024', '4 1,002 --force'])
      await aoc(`submit ${line}`);
    expect(site.posts().map(({ form }) => form.answer)).toEqual(['-3', '0', '4,0,7', '1,002', '1,002']);
  });

  it('notes an attempt before it leaves, and does not repeat one whose verdict was lost', async () => {
    let noted;
    await aoc('fetch 1');
    site.next = (response) => ((noted = json('site.json').unanswered), response.destroy());
    expect((await aoc('submit 1 5')).exit).toBe(5);
    expect(noted).toMatchObject([{ part: 1, answer: '5' }]);
    expect(await aoc('submit 1 5')).toMatchObject({
      exit: 1,
      err: expect.stringContaining('no verdict was recorded'),
    });
    expect(site.posts()).toHaveLength(1);
    expect((await aoc('submit 1 5 --force')).out).toContain('5 is too low');
    expect(json('site.json').unanswered).toBeUndefined();
  });

  it('learns from the page that an answer whose verdict was lost was right', async () => {
    await aoc('fetch 1');
    site.next = (response) => ((site.solved = 1), response.destroy());
    await aoc('submit 1 --part 1 60');
    expect([(await aoc('submit 1 --part 1 60')).out, site.posts().length]).toEqual([
      expect.stringContaining('60 is right'),
      1,
    ]);
  });

  it('names the year and day that it means, and does not guess between two years', async () => {
    jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2025-12-04T06:00Z'));
    expect((await aoc('fetch')).out).toContain('day 4 of 2025');
    for (const line of ['submit 4 5', 'fetch 4', 'read 4'])
      expect(await aoc(line)).toMatchObject({ exit: 2, err: expect.stringContaining('both 2025 and 2023') });
    expect((await aoc('submit 3 5')).err).toContain('part 1 of day 3 of 2023');
    await aoc('submit 2025-day04 5');
    expect(site.posts().map(({ url }) => url)).toEqual(['/2023/day/3/answer', '/2025/day/4/answer']);
  });
});

it('claims the last star once the site offers it, and counts it', async () => {
  site.solved = 1;
  expect([(await aoc('submit 25 --part 2')).exit, site.posts()]).toEqual([5, []]);
  site.offersLastStar = true;
  expect(await aoc('submit 25')).toMatchObject({
    exit: 0,
    out: expect.stringContaining('last star of 2023 is yours'),
  });
  expect((await aoc('status --json')).json().stars).toBe(2);
});

it('reads a puzzle, wrapped and with its emphasis, and fetches only what is missing', async () => {
  const narrow = { columns: 30, hasColour: false, write: (text) => (shown += text) };
  let shown = '';
  await aoc('read 1', { out: narrow });
  expect(shown).toContain(
    '--- Day 1: Pebbles ---\n\nCount the *pebbles* in heaps\n<b>. For example:\n\n    2\n    3\n',
  );
  await aoc('read 1 --part 1');
  expect(site.requests.map(({ url }) => url)).toEqual(['/2023/day/1/input', '/2023/day/1']);
  expect((await aoc('read 1 --part 2')).exit).toBe(5);
  site.solved = 1;
  expect((await aoc('read 1 --part 2')).out).toBe('--- Part Two ---\n\nMultiply instead, to get *24*.\n');
});

it('warns of a token in the .env that git tracks', async () => {
  write('root/.env', `AOC_SESSION=${TOKEN}\n`);
  const { err } = await aoc('fetch 1', { isCheckout: true });
  expect([err.includes('git tracks'), err.includes(TOKEN)]).toEqual([true, false]);
});
