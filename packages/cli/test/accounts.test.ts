/** Two accounts and a renewed token on one folder. The first account's answers are 60 and 6000, the other's 90 and 2000. */
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { ints, product, sum } from '@aoc/core';
import { INPUT, OTHER_TOKEN, RENEWED_TOKEN, startFakeSite, TOKEN } from '@aoc/site/testing';
import { makeWorld } from './world';

const DAY = 'inputs/2024/day01';
/** Folders as these commits' own commands left them, run against the local server. */
const STORED = JSON.parse(readFileSync(new URL('stored-days.json', import.meta.url), 'utf8'));
let site, world;

beforeEach(async () => {
  site = await startFakeSite();
  site.penalty = '';
  const day = { part1: (input) => sum(ints(input)), part2: (input) => product(ints(input)) };
  world = makeWorld({}, [{ name: '2024-day01', ...day }]);
});
afterEach(() => (world.remove(), site.stop()));

const as = (AOC_SESSION, more) => (line) =>
  world.aoc(line, {
    env: { AOC_URL: site.url, AOC_THROTTLE_MS: '0', AOC_YEAR: '2024', AOC_SESSION, ...more },
  });
const [first, renewed, other] = [TOKEN, RENEWED_TOKEN, OTHER_TOKEN].map((token) => as(token));
const files = () =>
  Object.fromEntries(readdirSync(world.path(DAY)).map((name) => [name, world.read(`${DAY}/${name}`)]));
const json = (name) => JSON.parse(world.read(`${DAY}/${name}`));
const marks = async () => (await first('solve 1 --json')).json().checks;
const sent = () => site.posts().map(({ form }) => `${form.level}: ${form.answer}`);

async function expectRefusal(account, lines) {
  const [before, posts] = [files(), site.posts().length];
  for (const line of lines) {
    const { exit, out, err } = await account(line);
    expect([line, exit, err]).toEqual([line, 2, expect.stringMatching(/another account[^]*AOC_INPUTS=/)]);
    expect(out).not.toMatch(/wrong|right|Stored/);
  }
  expect([files(), site.posts().length]).toEqual([before, posts]);
}

describe.each([0, 1, 2])('a day on which its account has %i stars', (own) => {
  it.each(
    [0, 1, 2].flatMap((stars) => ['fetch 1', 'read 1', 'submit 1 --part 1 70'].map((line) => [line, stars])),
  )('begun by "%s", is closed to an account with %i stars', async (begin, stars) => {
    [site.solved, site.other.solved] = [own, stars];
    await first(begin);
    const attempts = ['fetch 1', 'submit 1 90', 'submit 1 --part 1 60', 'submit 1 --yes --force'];
    await expectRefusal(other, attempts);
    rmSync(world.path(`${DAY}/input.txt`));
    await expectRefusal(other, attempts.slice(0, -1));

    await first('fetch 1');
    for (const part of [1, 2]) expect((await first(`submit 1 --part ${part} --yes`)).exit).toBe(0);
    expect([site.solved, await marks()]).toEqual([2, { part1: 'right', part2: 'right' }]);
  });
});

it('gives the day to whichever account came first, and the other one a folder of its own', async () => {
  await other('submit 1 80');
  await expectRefusal(first, ['fetch 1', 'submit 1 60']);
  const apart = as(TOKEN, { AOC_INPUTS: 'inputs-2' });
  await apart('fetch 1');
  expect([(await apart('submit 1 --yes')).out, (await other('submit 1 --yes')).out]).toEqual([
    expect.stringContaining('60 is right.'),
    expect.stringContaining('90 is right.'),
  ]);
});

it('shows no part 2 and claims no last star for another account', async () => {
  [site.other.solved, site.offersLastStar] = [1, true];
  await first('fetch 1');
  await first('fetch 25');
  await expectRefusal(other, ['read 1 --part 2', 'submit 25 --part 2']);
});

it('hands the day over with --force, and keeps all that was there', async () => {
  await first('submit 1 70');
  await first('submit 1 60');
  const before = files();
  await other('fetch 1 --force');
  for (const name of ['input.txt', 'input.json', 'site.json'])
    expect(files()[`${name}.1.bak`]).toBe(before[name]);
  expect((await other('submit 1 --yes')).out).toContain('90 is right.');
  await expectRefusal(first, ['fetch 1']);
});

it('lets an account win its own star where both were given the same input', async () => {
  site.other = { input: INPUT, answers: site.answers, solved: 0 };
  await first('submit 1 60');
  expect([(await other('submit 1 60')).exit, site.other.solved]).toEqual([0, 1]);
});

it('asks a renewed token once for the input, and keeps every verdict', async () => {
  await first('submit 1 60');
  await first('submit 1 100');
  const before = json('site.json');
  site.requests.length = 0;
  expect(await renewed('submit 1 99')).toMatchObject({ exit: 1, out: expect.stringContaining('is wrong') });
  expect({ ...json('site.json'), tokenHash: '' }).toEqual({ ...before, tokenHash: '' });
  expect((await renewed('submit 1 --yes')).exit).toBe(0);
  expect(site.requests.map(({ url }) => url.slice('/2024/day/1'.length))).toEqual(['/input', '', '/answer']);
  expect(JSON.stringify(files())).not.toMatch(new RegExp(`${TOKEN}|${RENEWED_TOKEN}|\\.bak`));
});

it('takes no empty day for another account under --all', async () => {
  await first('fetch 3');
  expect([(await other('fetch --all')).exit, existsSync(world.path(DAY))]).toEqual([2, false]);
});

