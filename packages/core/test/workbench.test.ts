import { defineDay, Input, ints, sum } from '../src/index';
import { paintGrid, tabulate } from '../src/workbench/explain';
import {
  clearCells,
  defineShrinker,
  repaired,
  smallerValues,
  squareGrids,
  stretches,
} from '../src/workbench/shrink';
import { glanceAt, isGridOf } from '../src/workbench/usual';

it.each([
  [200, 50],
  [3500, 1],
  [9000, 3],
])('glances at the tiles of a grid %i wide, below %i blank rows', (width, blank) => {
  const rows = [...Array(blank).fill(''), '#7', '*.'].map((row) => row.padStart(width, '.'));
  const glance = glanceAt(new Input(rows.join('\n')));
  expect([glance.firstLine, glance.lines.map((line) => line.slice(-3))]).toEqual([blank + 1, ['.#7', '.*.']]);
  expect(isGridOf(glance, /./)).toBe(true);
});

it('proposes bold shrinking steps first', () => {
  expect([...stretches(3)]).toEqual([
    [0, 2],
    [2, 3],
    [0, 1],
    [1, 2],
    [2, 3],
  ]);
  expect(smallerValues(-20n)).toEqual([0n, -1n, -2n, -10n, -19n]);
  expect([...clearCells('.', 'S')(['#S', '.#'])]).toEqual([
    ['.S', '.#'],
    ['#S', '..'],
  ]);
});

it("hands a shrinker's functions the model of the lines that they are given", () => {
  const shrinker = defineShrinker(defineDay({ day: 1, parse: ints, part1: sum }), {
    isTypical: (_, numbers) => sum(numbers) < 10,
    moves: [
      repaired(
        (_, numbers) => [[String(sum(numbers))]],
        (lines) => [...lines, '0'],
      ),
    ],
    size: { usual: '', of: (_, numbers) => `${numbers.length} numbers` },
    summary: (_, numbers) => numbers.join('+'),
    experiments: (_failing, _passing, failing, passing) => [{ cause: `${failing} / ${passing}` }],
  });
  const lines = ['1 2', '3'];
  expect([shrinker.isTypical(lines), shrinker.isTypical(['10'])]).toEqual([true, false]);
  expect([...shrinker.moves[0](lines)]).toEqual([['6', '0']]);
  expect([shrinker.size.of(lines), shrinker.summary(lines)]).toEqual(['3 numbers', '1+2+3']);
  expect([['4'], undefined].map((passing) => shrinker.experiments(lines, passing)[0].cause)).toEqual([
    '1,2,3 / 4',
    '1,2,3 / undefined',
  ]);
});

it('counts a grid as typical if it is a square of the right tiles', () => {
  const { isTypical } = squareGrids(9, '.#');
  expect([['.#', '##'], ['.#', '#x'], ['.#'], ['.']].map(isTypical)).toEqual([true, false, false, false]);
});

it.each([
  [500, 500, [500, 500], undefined],
  [3, 80_000, [3, 80_000], undefined],
  [1e15, 1e15, [500, 500], [1e15, 1e15]],
  [1e6, 2, [125_000, 2], [1e6, 2]],
  [2, 1e6, [2, 125_000], [2, 1e6]],
])('paints at most 250,000 tiles of a grid of %d x %d', (width, height, painted, whole) => {
  const { rows, cutFrom, details } = paintGrid(width, height, () => ['.', 0]);
  expect([[rows[0].length, rows.length], cutFrom, details]).toEqual([painted, whole, undefined]);
});

it('cuts an endless table, sooner if its rows are long', () => {
  function* endless(cell) {
    for (;;) yield [cell];
  }
  const sizeOf = ({ rows, isCut }) => [rows.length, isCut];
  expect([endless(''), endless('x'.repeat(1e6)), [['a'], ['b']]].map(tabulate).map(sizeOf)).toEqual([
    [100_000, true],
    [5, true],
    [2, undefined],
  ]);
});
