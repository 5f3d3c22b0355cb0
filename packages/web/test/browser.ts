/** Drives the built page in the system's Chromium, served from a sub-path. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const executablePath =
  process.env.AOC_BROWSER ??
  NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const DIST = join(ROOT, 'packages/web/dist/');
export const sample = (day, extension = 'txt') =>
  readFileSync(join(ROOT, `packages/day${String(day).padStart(2, '0')}/samples/sample.${extension}`), 'utf8');
export const aoc = (...args) =>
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

let server, browser, errors;
export let page, address, requests;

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

export async function open(options = {}) {
  const context = await browser.newContext({
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  page = await context.newPage();
  page.setDefaultTimeout(20_000);
  [requests, errors] = [[], []];
  page.context().on('request', (request) => requests.push(request));
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(address);
}

afterEach(async () => {
  await page.context().close();
  expect(errors).toEqual([]);
});

export const button = (name) => page.getByRole('button', { name, exact: true });
export const box = () => page.locator('#input');
export const textOf = (selector) => page.locator(selector).first().textContent();
export const explained = () => page.locator('#working section').first().waitFor({ state: 'attached' });
export const shownAnswers = () => page.locator('#part1:visible, #part2:visible').allTextContents();
export const answers = async () => (await explained(), shownAnswers());
export const pick = async (day) => (await button(`Day ${day}`).click(), explained());

/** A click in the box and a real paste: `fill()` would replace the text, which a paste does not. */
export async function paste(text, overAll = false) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box().click();
  if (overAll) await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('ControlOrMeta+V');
}

export const HANDS = 'KKKK2 100\nJ2345 1\n';
export const GALAXIES = '#....\n.....\n..#..\n.....\n....#\n';

export const DEVICES = [
  ['a desktop', { viewport: { width: 1280, height: 900 } }],
  ['a phone', { viewport: { width: 360, height: 740 }, hasTouch: true }],
];

export const listed = () => page.locator('#inputs b').allTextContents();
export const openListed = async (name) => (
  await page.locator('#inputs button', { hasText: name }).click(),
  explained()
);
export const generate = async () => (await button('Generate an input').click(), explained());
