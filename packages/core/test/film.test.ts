import fc from 'fast-check';
import { filming, Projector, readTile, Recording } from '../src/film';
import { chunks, defineDay, Grid, point, PointSet, show, ValueMap } from '../src/index';
import { runDay } from '../src/day/run';
import { bareExplanation } from '../src/workbench/explanation';

const NO_ANSWERS = bareExplanation(
  { day: 1, title: '' },
  { result: { year: 2024, day: 1, ms: { parse: 0 } } },
);

/** By way of JSON, as frames travel to the command and into a page. */
async function filmOf(task) {
  const recording = new Recording();
  await filming((change) => recording.add(JSON.parse(JSON.stringify(change))), task);
  return new Projector(recording.addedTo(NO_ANSWERS, 'ended').parts[0].blocks[0]);
}

const cellsOf = ({ tiles, shape }) =>
  chunks(
    tiles.map((tile) => readTile(tile).text || (shape.look === 'points' ? '.' : '')),
    shape.width,
  );
const textOf = (frame) =>
  cellsOf(frame)
    .map((row) => row.join(''))
    .join('\n');
const shown = async (...args) => (await filmOf(() => show(...args))).frameAt(0);

const gridRows = (tiles) =>
  fc.nat(3).chain((width) =>
    fc.array(fc.array(fc.constantFrom(...tiles), { minLength: width + 1, maxLength: width + 1 }), {
      minLength: 1,
      maxLength: 4,
    }),
  );
const near = fc.integer({ min: -30, max: 30 });
/** A value, and its text as found without any film. */
const values = fc.oneof(
  gridRows('.#@').map((rows) => [Grid.of(rows), rows.map((row) => row.join('')).join('\n')]),
  gridRows([0, 7, 1234]).map((rows) => [rows, rows.map((row) => row.join('')).join('\n')]),
  fc.array(fc.tuple(near, near), { minLength: 1 }).map((pairs) => {
    const points = new PointSet(pairs.map(([x, y]) => point(x, y)));
    return [points, String(points)];
  }),
  fc
    .array(fc.stringMatching(/^[a-z<&"█ ]{1,40}$/), { minLength: 1 })
    .map((lines) => [lines.join('\n'), lines.join('\n')]),
  fc
    .array(fc.nat(3), { minLength: 1 })
    .map((all) => [
      all.map((hp) => ({ hp })),
      ['indexhp', ...all.map((hp, index) => `${index}${hp}`)].join('\n'),
    ]),
);

it('gives any frame, in any order, as it was shown', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(values, { minLength: 1, maxLength: 30 }),
      fc.array(fc.nat()),
      async (frames, picks) => {
        const film = await filmOf(() => frames.forEach(([value], index) => show(value, index)));
        for (const index of [...picks.map((pick) => pick % frames.length), ...frames.keys()])
          expect([textOf(film.frameAt(index)), film.frameAt(index).caption]).toEqual([
            frames[index][1],
            String(index),
          ]);
      },
    ),
  );
});

it('finds frames between its checkpoints, in a long film of one grid that is changed in place', async () => {
  const grid = Grid.from(60, 60, () => '.');
  const moveOf = (step) => [point((step * 7) % 60, (step * 13) % 59), 'abc'[step % 3]];
  const film = await filmOf(() => {
    for (let step = 0; step < 6000; step++) show((grid.set(...moveOf(step)), grid));
  });
  for (const index of [5999, 0, 3000, 2999, 3001, 17, 5998, 4242, 1]) {
    const expected = Grid.from(60, 60, () => '.');
    for (let step = 0; step <= index; step++) expected.set(...moveOf(step));
    expect(textOf(film.frameAt(index))).toBe(String(expected));
  }
});

it('tells just the tiles that changed, also where the points have moved the edges', async () => {
  const film = await filmOf(() => {
    show(new PointSet([point(0, 0), point(1, 1)]));
    show(new PointSet([point(-1, 0), point(1, 1)]));
  });
  expect([film.changedAt(0), film.changedAt(1), film.frameAt(1).shape.left]).toEqual([[], [0, 1], -1]);
});

it.each([
  [50_000, 1],
  [50_001, 2],
  [100_002, 4],
])('keeps of %i frames one in every %i, and the last', async (count, every) => {
  const film = await filmOf(() => {
    for (let number = 1; number <= count; number++) show(`${number}`, number);
  });
  const numbers = Array.from({ length: film.length }, (_, index) => film.numberOf(index));
  const evenly = Array.from({ length: Math.ceil(count / every) }, (_, index) => 1 + index * every);
  expect(numbers).toEqual([...new Set([...evenly, count])]);
  expect(
    numbers.filter(
      (number, index) => textOf(film.frameAt(index)) !== String(number) || film.indexOf(number) !== index,
    ),
  ).toEqual([]);
});

it('thins a short film too, if its frames are very large', async () => {
  const rowsOf = (frame) => Array.from({ length: 5000 }, (_, row) => [`${frame} ${row}`.padEnd(200, '.')]);
  const film = await filmOf(() => {
    for (let frame = 1; frame <= 50; frame++) show(rowsOf(frame));
  });
  expect([film.film.every, film.length, cellsOf(film.frameAt(3))]).toEqual([2, 26, rowsOf(7)]);
});

