import {
  address,
  answers,
  box,
  button,
  DEVICES,
  explained,
  GALAXIES,
  generate,
  HANDS,
  open,
  page,
  paste,
  pick,
  requests,
  sample,
  shownAnswers,
  textOf,
} from './browser';

describe.each(DEVICES)('on %s', (_, device) => {
  beforeEach(() => open(device));

  it('recognises a pasted input, brings its answers into view, and sends it nowhere', async () => {
    await paste(HANDS);
    expect([await answers(), await textOf('#heading')]).toEqual([['201', '201'], 'Day 7: Camel Cards']);
    expect((await page.locator('#part2').boundingBox()).y).toBeLessThan(device.viewport.height - 20);
    for (const request of requests)
      expect([request.method(), request.url().replace(/assets\/[\w.-]+$/, '')]).toEqual(['GET', address]);
  });

  it("labels parameters in words, and offers the example's", async () => {
    await paste(GALAXIES);
    await explained();
    await page.getByLabel('Width of an empty row').click({ clickCount: 3 });
    await page.keyboard.type('3\n');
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
    // A row of 60 flip-flops sends rx a low pulse at press 2^60, so part 2 cannot end before it is stopped.
    const row = Array.from({ length: 60 }, (_, bit) => `%f${bit} -> ${bit < 59 ? `f${bit + 1}` : 'rx'}`);
    await paste(['broadcaster -> f0', ...row].join('\n'));
    await page.getByLabel(/^Steps a part may take/).fill('9'.repeat(14));
    await page.keyboard.press('Enter');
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
    expect([
      await verdictOn('300'),
      await verdictOn('20'),
      await page.locator('#outcome').innerText(),
    ]).toEqual(['too high', 'too low', expect.not.stringContaining('201')]);
    expect([await verdictOn('1,000'), await verdictOn('201')]).toEqual(['too high', 'right']);
  });

  it("scrolls to an error's caret in both directions, and shows markup in it as text", async () => {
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

  it("solves and explains every day's sample and a generated input, within the width", async () => {
    for (let day = 1; day <= 25; day++) {
      const { part1, part2 } = JSON.parse(sample(day, 'json'));
      await pick(day);
      expect(await answers()).toEqual(day === 25 ? [part1] : [part1, part2]);
      expect(
        (await page.locator('#help details div').allTextContents()).map((text) => text.length > 20),
      ).toEqual([true, true]);
      await generate();
      for (const answer of await answers()) expect(answer).toMatch(/^-?\d+$/);
      expect([day, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
        day,
        device.viewport.width,
      ]);
    }
  }, 300_000);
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

it('hides the answers and the mistakes in every tab', async () => {
  await open();
  await pick(7);
  const other = await page.context().newPage();
  await other.goto(address);
  await other.getByLabel('Hide the answers').click();
  await page.getByLabel('Your answer to part 1').waitFor();
  expect([await shownAnswers(), await page.locator('summary:visible, figure:visible').count()]).toEqual([
    [],
    0,
  ]);
  await other.getByLabel('Hide the answers').click();
  await page.getByText('Mistakes that pass the example').waitFor();
});

it('keeps a half-typed guess, and the place in it, when part 2 arrives', async () => {
  await open();
  await page.getByLabel('Hide the answers').click();
  // The worker's reports after part 1 wait until the test lets them through.
  await page.evaluate(() => {
    const { addEventListener } = Worker.prototype;
    const released = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.addEventListener = function (type, listener) {
      addEventListener.call(this, type, async (event) => {
        if (event.data.result?.part2 || event.data.kind === 'working') await released;
        listener(event);
      });
    };
  });
  await paste(HANDS);
  await page.getByLabel('Your answer to part 1').click();
  await page.keyboard.type('20');
  expect(await page.getByLabel('Your answer to part 2').isVisible()).toBe(false);
  await page.evaluate(() => window.release());
  await explained();
  await page.keyboard.type('1\n');
  expect(await textOf('#verdict1')).toBe('right');
});
