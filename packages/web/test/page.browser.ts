/** Drives the built page in the system's Chromium, served from a sub-path. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const executablePath =
  process.env.AOC_BROWSER ??
  NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const DIST = join(ROOT, 'packages/web/dist/');
const sample = (day, extension = 'txt') =>
  readFileSync(join(ROOT, `packages/day${String(day).padStart(2, '0')}/samples/sample.${extension}`), 'utf8');
const aoc = (...args) =>
  execFileSync(process.execPath, [join(ROOT, 'aoc'), ...args], { encoding: 'utf8', stdio: 'pipe' });

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

function serve() {
  const files = createServer(({ url }, response) => {
    const path = url.replace(/^\/some\/where\//, () => DIST).replace(/\/$/, '/index.html');
    if (!path.startsWith(DIST) || !existsSync(path)) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': TYPES[extname(path)] }).end(readFileSync(path));
  });
  return new Promise((resolve) => files.listen(0, '127.0.0.1', () => resolve(files)));
}

let server, browser, page, address, requests, errors;

beforeAll(async () => {
  if (!executablePath) throw new Error('Install Chromium, or set AOC_BROWSER to a browser like it.');
  server = await serve();
  address = `http://127.0.0.1:${server.address().port}/some/where/`;
  browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

async function open(options = {}) {
  page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
  page.setDefaultTimeout(20_000);
  [requests, errors] = [[], []];
  page.context().on('request', (request) => requests.push(request));
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(address);
}

afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

const button = (name) => page.getByRole('button', { name, exact: true });
const box = () => page.locator('#input');
const textOf = (selector) => page.locator(selector).first().textContent();
const explained = () => page.locator('#working section').first().waitFor();
const shownAnswers = () => page.locator('#part1, #part2').allTextContents();
const answers = async () => (await explained(), shownAnswers());
const pick = async (day) => (await button(`Day ${day}`).click(), explained());

/** A click in the box and a real paste: `fill()` would replace the text, which a paste does not. */
async function paste(text, overAll = false) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box().click();
  if (overAll) await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('ControlOrMeta+V');
}

const HANDS = 'KKKK2 100\nJ2345 1\n';
const GALAXIES = '#....\n.....\n..#..\n.....\n....#\n';
const field = (side) =>
  [
    `#.${'#'.repeat(side - 2)}`,
    ...Array(side - 2).fill(`#${'.'.repeat(side - 2)}#`),
    `${'#'.repeat(side - 2)}.#`,
  ].join('\n');

