/** A user's day, in a copy of the workspace: on a page from `--html`, and on the served page. */
import { execFileSync, spawn } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { button, DEVICES, open, page, paste, pick, ROOT, textOf } from './browser';

/** A walker fills a square floor row by row. The input is the floor's side, the number of steps, and how it ends. */
const DAY = `import { defineDay, Grid, ints, point, show } from '@aoc/core';
export default defineDay({ year: 2024, day: 1,
  part1(input) {
    const [side, steps] = ints(input);
    const floor = Grid.from(side, side, () => '.');
    for (let step = 0; step < steps; step++) {
      const me = point(step % side, Math.floor(step / side) % side);
      show({ floor, me }, '<b>step ' + step + '</b>');
      floor.set(me, step < side * side ? 'x' : 'y');
    }
    console.log('walked');
    if (input.text.includes('throw')) throw new Error('oops');
    while (input.text.includes('hang'));
    return steps;
  },
  part2() {
    for (const hp of [200, 197]) show([{ name: '<i>', hp }]);
    return 2;
  },
});`;
const floorAt = (frame, side = 6) => `${'x'.repeat(frame - 1)}o`.padEnd(side * side, '.');

const root = realpathSync(mkdtempSync(join(tmpdir(), 'aoc-film-')));
beforeAll(() => {
  for (const name of [
    'aoc',
    'package.json',
    'tsconfig.base.json',
    'packages/cli',
    'packages/render',
    'packages/web',
  ])
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  mkdirSync(join(root, 'packages/2024-day01/src'), { recursive: true });
  writeFileSync(join(root, 'packages/2024-day01/src/index.ts'), DAY);
});
afterAll(() => rmSync(root, { recursive: true }));

async function openFilm(input, device) {
  writeFileSync(join(root, 'input.txt'), input);
  execFileSync(process.execPath, 'aoc explain 2024-day01 input.txt --html film.html'.split(' '), {
    cwd: root,
    stdio: 'pipe',
  });
  await open(device);
  await page.goto(pathToFileURL(join(root, 'film.html')).href);
}

const film = () => page.locator('.film').first();
const frameNumber = async () => Number(/\d+/.exec(await textOf('.film .name'))[0]);
async function enter(label, text) {
  await film().getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
}

/** The characters in the picture itself, in reading order. A row that is not drawn is left out. */
const drawnTiles = () =>
  film().evaluate((one) => {
    const rows = [];
    for (const text of one.querySelectorAll('.tiles text')) {
      const row = (rows[text.closest('[transform]').transform.baseVal[0].matrix.f / 10] ??= []);
      text
        .getAttribute('x')
        .split(' ')
        .forEach((x, nth) => (row[(x - 5) / 10] = text.textContent[nth]));
    }
    return rows.flat().join('');
  });

