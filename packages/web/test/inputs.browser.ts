import { readFileSync } from 'node:fs';
import {
  address,
  answers,
  aoc,
  box,
  button,
  DEVICES,
  explained,
  GALAXIES,
  generate,
  HANDS,
  listed,
  open,
  openListed,
  page,
  paste,
  pick,
  sample,
  shownAnswers,
  textOf,
} from './browser';

const HISTORIES = '1 2 3\n2 4 6\n';
const CITY = '111\n191\n111\n';
const DOCUMENT = 'a1b2\nthree7x\n';
const UNKNOWN = 'What is this?\nNo day has it.\n';

const shown = async () => [await answers(), await box().inputValue(), await textOf('#heading')];
const OF_HANDS = [['201', '201'], HANDS, 'Day 7: Camel Cards'];
const solve = async (text) => (await paste(text), explained());

describe.each(DEVICES)('on %s', (_, device) => {
  beforeEach(() => open(device));

  it('keeps day 7 its own text through a reload, a paste of day 9, and Back', async () => {
    await solve(HANDS);
    await page.reload();
    await solve(HISTORIES);
    expect(await shown()).toEqual([['12', '0'], HISTORIES, 'Day 9: Mirage Maintenance']);
    await page.goBack();
    expect([page.url(), ...(await shown())]).toEqual([`${address}#day7`, ...OF_HANDS]);
    await page.goForward();
    expect(await answers()).toEqual(['12', '0']);
  });

  it("does not join day 1's input to day 17's", async () => {
    await solve(CITY);
    await pick(1);
    expect(await box().inputValue()).toBe(sample(1));
    await solve(DOCUMENT);
    expect(await shown()).toEqual([['89', '49'], DOCUMENT, 'Day 1: Trebuchet?!']);
    await pick(17);
    expect(await box().inputValue()).toBe(CITY);
  });

  it('keeps an input through the sample, a generated one, a second paste, Undo and a reload', async () => {
    await solve(HANDS);
    await openListed('Sample');
    await page.reload();
    expect((await shown())[1]).toBe(sample(7));
    await generate();
    await solve('AAAAA 5\n23456 1\n');
    await page.keyboard.press('ControlOrMeta+Z');
    await page.reload();
    expect([await answers(), await listed()]).toEqual([
      ['11', '11'],
      ['Sample', 'Pasted', 'Generated, seed 1', 'Pasted'],
    ]);
    await page.locator('#inputs button').nth(1).click();
    expect(await shown()).toEqual(OF_HANDS);
  });

  it('keeps unknown text when a day is picked, and solves it as a day only when told', async () => {
    await solve(HANDS);
    await paste(UNKNOWN);
    await page.getByText('choose its day below').waitFor();
    await pick(7);
    expect(await shown()).toEqual(OF_HANDS);
    await page.locator('#inputs button', { hasText: 'no day yet' }).click();
    await page.getByLabel('The day to solve it as').selectOption('9');
    await button('Solve it as this day').click();
    await page.getByText('Line 1, column 1: expected').waitFor();
    expect([page.url(), await box().inputValue()]).toEqual([`${address}#day9`, UNKNOWN]);
  });

  it("gives an input that is pasted after the example the puzzle's own parameters", async () => {
    const hail = aoc('generate', '24', '--seed', '5', '--scale', '0.1');
    await paste(hail);
    const right = await answers();
    await solve(sample(24));
    await button("Use the example's values").click();
    await page.getByText("Not the puzzle's own values").waitFor();
    await paste(hail);
    expect([await answers(), await page.locator('.warning').count()]).toEqual([right, 0]);
    expect(right[0]).not.toBe('0');
    await page.goBack();
    await explained();
    expect(await page.locator('#params input[name=min]').inputValue()).toBe('7');
  });

  it('takes a few pasted characters as an edit, and one long line as an input', async () => {
    await solve('ab=1,cd=2,ef=3,gh=4,ij=5');
    await solve('a=1,b=2,c=3,d=4,e=5,f=6');
    await paste(',g-');
    expect([await box().inputValue(), await shownAnswers(), await listed()]).toEqual([
      'a=1,b=2,c=3,d=4,e=5,f=6,g-',
      [],
      ['Sample', 'Pasted', 'Pasted'],
    ]);
  });

  it('removes an input only by Delete, and asks first', async () => {
    await solve(HANDS);
    await box().press('ControlOrMeta+A');
    await box().press('Backspace');
    await openListed('Pasted');
    page.once('dialog', (dialog) => dialog.dismiss());
    await button('Delete').click();
    expect(await shown()).toEqual(OF_HANDS);
    page.once('dialog', (dialog) => dialog.accept());
    await button('Delete').click();
    await page.reload();
    expect([await listed(), await button('Delete').isEnabled()]).toEqual([['Sample'], false]);
  });
});