describe.each([
  ['a desktop', { viewport: { width: 1280, height: 900 } }],
  ['a phone', { viewport: { width: 360, height: 740 }, hasTouch: true }],
])('on %s', (_, device) => {
  beforeEach(() => open(device));

  it('recognises a pasted input, brings its answers into view, and sends it nowhere', async () => {
    await paste(HANDS);
    expect([await answers(), await textOf('#heading')]).toEqual([['201', '201'], 'Day 7: Camel Cards']);
    expect((await page.locator('#part2').boundingBox()).y).toBeLessThan(device.viewport.height - 20);
    for (const request of requests)
      expect([request.method(), request.url().replace(/assets\/[\w.-]+$/, '')]).toEqual(['GET', address]);
  });

  it('labels a sample or a generated input, and lets a paste replace it', async () => {
    await pick(7);
    expect(await textOf('#origin')).toContain('sample');
    await paste(HANDS);
    expect([await answers(), await box().inputValue(), await textOf('#origin')]).toEqual([
      ['201', '201'],
      HANDS,
      '',
    ]);
    await button('Generate an input').click();
    await explained();
    expect(await textOf('#origin')).toContain('generated');
    await paste(HANDS);
    expect(await answers()).toEqual(['201', '201']);
  });

  it("offers to keep only a paste that joined the user's own text", async () => {
    await paste('23456 5\n');
    await explained();
    await paste(HANDS);
    expect(await shownAnswers()).toEqual([]);
    await button('Use only what I pasted').click();
    expect(await answers()).toEqual(['201', '201']);
  });

  it('undoes a sample, and clears the box', async () => {
    await paste(HANDS);
    await explained();
    await button('Load its sample').click();
    await button('Undo').click();
    expect([await box().inputValue(), await answers()]).toEqual([HANDS, ['201', '201']]);
    await button('Clear').click();
    expect([await box().inputValue(), await shownAnswers()]).toEqual(['', []]);
  });

  it('keeps the day just picked through a paste, and lets a wrong guess of the day be put right', async () => {
    await pick(23);
    await paste(field(5));
    expect([await answers(), await textOf('#heading')]).toEqual([['10', '10'], 'Day 23: A Long Walk']);
    await page.evaluate(() => localStorage.clear());
    await page.goto(address);
    await paste(field(4));
    await explained();
    await pick(23);
    expect([await box().inputValue(), await answers()]).toEqual([field(4), ['4', '4']]);
  });

  it("keeps typed parameters through a paste, labels them in words, and offers the example's", async () => {
    await pick(11);
    await page.getByLabel('Width of an empty row').click({ clickCount: 3 });
    await page.keyboard.type('3');
    await paste(GALAXIES);
    expect(await answers()).toEqual(['24', '32']);
    expect(await textOf('#status .warning')).toContain("Not the puzzle's own values");
    await button("Use the example's values").click();
    expect(await answers()).toEqual(['24', '88']);
    await page.getByLabel('Width of an empty row').fill('0');
    await page.keyboard.press('Enter');
    await page.getByText('Expansion must be at least 1').waitFor();
  });

  it('judges a damaged input as its own day, not as the one solved before', async () => {
    await paste(sample(3));
    await explained();
    await paste(`23!56 9\n${HANDS}AAAAA 7\n`, true);
    await page.getByText('Line 1, column 3: expected a card').waitFor();
    expect([await textOf('#heading'), await shownAnswers()]).toEqual(['Day 7: Camel Cards', []]);
  });

  it('shows no answers beside edited text', async () => {
    await pick(7);
    await box().press('Backspace');
    await box().press('1');
    expect([await shownAnswers(), await textOf('#working'), await textOf('#status')]).toEqual([
      [],
      '',
      expect.stringContaining('has changed'),
    ]);
  });

  it('keeps part 1 when a long part 2 is stopped, and solves again afterwards', async () => {
    await pick(20);
    await page.getByLabel(/^Steps a part may take/).fill('9'.repeat(14));
    // A row of 60 flip-flops sends rx a low pulse at press 2^60, so part 2 cannot end before it is stopped.
    const row = Array.from({ length: 60 }, (_, bit) => `%f${bit} -> ${bit < 59 ? `f${bit + 1}` : 'rx'}`);
    await paste(['broadcaster -> f0', ...row].join('\n'));
    await page.locator('#part1').waitFor();
    await button('Stop').click();
    await page.getByText('Stopped.').waitFor();
    expect(await shownAnswers()).toEqual([expect.stringMatching(/^\d+$/)]);
    await paste(HANDS, true);
    expect(await answers()).toEqual(['201', '201']);
  });

  it('says that a piece failed to load, and can try again', async () => {
    await pick(7);
    await page.context().route('**/assets/*.js', (route) => route.abort());
    await button('Day 9').click();
    await page.getByText('could not be loaded').waitFor();
    await page.context().unroute('**/assets/*.js');
    await button('Solve').click();
    expect(await answers()).toHaveLength(2);
  });

  it('gives each day an address, and keeps day, input and parameters through Back and a reload', async () => {
    await pick(11);
    await paste(GALAXIES);
    await explained();
    await button("Use the example's values").click();
    await pick(2);
    await page.goBack();
    expect([page.url(), await answers()]).toEqual([`${address}#day11`, ['24', '88']]);
    await page.reload();
    expect([await answers(), await box().inputValue()]).toEqual([['24', '88'], GALAXIES]);
  });

  it("shows titles, and folds away a day's idea and mistakes", async () => {
    expect(await button('Day 7').textContent()).toContain('Camel Cards');
    await pick(7);
    expect(await page.getByText('JJJJJ has no other card').isVisible()).toBe(false);
    await page.getByText('Mistakes that pass the example').click();
    expect(await page.locator('#help details[open] li').first().isVisible()).toBe(true);
  });

  it('hides the answers, and judges typed ones', async () => {
    await page.getByLabel('Hide the answers').click();
    await paste(HANDS);
    const verdictOn = async (typed) => {
      await page.getByLabel('Your answer to part 2').fill(typed);
      await page.keyboard.press('Enter');
      return textOf('#verdict2');
    };
    expect([await verdictOn('300'), await verdictOn('20'), await textOf('#outcome')]).toEqual([
      'too high',
      'too low',
      expect.not.stringContaining('201'),
    ]);
    expect(await verdictOn('201')).toBe('right');
  });

  it("scrolls to an error's caret in both directions, and shows markup in it as text", async () => {
    await pick(9);
    await paste(`${'1 2 3\n'.repeat(80)}${'1 '.repeat(150)}<img src=x onerror=alert(1)>`);
    await button('Go to line 81').click();
    expect([await textOf('#status pre'), await page.locator('img').count()]).toEqual([
      expect.stringContaining('<img src=x'),
      0,
    ]);
    const seen = await box().evaluate((one) => [
      one === document.activeElement,
      one.selectionStart,
      one.scrollTop > 500,
      one.scrollLeft > 1000,
    ]);
    expect(seen).toEqual([true, 780, true, true]);
    expect((await page.locator('#status pre b').boundingBox()).x).toBeLessThan(device.viewport.width - 20);
  });

  it("searches and sorts a table, which gives each row's line", async () => {
    await paste('\nKKKK2 100\nJ2345 1\nAAAAA 20\n');
    await explained();
    const table = page.locator('figure', { has: page.locator('table') }).first();
    const lines = () => table.locator('tbody tr:visible td:first-child').allTextContents();
    expect(await lines()).toEqual(['3', '2', '4']);
    await table.getByRole('button', { name: 'Bid' }).click();
    expect(await lines()).toEqual(['3', '4', '2']);
    await table.getByRole('searchbox').fill('kkk');
    expect(await lines()).toEqual(['2']);
  });

  it('lets a grid be inspected, and leads to a place that a table names', async () => {
    await pick(3);
    await button('Generate an input').click();
    await explained();
    await expectInspectable(device.hasTouch);
    const place = page.locator('.place').nth(7);
    await place.click();
    expect(
      await place.locator('xpath=ancestor::section').locator('.map output').first().textContent(),
    ).toContain(await place.textContent());
  });

  it("solves and explains every day's sample and a generated input, within the width", async () => {
    for (let day = 1; day <= 25; day++) {
      const { part1, part2 } = JSON.parse(sample(day, 'json'));
      await pick(day);
      expect(await answers()).toEqual(day === 25 ? [part1] : [part1, part2]);
      expect(
        (await page.locator('#help details div').allTextContents()).map((text) => text.length > 20),
      ).toEqual([true, true]);
      await button('Generate an input').click();
      for (const answer of await answers()) expect(answer).toMatch(/^-?\d+$/);
      expect([day, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
        day,
        device.viewport.width,
      ]);
    }
  }, 300_000);
});