it.each(DEVICES)('reaches each frame as it was shown, by every control, on %s', async (_, device) => {
  await openFilm('6 36', device);
  const key = (name) => () => film().press(name);
  const click = (label) => () => film().getByLabel(label, { exact: true }).click();
  const moves = [
    [() => page.keyboard.press('ArrowLeft'), 35],
    [key('Home'), 1],
    [click('Next frame'), 2],
    [() => film().getByRole('slider').fill('19'), 20],
    [click('Previous frame'), 19],
    [() => enter('Go to frame', '7'), 7],
    [() => enter('Search the captions', 'STEP 3'), 31],
    [() => page.keyboard.press('Shift+Enter'), 4],
    [click('Last frame'), 36],
  ];
  for (const [move, frame] of moves) {
    await move();
    expect([await frameNumber(), await drawnTiles(), await textOf('.caption')]).toEqual([
      frame,
      floorAt(frame),
      `<b>step ${frame - 1}</b>`,
    ]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

it('plays, pauses, and runs to the end when made faster', async () => {
  await openFilm('6 36');
  await page.keyboard.press('Space');
  await film()
    .getByText(/^Frame ([3-9]|1\d) of/)
    .waitFor();
  await page.keyboard.press('Space');
  expect(await drawnTiles()).toBe(floorAt(await frameNumber()));
  await film().getByLabel('Faster').click();
  for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key);
  await film().getByText('Frame 36 of').waitFor();
  expect([await textOf('.speed'), await textOf('[value=" "]')]).toEqual(['20/s', 'Play']);
});

it('marks the changes, tells of a marked tile as it changes, and shows a table', async () => {
  await openFilm('6 36');
  await film()
    .locator('.stage')
    .click({ position: { x: 45, y: 15 } });
  const readouts = [];
  for (const key of ['Home', 'ArrowRight', 'ArrowRight'])
    readouts.push((await page.keyboard.press(key), await textOf('.marked')));
  expect(readouts).toEqual(['x 1, y 0: “.”', 'x 1, y 0: “o” me; over “.”', 'x 1, y 0: “x”']);
  expect((await film().locator('.changed').getAttribute('d')).match(/M\d+ \d+/g)).toEqual(['M10 0', 'M20 0']);
  await page.keyboard.press('Shift+ArrowRight');
  expect([await frameNumber(), await textOf('.marked')]).toEqual([3, 'x 2, y 0: “o” me; over “.”']);
  const table = page.locator('.sheet').last();
  expect([await table.innerText(), await table.locator('mark').innerText()]).toEqual([
    expect.stringMatching(/0 +<i> +197/),
    '197',
  ]);
});

it('holds 20,000 frames of 100 x 100 in under 5 MB, and follows the changes when zoomed in', async () => {
  await openFilm('100 20000');
  expect(statSync(join(root, 'film.html')).size).toBeLessThan(5e6);
  for (let times = 0; times < 4; times++) await film().getByLabel('Zoom in').click();
  for (const frame of [9990, 205, 5050]) {
    await enter('Go to frame', String(frame));
    const [change, stage] = [
      await film().locator('.changed').boundingBox(),
      await film().locator('.stage').boundingBox(),
    ];
    const isInView =
      change.x > stage.x &&
      change.x < stage.x + stage.width &&
      change.y > stage.y &&
      change.y < stage.y + stage.height;
    expect([await drawnTiles(), isInView]).toEqual([expect.stringMatching(/^x+o\.+$/), true]);
  }
  await film().getByLabel('Show all').click();
  expect(await drawnTiles()).toBe(floorAt(5050, 100));
});

it('saves a GIF in which the walker moves', async () => {
  await openFilm('6 8');
  const download = page.waitForEvent('download');
  await film().getByText('Save as GIF').click();
  const bytes = [...readFileSync(await (await download).path())];
  // Per frame: the first of the top row's tiles whose corner has the walker's blue.
  const columns = await page.evaluate(async (data) => {
    const decoder = new ImageDecoder({ data: Uint8Array.from(data), type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const found = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const canvas = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const isBlue = ([red, , blue]) => blue > red + 20;
      const left = (image.displayWidth - 180) / 2;
      found.push(
        [0, 1, 2, 3, 4, 5].findIndex((x) => isBlue(canvas.getImageData(left + x * 30 + 6, 34, 1, 1).data)),
      );
    }
    return found;
  }, bytes);
  expect(columns).toEqual([0, 1, 2, 3, 4, 5, -1, -1]);
});

it("leads from a table of ours to the tile in a film's last frame", async () => {
  await open();
  await pick(16);
  await film().getByLabel('First frame').click();
  await page.locator('.place').nth(5).click();
  expect([await textOf('.film .name'), await textOf('.marked')]).toEqual([
    expect.stringMatching(/^Frame (\d+) of \1$/),
    expect.stringContaining('a lit'),
  ]);
});

describe('the served page', () => {
  let server, address;
  beforeAll(async () => {
    const vite = [
      join(createRequire(import.meta.url).resolve('vite/package.json'), '../bin/vite.js'),
      '--configLoader',
      'native',
      '--host',
      '127.0.0.1',
    ];
    server = spawn(process.execPath, ['--import', '@aoc/workspace/loader', ...vite], {
      cwd: join(root, 'packages/web'),
      env: { ...process.env, NO_COLOR: '1' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    for await (const text of server.stdout.iterator({ destroyOnReturn: false }))
      if ((address = /http:\S+/.exec(text)?.[0])) break;
  });
  afterAll(() => server.kill());

  it.each([
    ['6 20', 'Part 1 20'],
    ['6 20 throw', 'a bug in 2024-day01: Error: oops'],
    ['6 20 hang', 'it was stopped'],
  ])("plays a user's day on the input %j", async (input, heading) => {
    await open();
    await page.goto(address);
    await button('2024-day01').click();
    const walked = page.waitForEvent('console', (line) => line.text() === 'walked');
    await paste(input);
    await walked;
    if (input.includes('hang')) await button('Stop').click();
    await enter('Go to frame', '11');
    expect([await drawnTiles(), await textOf('#working h2')]).toEqual([
      floorAt(11),
      expect.stringContaining(heading),
    ]);
    expect(await page.locator('.film').count()).toBe(input === '6 20' ? 2 : 1);
  });
});