it('keeps no answers whose input and record are gone, unless the page shows them', async () => {
  await first('submit 1 60');
  for (const name of ['input.txt', 'site.json']) rmSync(world.path(`${DAY}/${name}`));
  await other('fetch 1');
  expect([await marks(), json('input.json.1.bak')]).toEqual([undefined, { part1: '60' }]);
});

describe('an input that the user put there', () => {
  it('is replaced if it is blank', async () => {
    world.write(`${DAY}/input.txt`, '\r\n');
    expect([(await first('fetch 1')).exit, files()['input.txt']]).toEqual([0, INPUT]);
  });

  it("is not held against the accepted answers to the site's input", async () => {
    await first('submit 1 60');
    world.write(`${DAY}/input.txt`, site.other.input);
    expect(await marks()).toBeUndefined();
  });

  it.each([
    ['as an editor saves it', '\ufeff10\n20 \n30\n\n'],
    ['in UTF-16', Buffer.from('\ufeff10\r\n20\r\n30\r\n', 'utf16le')],
  ])("is known as the account's %s", async (_, content) => {
    world.write(`${DAY}/input.txt`, content);
    await expectRefusal(other, ['fetch 1']);
    expect((await first('submit 1 --yes')).exit).toBe(0);
  });

  it("is not held against the verdicts on the site's input, and its answer is not sent", async () => {
    await first('submit 1 70');
    world.write(`${DAY}/input.txt`, site.other.input);
    expect([await marks(), (await first('submit 1 --yes')).exit, sent()]).toEqual([undefined, 1, ['1: 70']]);
    site.solved = 1;
    await first('fetch 1');
    expect(existsSync(world.path(`${DAY}/input.json`))).toBe(false);
    await first('fetch 1 --force');
    expect([await marks(), json('site.json').guesses.length]).toEqual([{ part1: 'right' }, 1]);
  });
});

describe.each(Object.entries(STORED))('a day that commit %s stored', (_, stored) => {
  const restore = (name) => {
    for (const [file, text] of Object.entries(stored[name])) world.write(`${DAY}/${file}`, text);
    return stored[name];
  };

  it('opens without the site, and stays whole through a new token and a new verdict', async () => {
    const { 'site.json': record, 'puzzle.md': puzzle, ...rest } = restore('sound');
    site.solved = 1;
    expect([await marks(), (await first('read 1')).out, site.requests]).toEqual([
      { part1: 'right' },
      expect.stringContaining(puzzle.slice(3, 17)),
      [],
    ]);
    await expectRefusal(other, ['fetch 1', 'submit 1 2000']);
    expect((await renewed('submit 1 99')).out).toContain('100 was already too low');
    await renewed('submit 1 101');
    const { accepted, guesses } = JSON.parse(record);
    expect(json('site.json')).toMatchObject({
      version: 1,
      accepted,
      guesses: [...guesses, { answer: '101' }],
    });
    expect([files(), sent()]).toEqual([expect.objectContaining(rest), ['2: 101']]);
    expect(Object.keys(files()).join()).not.toContain('.bak');
  });

  it.each([0, 1, 2])("is rid of another account's answers, where its own has %i stars", async (stars) => {
    const before = restore('answersOfAnother');
    [site.solved, site.other.solved] = [stars, 2];
    await expectRefusal(other, ['fetch 1']);
    expect((await first('fetch 1')).out).toMatch(/Mended .*site\.json.* as .*site\.json\.1\.bak/);
    for (const name of ['site.json', 'input.json']) expect(files()[`${name}.1.bak`]).toBe(before[name]);
    expect(Object.values((await marks()) ?? {})).toEqual(Array(stars).fill('right'));
    expect((await first('fetch 1')).out).not.toContain('Mended');
    expect((await first('submit 1 --part 1 --yes')).exit).toBe(0);
  });

  it('is mended by submit too, before the part is chosen', async () => {
    restore('answersOfAnother');
    expect([(await first('submit 1 --yes')).exit, sent()]).toEqual([0, ['1: 60']]);
  });

  it('gets back an answer that was overwritten', async () => {
    const before = restore('overwritten');
    site.solved = 1;
    await first('fetch 1');
    expect([json('site.json').accepted, files()['input.json'], files()['input.json.1.bak']]).toEqual([
      { part1: '60' },
      before['input.json'],
      undefined,
    ]);
  });

  it("lets --force past a verdict that may be another account's, but not past a new one", async () => {
    restore('boundOfAnother');
    const { exit, out } = await first('submit 1 60');
    expect([exit, out]).toEqual([1, expect.stringMatching(/60 was not sent: 80 was.*--force/)]);
    expect((await first('solve 1')).out).toContain('unless that was for another account');
    for (const answer of [70, 71, 60, 7000]) await first(`submit 1 ${answer} --force`);
    expect((await renewed('submit 1 7000')).out).toMatch(/Mended[^]*7000 is wrong, and was not sent/);
    expect([sent(), await marks()]).toEqual([['1: 70', '1: 60', '2: 7000'], { part1: 'right' }]);
  });

  it('gets no input beside answers that may not be its own, while the page cannot be had', async () => {
    restore('sound');
    rmSync(world.path(`${DAY}/input.txt`));
    const before = files();
    site.next = (response, { url }) =>
      response.writeHead(url.endsWith('input') ? 200 : 503).end(site.other.input);
    expect([(await other('fetch 1')).exit, files()]).toEqual([5, before]);
    await other('fetch 1');
    expect([await marks(), files()['site.json.1.bak']]).toEqual([undefined, before['site.json']]);
  });

  it('forgets a verdict that the accepted answer contradicts', async () => {
    restore('boundOfAnother');
    site.solved = 1;
    await first('fetch 1');
    expect([json('site.json').guesses, json('site.json.1.bak').guesses.length]).toEqual([[], 1]);
  });
});