describe('on any screen', () => {
  beforeEach(() => open());

  it('lets lines be moved by cut and paste', async () => {
    await solve(`${HANDS}AAAAA 5\n`);
    await box().evaluate((one) => one.setSelectionRange(0, 18));
    for (const key of ['X', 'End', 'V']) await page.keyboard.press(`ControlOrMeta+${key}`);
    expect([await box().inputValue(), await listed()]).toEqual([`AAAAA 5\n${HANDS}`, ['Sample', 'Pasted']]);
  });

  it.each([
    ['all was cut, and the input opened again', ['A', 'X'], () => openListed('Pasted')],
    ['the cut was undone', ['X', 'Z'], () => undefined],
    ['it was put back already', ['X', 'V'], () => undefined],
  ])('does not join what was cut to an input that still has it: %s', async (_, keys, then) => {
    await solve(`${HANDS}AAAAA 5\n`);
    await box().evaluate((one) => one.setSelectionRange(0, 18));
    for (const key of keys) await page.keyboard.press(`ControlOrMeta+${key}`);
    await then();
    for (const key of ['End', 'V']) await box().press(`ControlOrMeta+${key}`);
    await explained();
    await page.locator('#inputs button').nth(1).click();
    expect([await box().inputValue(), await listed()]).toEqual([
      `${HANDS}AAAAA 5\n`,
      ['Sample', 'Pasted', 'Pasted'],
    ]);
  });

  it("does not let Undo carry one input's text into another", async () => {
    await solve(HISTORIES);
    await box().press('ControlOrMeta+A');
    await box().pressSequentially('1 2 8');
    await solve(HANDS);
    for (let times = 0; times < 3; times++) await box().press('ControlOrMeta+Z');
    expect(await shown()).toEqual(OF_HANDS);
  });

  it('edits a copy of the sample', async () => {
    await pick(11);
    await page.getByLabel('Width of an empty row').fill('');
    await page.keyboard.type('123');
    expect([await listed(), await page.getByLabel('Width of an empty row').inputValue()]).toEqual([
      ['Sample', 'Edited sample'],
      '123',
    ]);
  });

  it('follows an edit in another tab', async () => {
    await solve(HANDS);
    const other = await page.context().newPage();
    await other.goto(`${address}#day7`);
    await other.locator('#input').press('ControlOrMeta+End');
    await other.keyboard.type('AAAAA 5');
    await page.locator('#part1', { hasText: '216' }).waitFor();
    expect(await box().inputValue()).toBe(`${HANDS}AAAAA 5`);
  });

  it('opens what format 1 stored', async () => {
    const stored = JSON.parse(readFileSync(new URL('format-1.json', import.meta.url), 'utf8'));
    await page.evaluate((items) => Object.assign(localStorage, items), stored);
    await page.reload();
    expect(await box().inputValue()).toBe('no day has this?');
    await page.getByLabel('Hide the answers').uncheck();
    await pick(7);
    expect(await shown()).toEqual(OF_HANDS);
    await pick(11);
    expect([await answers(), await box().inputValue()]).toEqual([['24', '32'], GALAXIES]);
  });

  it('says that the storage is full, and saves the input once there is room', async () => {
    await solve(HISTORIES.repeat(20));
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler${size}`, 'x'.repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await solve(HANDS);
    expect(await textOf('.warning')).toContain('storage is full or switched off. 1 input is not saved');
    await pick(9);
    page.once('dialog', (dialog) => dialog.accept());
    await button('Delete').click();
    await page.reload();
    await pick(7);
    expect([await shown(), await page.locator('.warning').count()]).toEqual([OF_HANDS, 0]);
  });

  it('recognises a wide grid that starts blank, and an input with three damaged lines', async () => {
    await solve(['.'.repeat(7000), '12*3'.padStart(7000, '.')].join('\n'));
    expect([await textOf('#heading'), await answers()]).toEqual(['Day 3: Gear Ratios', ['15', '36']]);
    await paste(`${HANDS.repeat(2)}?\n`.repeat(3));
    await page.getByText('looks like an input of day 7, but for lines 5, 10, 15').waitFor();
  });
});
