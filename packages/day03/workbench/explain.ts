import { Byte } from '@aoc/core';
import { counted, defineExplainer, paintGrid, text, toned, type Block, type Cell } from '@aoc/core/explain';
import day, { isPartNumber, Neighbours } from './index';
import { valueOf, type Schematic } from './schematic';

/** Numbers that do not count are set in small digits, which shows without colour. */
const SMALL_DIGITS = '₀₁₂₃₄₅₆₇₈₉';
const GEAR_SIGN = '¤';
const [BLANK, COUNTED, UNCOUNTED, GEAR, OTHER_SYMBOL] = [0, 1, 2, 3, 4];

interface Star {
  readonly cell: number;
  readonly numbers: readonly number[];
}

const isGear = ({ numbers }: Star): boolean => numbers.length === 2;
const allNumbers = ({ count }: Schematic): number[] => Array.from({ length: count }, (_, number) => number);

function starsOf(schematic: Schematic): Star[] {
  const { cells } = schematic.grid;
  const neighbours = new Neighbours(schematic);
  const stars: Star[] = [];
  for (let cell = cells.indexOf(Byte.Star); cell >= 0; cell = cells.indexOf(Byte.Star, cell + 1)) {
    const found = neighbours.find(cell);
    stars.push({ cell, numbers: [...neighbours.numbers.subarray(0, found)] });
  }
  return stars;
}

function drawing(
  schematic: Schematic,
  bytes: Uint8Array,
  counts: (number: number) => boolean,
  [countedLabel, uncountedLabel]: readonly [string, string],
): Block {
  const { grid, starts, ends } = schematic;
  const entries = new Uint8Array(grid.cells.length);
  for (const number of allNumbers(schematic))
    entries.fill(counts(number) ? COUNTED : UNCOUNTED, starts[number], ends[number]);
  for (const { cell } of starsOf(schematic).filter(isGear)) entries[cell] = GEAR;
  return {
    ...paintGrid(grid.width, grid.height, (x, y) => {
      const cell = grid.index(x, y);
      const character = String.fromCharCode(bytes[grid.offset(cell)]);
      if (entries[cell] === COUNTED) return [character, COUNTED];
      if (entries[cell] === UNCOUNTED) return [SMALL_DIGITS[Number(character)], UNCOUNTED];
      if (entries[cell] === GEAR) return [GEAR_SIGN, GEAR];
      return [character, character === '.' ? BLANK : OTHER_SYMBOL];
    }),
    legend: [
      { tone: 'muted', label: '', symbols: '.' },
      { tone: 'good', label: countedLabel, symbols: '123' },
      { tone: 'bad', label: uncountedLabel, symbols: '₁₂₃' },
      { tone: 'main', label: 'gear', symbols: GEAR_SIGN },
      { tone: 'second', label: 'other symbol', symbols: '*#$' },
    ],
  };
}

function rowTable(schematic: Schematic): Block {
  const { grid, starts } = schematic;
  const rows = Array.from({ length: grid.height }, () => ({ parts: [] as number[], loose: [] as number[] }));
  for (const number of allNumbers(schematic)) {
    const { parts, loose } = rows[grid.y(starts[number])];
    (isPartNumber(schematic, number) ? parts : loose).push(valueOf(schematic, number));
  }
  return {
    kind: 'table',
    columns: ['Row', 'Part numbers', 'Loose', 'Sum'],
    rows: rows.map(({ parts, loose }, y) => [
      String(y + 1),
      toned(parts.join(' '), 'good'),
      toned(loose.join(' '), 'bad'),
      String(parts.reduce((sum, value) => sum + BigInt(value), 0n)),
    ]),
    total: 'sum',
  };
}

function starRow(schematic: Schematic, star: Star): Cell[] {
  const values = star.numbers.map((number) => BigInt(valueOf(schematic, number)));
  return [
    String(schematic.grid.y(star.cell) + 1),
    String(schematic.grid.x(star.cell) + 1),
    values.join(' '),
    isGear(star) ? toned('gear', 'good') : toned(counted(values.length, 'number'), 'muted'),
    isGear(star) ? String(values[0] * values[1]) : '',
  ];
}

function partNumberRemark(schematic: Schematic): string | undefined {
  const { grid, ends } = schematic;
  const parts = allNumbers(schematic).filter((number) => isPartNumber(schematic, number));
  const atEnd = parts.find((number) => grid.x(ends[number] - 1) === grid.width - 1);
  if (atEnd !== undefined) return `the part number ${valueOf(schematic, atEnd)} ends where its row does`;
  if (parts.length === 0) return 'no number touches a symbol';
  return parts.length <= 4
    ? `a symbol touches ${parts.map((number) => valueOf(schematic, number)).join(' and ')}`
    : undefined;
}

function gearRemark(schematic: Schematic): string | undefined {
  const stars = starsOf(schematic);
  if (stars.length !== 1) return undefined;
  const values = stars[0].numbers.map((number) => valueOf(schematic, number));
  return `the "*" touches ${values.join(' and ') || 'no number'}, so it is ${isGear(stars[0]) ? 'a' : 'no'} gear`;
}

export default defineExplainer(day, {
  part1: ({ model, input }) => [
    text('A part number touches a symbol, diagonals included, and counts once. The other numbers are loose.'),
    drawing(model, input.bytes, (number) => isPartNumber(model, number), ['part number', 'loose number']),
    rowTable(model),
  ],
  part2({ model, input }) {
    const stars = starsOf(model);
    const onGears = new Set(stars.filter(isGear).flatMap(({ numbers }) => numbers));
    return [
      text('A gear is a "*" that touches exactly two numbers, equal or not. Its ratio is their product.'),
      drawing(model, input.bytes, (number) => onGears.has(number), ['on a gear', 'on no gear']),
      {
        kind: 'table',
        columns: ['Row', 'Column', 'Touches', 'Verdict', 'Ratio'],
        rows: stars.map((star) => starRow(model, star)),
        total: 'sum',
      },
    ];
  },
  remark: ({ model }, part) => (part === 1 ? partNumberRemark(model) : gearRemark(model)),
});
