import { sumOf, times, type Input } from '@aoc/core';
import { counted, defineExplainer, paintGrid, placed, recordLines, text, toned } from '@aoc/core/explain';
import type { Block, Cell, GridBlock, Span, Tone } from '@aoc/core/explain';
import day, {
  gearRatio,
  isPartNumber,
  isSymbol,
  numbersOf,
  numbersRound,
  starsOf,
  type Digits,
} from '../src/index';
import type { Schematic } from '../src/index';

/** Numbers that do not count are set in small digits, which shows without colour. */
const SMALL_DIGITS = '₀₁₂₃₄₅₆₇₈₉';
const GEAR_SIGN = '¤';

type Kind = GridBlock['legend'][number];

const EMPTY: Kind = { tone: 'muted', label: 'empty', symbols: '.' };
const PART_NUMBER: Kind = { tone: 'good', label: 'part number', symbols: '123' };
const LOOSE_NUMBER: Kind = { tone: 'bad', label: 'number that touches no symbol', symbols: '₁₂₃' };
const SYMBOL: Kind = { tone: 'second', label: 'symbol', symbols: '*#$' };
const GEAR: Kind = { tone: 'main', label: 'gear', symbols: GEAR_SIGN };
const ON_GEAR: Kind = { ...PART_NUMBER, label: 'number that touches a gear' };
const OFF_GEAR: Kind = { ...LOOSE_NUMBER, label: 'number that touches no gear' };
const OTHER_SYMBOL: Kind = { ...SYMBOL, label: 'symbol that is no gear' };

const cellsOf = ({ first, last }: Digits): number[] => times(last - first + 1, (digit) => first + digit);

function valuesRound({ grid, valueAt }: Schematic, star: number): number[] {
  return numbersRound(grid, star).map(valueAt);
}

/** `kinds` has the cells of the numbers and gears. Any other symbol is of the kind `symbol`. */
function drawing(schematic: Schematic, input: Input, kinds: ReadonlyMap<number, Kind>, symbol: Kind): Block {
  const { grid, valueAt } = schematic;
  const kindOf = (cell: number): Kind => kinds.get(cell) ?? (isSymbol(grid.cells[cell]) ? symbol : EMPTY);
  const written = (cell: number): string => String.fromCharCode(input.bytes[grid.offset(cell)]);
  const drawn = (cell: number): string => {
    if (kindOf(cell) === GEAR) return GEAR_SIGN;
    return kindOf(cell).tone === 'bad' ? SMALL_DIGITS[Number(written(cell))] : written(cell);
  };
  const detail = (cell: number): string => {
    if (written(cell) === '*') return `touches ${valuesRound(schematic, cell).join(', ') || 'no number'}`;
    return /\d/.test(written(cell)) ? `a digit of ${valueAt(cell)}` : '';
  };
  const rows = times(grid.height, (y) => times(grid.width, (x) => grid.index(x, y)));
  const legend = [PART_NUMBER, LOOSE_NUMBER, ON_GEAR, OFF_GEAR, GEAR, symbol, EMPTY];
  return {
    ...paintGrid(grid.width, grid.height, (x, y) => [drawn(rows[y][x]), legend.indexOf(kindOf(rows[y][x]))]),
    legend,
    details: rows.map((row) => row.map(detail)),
  };
}

function partNumberBlocks(schematic: Schematic, input: Input): Block[] {
  const { grid, valueAt } = schematic;
  const kinds = new Map<number, Kind>();
  const rows = times(grid.height, () => ({ parts: [] as number[], loose: [] as number[] }));
  for (const number of numbersOf(grid)) {
    const isPart = isPartNumber(grid, number);
    for (const cell of cellsOf(number)) kinds.set(cell, isPart ? PART_NUMBER : LOOSE_NUMBER);
    rows[grid.y(number.first)][isPart ? 'parts' : 'loose'].push(number.first);
  }
  const listed = (cells: readonly number[], tone: Tone): Cell =>
    cells
      .flatMap((cell): Span[] => [
        { text: ' ', tone },
        { text: String(valueAt(cell)), tone, place: [grid.x(cell), grid.y(cell)] },
      ])
      .slice(1);
  return [
    drawing(schematic, input, kinds, SYMBOL),
    {
      kind: 'table',
      title: 'Row by row',
      columns: ['Part numbers', 'Touch no symbol', 'Sum'],
      rows: rows.map(({ parts, loose }) => [
        listed(parts, 'good'),
        listed(loose, 'bad'),
        String(sumOf(parts, valueAt)),
      ]),
      lines: recordLines(input),
      total: 'sum',
    },
  ];
}

function gearBlocks(schematic: Schematic, input: Input): Block[] {
  const { grid } = schematic;
  const stars = [...starsOf(grid)];
  const isGear = (star: number): boolean => numbersRound(grid, star).length === 2;
  const gears = stars.filter(isGear);
  const kinds = new Map(gears.map((gear) => [gear, GEAR]));
  const touched = new Set(gears.flatMap((gear) => numbersRound(grid, gear)));
  for (const cells of Array.from(numbersOf(grid), cellsOf)) {
    const kind = cells.some((cell) => touched.has(cell)) ? ON_GEAR : OFF_GEAR;
    for (const cell of cells) kinds.set(cell, kind);
  }
  const starRow = (star: number): Cell[] => {
    const values = valuesRound(schematic, star);
    const verdict = isGear(star)
      ? [toned('gear', 'good'), String(gearRatio(schematic, star))]
      : [toned(`no gear: ${counted(values.length, 'number')}`, 'muted'), ''];
    return [placed(grid.pointAt(star)), values.join(' '), ...verdict];
  };
  const lines = recordLines(input);
  return [
    drawing(schematic, input, kinds, OTHER_SYMBOL),
    {
      kind: 'table',
      title: 'Star by star',
      columns: ['Star', 'Touches', 'Verdict', 'Ratio'],
      rows: stars.map(starRow),
      lines: stars.map((star) => lines[grid.y(star)]),
      total: 'sum',
    },
  ];
}

function partNumberRemark({ grid, valueAt }: Schematic): string | undefined {
  const parts = [...numbersOf(grid)].filter((number) => isPartNumber(grid, number));
  const atEnd = parts.find(({ last }) => grid.x(last) === grid.width - 1);
  if (atEnd) return `the part number ${valueAt(atEnd.first)} ends where its row does`;
  if (parts.length === 0) return 'no number touches a symbol';
  if (parts.length > 4) return undefined;
  return `a symbol touches ${parts.map(({ first }) => valueAt(first)).join(' and ')}`;
}

function gearRemark(schematic: Schematic): string | undefined {
  const stars = [...starsOf(schematic.grid)];
  if (stars.length !== 1) return undefined;
  const values = valuesRound(schematic, stars[0]);
  return `the "*" touches ${values.join(' and ') || 'no number'}, so it is ${values.length === 2 ? 'a' : 'no'} gear`;
}

export default defineExplainer(day, {
  part1: ({ model, input }) => [
    text(
      'A part number touches a symbol, diagonals included. It counts once, however many symbols it touches.',
    ),
    ...partNumberBlocks(model, input),
  ],
  part2: ({ model, input }) => [
    text('A gear is a "*" that touches exactly two numbers, equal or not. Its ratio is their product.'),
    ...gearBlocks(model, input),
  ],
  remark: ({ model }, part) => (part === 1 ? partNumberRemark(model) : gearRemark(model)),
});
