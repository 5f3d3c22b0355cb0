/** Drives the built page in the system's Chromium, served from a sub-path. */
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const executablePath =
  process.env.AOC_BROWSER ??
  NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

const sample = (day, extension = 'txt') =>
  readFileSync(`../day${String(day).padStart(2, '0')}/samples/sample.${extension}`, 'utf8');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

function serve() {
  const files = createServer(({ url }, response) => {
    const path = url.replace(/^\/some\/where\//, 'dist/').replace(/\/$/, '/index.html');
    if (!path.startsWith('dist/') || !existsSync(path)) response.writeHead(404).end();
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
  page = await browser.newPage(options);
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
const explained = () => page.locator('#working section').first().waitFor();
const answers = async () => (await explained(), page.locator('#part1, #part2').allTextContents());

async function solve(text) {
  await page.getByLabel('Your input').fill(text);
  await button('Solve').click();
}

it('recognises a pasted input, explains it, and sends it nowhere', async () => {
  await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate((text) => navigator.clipboard.writeText(text), 'KKKK2 100\nJ2345 1\n');
  await page.getByLabel('Your input').press('ControlOrMeta+V');
  expect(await answers()).toEqual(['201', '201']);
  expect(await page.locator('#status h2').textContent()).toBe('Day 7: Camel Cards');
  expect(await page.locator('#working').textContent()).toContain('four of a kind');
  for (const request of requests) {
    expect([request.method(), request.url().replace(/assets\/[\w.-]+$/, '')]).toEqual(['GET', address]);
  }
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

it("solves and explains every day's sample and a generated input, within a phone's width", async () => {
  await open({ viewport: { width: 360, height: 740 } });
  for (let day = 1; day <= 25; day++) {
    const { part1, part2 } = JSON.parse(sample(day, 'json'));
    await button(`Day ${day}`).click();
    expect(await answers()).toEqual(day === 25 ? [part1] : [part1, part2]);
    await button('Generate an input').click();
    for (const answer of await answers()) expect(answer).toMatch(/^-?\d+$/);
    expect([day, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([day, 360]);
  }
}, 300_000);

it('takes a changed parameter, and refuses a bad one', async () => {
  await open();
  await solve('#.#\n...\n...\n');
  await button('Day 11').click();
  expect(await answers()).toEqual(['3', '1000001']);
  await page.getByLabel('expansion').fill('10');
  await page.keyboard.press('Enter');
  expect(await answers()).toEqual(['3', '11']);
  await page.getByLabel('expansion').fill('0');
  await page.keyboard.press('Enter');
  await page.getByText('Expansion must be at least 1').waitFor();
});

it('points at the line of an error, and shows markup in it as text', async () => {
  await open();
  await button('Day 7').click();
  await explained();
  await solve('23456 1\nAAAAA <img src=x onerror=alert(1)>');
  await page.getByText('Line 2, column 7: expected a bid').waitFor();
  expect(await page.locator('#status pre').textContent()).toContain('<img src=x');
  expect(await page.locator('img').count()).toBe(0);
  await button('Go to line 2').click();
  expect(
    await page.locator('#input').evaluate((box) => [box === document.activeElement, box.selectionStart]),
  ).toEqual([true, 14]);
});

it('stops a long search, and solves again afterwards', async () => {
  await open();
  await solve(
    ['#.' + '#'.repeat(38), ...Array(38).fill(`#${'.'.repeat(38)}#`), '#'.repeat(38) + '.#'].join('\n'),
  );
  await button('Day 23').click();
  await page.getByRole('heading', { name: 'Day 23' }).waitFor();
  await button('Stop').click();
  await page.getByText('Stopped.').waitFor();
  await solve('AAAAA 5\nKKKKK 0');
  expect(await answers()).toEqual(['10', '10']);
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
