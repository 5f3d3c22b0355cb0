import { Grid, groupBy, sumOf, type Input, type Point } from '@aoc/core';
import {
  counted,
  defineExplainer,
  paintGrid,
  placed,
  recordLines,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type GridBlock,
  type Paint,
  type Span,
  type Tone,
} from '@aoc/core/explain';
import day, {
  gearRatio,
  gearsOf,
  hasSymbol,
  isPartNumber,
  numbersRound,
  type Numeral,
  type Schematic,
} from '../src/index';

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

const starsOf = ({ rows }: Schematic): Point[] => Grid.of(rows).findAll('*');

function valuesRound(schematic: Schematic, star: Point): number[] {
  return numbersRound(schematic, star).map(({ value }) => value);
}

function drawing(
  schematic: Schematic,
  kindOfNumber: (number: Numeral) => Kind,
  kindOfSymbol: (at: Point) => Kind,
): Block {
  const { rows } = schematic;
  const legend = [PART_NUMBER, LOOSE_NUMBER, ON_GEAR, OFF_GEAR, GEAR, SYMBOL, OTHER_SYMBOL, EMPTY];
  function paint(x: number, y: number): Paint {
    const tile = rows[y][x];
    const number = numbersRound(schematic, { x, y }).find(
      (near) => near.y === y && near.x <= x && x < near.end,
    );
    if (number) {
      const kind = kindOfNumber(number);
      const digit = kind.tone === 'bad' ? SMALL_DIGITS[Number(tile)] : tile;
      return [digit, legend.indexOf(kind), `a digit of ${number.value}`];
    }
    const kind = hasSymbol(tile) ? kindOfSymbol({ x, y }) : EMPTY;
    const detail =
      tile === '*' ? `touches ${valuesRound(schematic, { x, y }).join(', ') || 'no number'}` : '';
    return [kind === GEAR ? GEAR_SIGN : tile, legend.indexOf(kind), detail];
  }
  return { ...paintGrid(rows[0].length, rows.length, paint), legend };
}

function numbersCell(numbers: readonly Numeral[], tone: Tone): Cell {
  return numbers
    .flatMap(({ x, y, value }): Span[] => [
      { text: ' ', tone },
      { text: String(value), tone, place: [x, y] },
    ])
    .slice(1);
}

function* rowByRow({ rows, numbers }: Schematic, partNumbers: ReadonlySet<Numeral>): Generator<Cell[]> {
  const byRow = groupBy(numbers, ({ y }) => y);
  for (const y of rows.keys()) {
    const inRow = byRow.get(y) ?? [];
    const parts = inRow.filter((number) => partNumbers.has(number));
    const loose = inRow.filter((number) => !partNumbers.has(number));
    yield [numbersCell(parts, 'good'), numbersCell(loose, 'bad'), String(sumOf(parts, ({ value }) => value))];
  }
}

function partNumberBlocks(schematic: Schematic, input: Input): Block[] {
  const partNumbers = new Set(schematic.numbers.filter((number) => isPartNumber(schematic, number)));
  const kindOfNumber = (number: Numeral): Kind => (partNumbers.has(number) ? PART_NUMBER : LOOSE_NUMBER);
  return [
    drawing(schematic, kindOfNumber, () => SYMBOL),
    {
      ...tabulate(rowByRow(schematic, partNumbers)),
      title: 'Row by row',
      columns: ['Part numbers', 'Touch no symbol', 'Sum'],
      lines: recordLines(input),
      total: 'sum',
    },
  ];
}

function* starByStar(schematic: Schematic, stars: readonly Point[]): Generator<Cell[]> {
  for (const star of stars) {
    const numbers = numbersRound(schematic, star);
    const verdict =
      numbers.length === 2
        ? [toned('gear', 'good'), String(gearRatio([numbers[0], numbers[1]]))]
        : [toned(`no gear: ${counted(numbers.length, 'number')}`, 'muted'), ''];
    yield [placed(star), numbers.map(({ value }) => value).join(' '), ...verdict];
  }
}

function gearBlocks(schematic: Schematic, input: Input): Block[] {
  const onGears = new Set([...gearsOf(schematic)].flat());
  const kindOfNumber = (number: Numeral): Kind => (onGears.has(number) ? ON_GEAR : OFF_GEAR);
  const kindOfSymbol = (at: Point): Kind =>
    schematic.rows[at.y][at.x] === '*' && numbersRound(schematic, at).length === 2 ? GEAR : OTHER_SYMBOL;
  const stars = starsOf(schematic);
  const lines = recordLines(input);
  return [
    drawing(schematic, kindOfNumber, kindOfSymbol),
    {
      ...tabulate(starByStar(schematic, stars)),
      title: 'Star by star',
      columns: ['Star', 'Touches', 'Verdict', 'Ratio'],
      lines: stars.map(({ y }) => lines[y]),
      total: 'sum',
    },
  ];
}

function partNumberRemark(schematic: Schematic): string | undefined {
  const parts = schematic.numbers.filter((number) => isPartNumber(schematic, number));
  const atEnd = parts.find(({ y, end }) => end === schematic.rows[y].length);
  if (atEnd) return `the part number ${atEnd.value} ends where its row does`;
  if (parts.length === 0) return 'no number touches a symbol';
  if (parts.length > 4) return undefined;
  return `a symbol touches ${parts.map(({ value }) => value).join(' and ')}`;
}

function gearRemark(schematic: Schematic): string | undefined {
  const stars = starsOf(schematic);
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
