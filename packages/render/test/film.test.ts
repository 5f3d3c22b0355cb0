import { stripVTControlCharacters } from 'node:util';
import { Grid, point, PointSet, show, times } from '@aoc/core';
import { filming, Recording } from '@aoc/core/film';
import { standalonePage } from '../src/index';
import { Player } from '../src/terminal/player';
import { explanationText } from '../src/terminal/text';

const SCREEN = { columns: 80, rows: 12, hasColour: false };

async function explanationOf(...tasks) {
  const recording = new Recording();
  for (const task of tasks) {
    await filming((change) => recording.add(change), task);
    recording.endPart();
  }
  const parts = tasks.map((_, index) => ({ part: index + 1, answer: '1', blocks: [] }));
  return recording.addedTo({ version: 1, year: 2024, day: 1, title: '', params: {}, parts });
}

/** A walker on the diagonal of a grid that is far larger than the screen. */
const walk = () => {
  const floor = Grid.from(200, 200, () => '.');
  for (let step = 0; step < 200; step++) show([floor, point(step, step)], step % 50 === 49 ? 'Rest' : 'walk');
};

function press(player, ...keys) {
  for (const key of keys) {
    player.press(key);
    player.screen(SCREEN);
  }
  return player.screen(SCREEN).map(stripVTControlCharacters).join('\n');
}
const frameAfter = (player, ...keys) => Number(/Frame (\d+)/.exec(press(player, ...keys))[1]);

describe('the player', () => {
  let explanation;
  beforeAll(async () => (explanation = await explanationOf(walk, () => show('the end'))));

  it('plays at once, pauses, changes its speed, stops at the end and starts again', () => {
    const player = new Player(explanation);
    const after = (ms, ...keys) => (press(player, ...keys), player.playback.pass(ms), frameAfter(player));
    const frames = [
      after(1000),
      after(1000, ' '),
      after(1000, 'ArrowUp', ' '),
      after(1000, '-', 'ArrowDown'),
      after(1e6),
      after(0, ' '),
    ];
    expect(frames).toEqual([11, 11, 31, 36, 200, 1]);
  });

  it('steps, leaps, goes to a frame and searches the captions both ways', () => {
    const player = new Player(explanation);
    const moves = [
      ['ArrowLeft'],
      ['ArrowRight'],
      ['PageDown'],
      ['End'],
      ['g', ...'778', 'Backspace', 'Enter'],
      ['/', ...'rest', 'Enter'],
      ['n'],
      ['N', 'N', 'N'],
      ['g', '5', 'Escape'],
      ['Home'],
    ];
    expect(moves.map((keys) => frameAfter(player, ...keys))).toEqual([
      1, 2, 102, 200, 77, 100, 150, 200, 200, 1,
    ]);
    expect(press(player, '/', ...'q!', 'Enter')).toContain('No caption has “q!”.');
    expect(press(player, 'g', 'x', 'Enter')).toContain('The frames are 1 to 200.');
    expect([press(player, 'Tab'), player.isOpen]).toEqual([expect.stringContaining('the end'), true]);
    expect((press(player, 'q'), player.isOpen)).toBe(false);
  });

  it('keeps the changes in view and marks them, until it is panned by hand', () => {
    const player = new Player(explanation);
    for (let step = 1; step < 200; step++) expect(press(player, 'ArrowRight')).toMatch(/^\.*o\.*$/m);
    expect(
      player
        .screen(SCREEN)
        .join('')
        .split('\x1b[7m')
        .slice(1)
        .map((rest) => rest[0]),
    ).toEqual(['.', 'o']);
    expect(press(player, 'k', 'k', 'k', 'ArrowLeft')).not.toMatch(/^\.*o\.*$/m);
    expect(press(player, 'f')).toMatch(/^\.*o\.*$/m);
  });

  it.each([
    [80, 24],
    [20, 5],
    [1, 1],
  ])('fits a screen of %i x %i', (columns, rows) => {
    const lines = new Player(explanation)
      .screen({ columns, rows, hasColour: true })
      .map(stripVTControlCharacters);
    expect([lines.length, lines.filter((line) => line.length > columns)]).toEqual([rows, []]);
  });
});

it('gives the mover, the boxes and the floor their own colours, and leaves the walls plain', async () => {
  const text = explanationText(await explanationOf(() => show(Grid.of('#[]@.'))), {
    ...SCREEN,
    hasColour: true,
  });
  expect(text).toContain('  #\x1b[36m[]\x1b[39m\x1b[1m\x1b[33m@\x1b[39m\x1b[22m\x1b[2m.\x1b[22m');
});

it('sets wide tiles and tables in columns, and names what changed', async () => {
  const explanation = await explanationOf(
    () => [5, 120].forEach((cost) => show(Grid.of([[0, cost]]))),
    () => [200, 7].forEach((hp) => show([{ name: 'elf', hp }])),
  );
  expect(explanationText(explanation, SCREEN)).toMatch(
    / {3}0 120\n {2}Changed: x 1, y 0\.[^]*index {2}name {2}hp\n {6}0 {2}elf {4}7\n {2}Changed: hp in row 0\./,
  );
});

it('does not say that nothing changed when a picture lost its edge, or that a frame past the end exists', async () => {
  const explanation = await explanationOf(() => ['###', '##'].forEach((row) => show(Grid.of(row))));
  expect(explanationText(explanation, { ...SCREEN, frames: [[9, 9]] })).toMatch(
    /Changed: the edges\.[^]*The frames are 1 to 2/,
  );
});

it('opens a run that broke off at its last frame, unless it was paused at another', async () => {
  const explanation = await explanationOf(() => [1, 2, 3].forEach((value) => show(value)));
  Object.assign(explanation.parts[0], { answer: null, reason: { message: 'oops' } });
  expect(
    [undefined, { film: 0, frame: 2 }].map((bookmark) => frameAfter(new Player(explanation, bookmark))),
  ).toEqual([3, 2]);
});

it('keeps a view that was moved by hand at its place, while a tower grows upwards', async () => {
  const tower = new PointSet();
  const player = new Player(
    await explanationOf(() => times(300, (height) => show(tower.add(point(0, -height))))),
  );
  const rowsAfter = (...keys) => /y (-\d+ to -\d+)/.exec(press(player, ...keys))[1];
  expect(rowsAfter('PageDown', 'j', 'j')).toBe(rowsAfter('PageDown'));
});

it('lets no caption, tile or name steer a terminal or a page', async () => {
  const nasty = '</script><img src=x>\x1b]0;x\x07';
  const explanation = await explanationOf(() => {
    show(nasty, nasty);
    show([{ [nasty]: nasty }]);
    show({ base: Grid.of([[nasty, '\x1b', '\n']]), [nasty]: point(0, 0) }, nasty);
  });
  const text = explanationText(explanation, { ...SCREEN, full: true, frames: [[1, 3]] });
  expect([text.includes('\x1b'), text.includes('\x07'), text.includes('<img src=x>')]).toEqual([
    false,
    false,
    true,
  ]);
  const page = standalonePage(explanation, '', { source: '', hash: '' });
  expect([page.includes('<img'), page.match(/<\/script>/g).length]).toEqual([false, 2]);
});