/** The first grid zooms and pans by mouse or fingers and by keys, with its rulers, and tells what a tile is. */
async function expectInspectable(hasTouch) {
  const map = page.locator('.map').first();
  const stage = map.locator('.stage');
  const view = async () => (await stage.locator('svg').getAttribute('viewBox')).split(' ').map(Number);
  const ruler = () => map.locator('.ruler.across').textContent();
  await stage.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await stage.boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  const [whole, wholeRuler] = [await view(), await ruler()];

  const fingers = await page.context().newCDPSession(page);
  const gesture = async (from, to) => {
    const at = (offsets) => offsets.map((offset) => ({ x: middle.x + offset, y: middle.y }));
    for (const [type, touchPoints] of [
      ['touchStart', at(from)],
      ['touchMove', at(to.map((end, finger) => (end + from[finger]) / 2))],
      ['touchMove', at(to)],
      ['touchEnd', []],
    ])
      await fingers.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  if (hasTouch) await gesture([-20, 20], [-120, 120]);
  else await page.mouse.move(middle.x, middle.y).then(() => page.mouse.wheel(0, -900));
  await page.waitForFunction(() => document.querySelector('.stage.zoomed'));
  const zoomed = await view();
  expect([zoomed[2] < whole[2] / 1.5, await ruler()]).toEqual([
    true,
    expect.not.stringMatching(`^${wholeRuler}$`),
  ]);

  if (hasTouch) await gesture([0], [-80]);
  else
    await page.mouse
      .down()
      .then(() => page.mouse.move(middle.x - 80, middle.y, { steps: 3 }))
      .then(() => page.mouse.up());
  expect((await view())[0]).toBeGreaterThan(zoomed[0]);

  await stage.press('0');
  expect((await view())[2]).toBeCloseTo(whole[2], 0);
  await stage.click({ position: { x: 1, y: 1 } });
  await stage.press('ArrowRight');
  expect(await map.locator('output').textContent()).toMatch(/^row 1, column 2: \S/);
  await stage.press('+');
  expect((await view())[2]).toBeLessThan(whole[2]);
}

it('lets the grids of a page that --html wrote be inspected too', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'aoc-test-'));
  aoc('explain', '10', '--sample', '--html', join(folder, 'maze.html'));
  await open();
  await page.goto(pathToFileURL(join(folder, 'maze.html')).href);
  rmSync(folder, { recursive: true });
  await expectInspectable(false);
});

it('reads a dropped file, in UTF-16 too', async () => {
  await open();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'input.txt'));
      return transfer;
    },
    [...Buffer.from('\ufeffTime: 10\r\nDistance: 21\r\n', 'utf16le')],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  expect(await answers()).toEqual(['3', '3']);
});

it('works by keyboard alone', async () => {
  await open();
  await page.keyboard.press('Tab');
  await page.keyboard.type('AAAAA 5');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await answers()).toEqual(['5', '5']);
});

it('follows the choice of light or dark', async () => {
  await open({ colorScheme: 'dark' });
  const brightness = () =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await brightness()).toBeLessThan(50);
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await brightness()).toBeGreaterThan(200);
});