describe('what can be shown', () => {
  const maze = Grid.of('#..\n.#.');
  const path = [point(1, 0), point(2, 0), point(2, 1)];
  const plain = maze.rows().map((row) => [...row]);

  it.each([
    ['a record of pictures', { maze, path: new PointSet(path), me: path[2] }, '#oo\n.#@'],
    ['a list of pictures', [maze, path], '#oo\n.#o'],
    ['a text and points', [String(maze), path], '#oo\n.#o'],
    ['a grid over a grid', [maze, Grid.of('..>\n. v')], '#.>\n.#v'],
    ['a path that is still empty', { maze, path: [] }, '#..\n.#.'],
    ['a point outside the grid', [maze, point(3, 1)], '#..\n.#.o'],
    [
      'a map of points',
      new ValueMap([
        [point(5, 5), 'a'],
        [point(6, 6), 'b'],
      ]),
      'a.\n.b',
    ],
    ['truth values', maze.map((tile) => tile === '.'), '.##\n#.#'],
    ['Windows line ends', 'ab\r\nc\r\n', 'ab\nc'],
    ['a number', 5n, '5'],
    ['a text in terminal colours', '\x1b[31mab\x1b[0m', 'ab'],
    [
      'no list of pairs or words over a maze',
      {
        maze,
        path: [
          [1, 1],
          [2, 1],
        ],
        keys: ['ab', 'cd'],
      },
      '#..\n.#.',
    ],
    ['a maze beside x and y', { maze, x: 1, y: 1 }, '#..\n.#.'],
    ['plain arrays beside a score', { plain, score: 3, path: [] }, '#..\n.#.'],
    ['plain arrays over each other', [plain, plain.map((row) => row.map((_, x) => x === 2))], '#.#\n.##'],
    ['a rope', { tail: [point(0, 0), point(1, 0)], head: point(2, 1) }, '##.\n..o'],
    ['stacks that count from 1', Object.assign([], { 1: ['a'], 2: ['b', 'c'] }), '\na\nbc'],
    ['a path with holes', [maze, Object.assign([], { 3: point(1, 0) })], '#o.\n.#.'],
    [
      'distances over a maze, where they are known',
      [maze, maze.map((_, { x }) => (x < 2 ? Infinity : 4))],
      '#.4\n.#4',
    ],
  ])('draws %s', async (_, value, text) => expect(textOf(await shown(value))).toBe(text));

  it('tells what lies under a layer, and puts what is no picture into the caption', async () => {
    const { tiles, caption } = await shown({ maze, path, me: path[2], keys: new Set('ab') }, 'step 3');
    expect([readTile(tiles[5]), caption]).toMatchObject([
      { label: 'me', detail: 'over path, over “.”' },
      'step 3, keys: [a, b]',
    ]);
  });

  it.each([
    [
      [
        { at: point(1, 2), hp: 3n },
        { name: 'b', hp: undefined },
      ],
      ['index|at|hp|name', '0|{ x: 1, y: 2 }|3|', '1||undefined|b'],
    ],
    [{ a: 1, b: [2] }, ['index|a|b', '0|1|[2]']],
    [new Map([['k', 1]]), ['key|value', 'k|1']],
    [[point(1, 2)], ['index|x|y', '0|1|2']],
    [new PointSet([point(1, 2, 3)]), ['index|x|y|z', '0|1|2|3']],
  ])('makes a table of %p', async (value, rows) => {
    expect(cellsOf(await shown(value)).map((row) => row.join('|'))).toEqual(rows);
  });

  it('shrinks points that lie far apart, and keeps each in its own tile of the smaller picture', async () => {
    const points = [point(-50_000, -50_000), point(0, 1), point(49_999, 70)];
    const frame = await shown(new PointSet(points));
    const { left, top, scale } = frame.shape;
    const drawn = Grid.of(textOf(frame))
      .findAll('#')
      .map(({ x, y }) => point(x + left, y + top));
    expect([scale, drawn]).toEqual([
      2048,
      points.map(({ x, y }) => point(Math.floor(x / 2048), Math.floor(y / 2048))),
    ]);
  });

  it('keeps a rare tile in a grid that is shrunk', async () => {
    const grid = Grid.from(501, 501, ({ x, y }) => (x === 3 && y === 1 ? '@' : '#'));
    expect(textOf(await shown(grid)).slice(0, 3)).toBe('#@#');
  });

  it('cuts a long caption between characters', async () => {
    expect((await shown(1, `${'x'.repeat(199)}😀`)).caption).toBe(`${'x'.repeat(199)}…`);
  });

  it('takes a value that holds itself, and does not use up an iterator', async () => {
    const moves = [1, 2].values();
    const state = { moves };
    await shown(Object.assign(state, { state }), moves);
    await shown(moves);
    expect([...moves]).toEqual([1, 2]);
  });
});

it('does not even look at the value when nobody watches, also after a run that threw', async () => {
  await expect(
    filming(
      () => undefined,
      () => Promise.reject(new Error('x')),
    ),
  ).rejects.toThrow('x');
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const day = defineDay({ day: 1, part1: () => (show(proxy, proxy), 7) });
  expect(runDay(day, 'x').part1).toBe('7');
});
