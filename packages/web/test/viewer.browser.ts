import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { aoc, box, DEVICES, explained, generate, open, page, paste, pick } from './browser';

const tableWith = (heading) =>
  page.locator('figure', { has: page.locator('th', { hasText: heading }) }).first();

describe.each(DEVICES)('on %s', (_, device) => {
  beforeEach(() => open(device));

  it("searches and sorts a table, which gives each row's line", async () => {
    await paste('\nKKKK2 100\nJ2345 1\nAAAAA 20\n');
    await explained();
    const table = page.locator('figure', { has: page.locator('table') }).first();
    const lines = () => table.locator('tbody tr:visible td:first-child').allTextContents();
    expect(await lines()).toEqual(['3', '2', '4']);
    await table.getByRole('button', { name: 'Bid' }).click();
    expect(await lines()).toEqual(['3', '4', '2']);
    expect(await table.locator('output').textContent()).toBe('3 rows');
    await table.getByRole('searchbox').fill('line 4');
    expect([await lines(), await table.locator('output').textContent()]).toEqual([['4'], '1 of 3 rows']);
    await table.getByRole('searchbox').fill('kkk');
    expect(await lines()).toEqual(['2']);
  });

  it('lets a grid be inspected, and keeps the mark on a tile that a table leads to', async () => {
    await pick(3);
    await generate();
    await expectInspectable(device.hasTouch);
    const place = page.locator('.place').nth(7);
    await place.click();
    const map = place.locator('xpath=ancestor::section').locator('.map').first();
    const { x, y } = await map.locator('.stage').boundingBox();
    await page.mouse.move(x + 20, y + 20, { steps: 3 });
    await page.keyboard.press('0');
    for (let times = 0; times < 8; times++) await map.getByLabel('Zoom in').click();
    expect(await map.locator('output').textContent()).toContain(`a digit of ${await place.textContent()}`);
    const [mark, stage] = [
      await map.locator('.mark').boundingBox(),
      await map.locator('.stage').boundingBox(),
    ];
    const [across, down] = [mark.x + mark.width / 2 - stage.x, mark.y + mark.height / 2 - stage.y];
    expect([across > 0 && across < stage.width, down > 0 && down < stage.height, mark.width > 30]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('scrolls the page over a picture, even a zoomed one', async () => {
    await pick(3);
    await generate();
    const stage = page.locator('.stage').first();
    await stage.press('+');
    await stage.evaluate((one) => one.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await stage.boundingBox();
    const at = { x: x + width / 2, y: y + height / 2 };
    const [before, view] = [
      await page.evaluate(() => scrollY),
      await stage.locator('svg').getAttribute('viewBox'),
    ];
    if (device.hasTouch) {
      const fingers = await page.context().newCDPSession(page);
      for (const [step, type] of ['touchStart', ...Array(6).fill('touchMove')].entries())
        await fingers.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: [{ x: at.x, y: at.y - 25 * step }],
        });
      await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    } else await page.mouse.move(at.x, at.y).then(() => page.mouse.wheel(0, 150));
    await page.waitForFunction((start) => scrollY > start + 80, before);
    expect(await stage.locator('svg').getAttribute('viewBox')).toBe(view);
  });

  it('keeps the column that makes up the answer in view, and its total', async () => {
    for (const day of [5, 12, 19, 22]) {
      await pick(day);
      await generate();
      const edges = await page
        .locator('.totalled :is(tbody tr:first-child td:last-child, .total)')
        .evaluateAll((all) =>
          all.flatMap((one) => [one.getBoundingClientRect().left, one.getBoundingClientRect().right]),
        );
      expect([edges.length, edges.filter((edge) => edge < 0 || edge > device.viewport.width)]).toEqual([
        8,
        [],
      ]);
    }
  });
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
  else {
    await page.mouse.move(middle.x, middle.y);
    await page.keyboard.down('Control');
    for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
  }
  await page.waitForFunction(() => document.querySelector('.stage.zoomed'));
  const zoomed = await view();
  expect([zoomed[2] < whole[2] / 1.5, await ruler()]).toEqual([
    true,
    expect.not.stringMatching(`^${wholeRuler}$`),
  ]);

  if (hasTouch) await gesture([0, 40], [-80, -40]);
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
  aoc('explain', '10', '--part', '2', '--sample', '--html', join(folder, 'maze.html'));
  await open();
  await page.goto(pathToFileURL(join(folder, 'maze.html')).href);
  rmSync(folder, { recursive: true });
  await expectInspectable(false);
});

it('makes a table one Tab stop, in which the arrow keys lead to its links', async () => {
  await open();
  await pick(22);
  await generate();
  const table = tableWith('Safe');
  const isInside = () =>
    table.evaluate((one) => one.querySelector('.frame').contains(document.activeElement));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await table.getByRole('searchbox').press('Tab');
  expect(await isInside()).toBe(true);
  await press('Tab');
  expect(await isInside()).toBe(false);
  await press('Shift+Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter');
  const brick = await table.locator('.place').nth(1).textContent();
  expect(await page.locator('.marked').first().textContent()).toContain(`brick ${brick},`);
});

it("sorts day 24's crossings as numbers", async () => {
  await open();
  await pick(24);
  await generate();
  const table = tableWith('Cross at x');
  await table.getByRole('button', { name: 'Cross at x' }).click();
  const values = (await table.locator('td:nth-child(3)').allTextContents()).map((text) =>
    text ? Number(text) : Infinity,
  );
  expect([values[0] < 0, values]).toEqual([true, values.toSorted((a, b) => a - b || 0)]);
});

it('finds the row of a line that is pasted into the search, on every day', async () => {
  await open();
  for (let day = 1; day <= 25; day++) {
    await pick(day);
    await generate();
    const lines = (await box().inputValue()).trimEnd().split('\n');
    // On day 5 a rule that moves no seed has no row.
    const number = day === 5 ? 1 : lines.length;
    const table = page.locator('figure', { has: page.locator(`tr[data-lines~="${number}"]`) }).first();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), `${lines[number - 1]}\n`);
    await table.getByRole('searchbox').press('ControlOrMeta+V');
    const found = await table
      .locator('tbody tr:not([hidden])')
      .evaluateAll((rows) => rows.map(({ dataset }) => dataset.lines.split(' ')));
    const strays = found.filter((numbers) =>
      numbers.every((other) => lines[other - 1] !== lines[number - 1]),
    );
    expect([day, found.flat(), strays]).toEqual([day, expect.arrayContaining([String(number)]), []]);
  }
}, 300_000);
