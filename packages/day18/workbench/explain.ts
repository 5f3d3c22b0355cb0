import { count, OFFSETS, windows } from '@aoc/core';
import { counted, defineExplainer, method, text, type Block } from '@aoc/core/explain';
import day, { survey } from '../src/index';
import { asWritten, decode, LETTERS, type Move } from '../src/plan';
import { colourOf } from './colour';
import { boxAround, walk, type Corner } from './corners';
import { cells, map } from './drawings';

interface PickTerms {
  readonly area: bigint;
  readonly isClockwise: boolean;
  readonly perimeter: bigint;
  readonly inside: bigint;
}

function pickTerms(moves: readonly Move[]): PickTerms {
  const surveyed = survey(moves, asWritten);
  const [signed, perimeter] = [BigInt(surveyed.area), BigInt(surveyed.perimeter)];
  const area = signed < 0n ? -signed : signed;
  return { area, isClockwise: signed >= 0n, perimeter, inside: area - perimeter / 2n + 1n };
}

function shoelaceTable(moves: readonly Move[], path: readonly Corner[], isDecoded: boolean): Block {
  const walked = moves.slice(0, path.length - 1);
  let area = 0n;
  return {
    kind: 'table',
    title:
      'Where each move ends, and what it adds to the area: x times its change in y (the shoelace formula)',
    columns: [...(isDecoded ? ['Colour'] : []), 'Move', 'x', 'y', 'x · dy', 'Area so far'],
    rows: walked.map(({ direction, length }, move) => {
      const [x, y] = path[move + 1];
      const term = x * (y - path[move][1]);
      area += term;
      return [
        ...(isDecoded ? [colourOf(direction, length)] : []),
        `${LETTERS[direction]} ${length}`,
        ...[x, y, OFFSETS[direction].y === 0 ? '' : term, area].map(String),
      ];
    }),
    lines: walked.map(({ line }) => line),
  };
}

function pick(moves: readonly Move[]): Block[] {
  const { area, isClockwise, perimeter, inside } = pickTerms(moves);
  return [
    text(
      `That area ends at the middle of the trench. By Pick's theorem, ${area} - ${perimeter} / 2 + 1 = ` +
        `${counted(inside, 'cell lies', 'cells lie')} inside, and the trench adds its own ${perimeter}. In all:`,
    ),
    {
      kind: 'table',
      columns: ['Term', 'From', 'Cells'],
      rows: [
        [
          'area',
          isClockwise ? 'the shoelace sum' : `the shoelace sum, -${area}, without its sign`,
          String(area),
        ],
        ['perimeter / 2', `the outer half of ${perimeter} trench cells`, String(perimeter / 2n)],
        ['1', 'the corners: (outward - inward) / 4', '1'],
      ],
      total: 'sum',
    },
  ];
}

function working(moves: readonly Move[], isDecoded: boolean, isLagoon: boolean): Block[] {
  const path = walk(moves);
  const reading = text(
    (isDecoded ? 'Each colour is five hex digits of length and a direction (0 R, 1 D, 2 L, 3 U). ' : '') +
      'The trench starts at 0, 0, with x to the right and y downwards.',
  );
  if (path.length === 1) return [reading];
  const [drawn, shoelace] = [map(moves, path, isLagoon), shoelaceTable(moves, path, isDecoded)];
  if (!isLagoon) return [reading, drawn, shoelace];
  return [
    reading,
    method(true, 'The trench closes and never meets itself, so its corners alone give the count.'),
    drawn,
    ...cells(moves, path),
    shoelace,
    ...pick(moves),
  ];
}

/** What sets a trench apart from a small clockwise rectangle dug from its top left. */
function traps(moves: readonly Move[], part: 1 | 2): string[] {
  const { area, isClockwise } = pickTerms(moves);
  const path = walk(moves);
  const { left, top } = boxAround(path);
  const long = moves.find(({ length }) => length >= 10)?.length;
  const crossings = (level: bigint): number =>
    count(windows(path, 2), ([[, fromY], [, toY]]) => fromY > level !== toY > level);
  return [
    !isClockwise && 'runs anticlockwise',
    part === 1 && long !== undefined && `has a move of length ${long}`,
    left < 0 && 'goes left of its start',
    top < 0 && 'goes above its start',
    path.length <= 50 &&
      path.some(([, y]) => crossings(y) > 2) &&
      'has a row that leaves the lagoon and comes back',
    area >= 2n ** 31n && 'encloses an area too large for a signed 32-bit integer',
  ].filter((trap) => trap !== false);
}

export default defineExplainer(day, {
  part1: ({ model, answer }) => working(model, false, answer !== null),
  part2: ({ model, answer }) => working(model.map(decode), true, answer !== null),
  remark({ model, answer }, part) {
    if (answer === null) return undefined;
    const moves = part === 1 ? model : model.map(decode);
    const { perimeter, inside } = pickTerms(moves);
    const found = traps(moves, part);
    return found.length > 0
      ? `the trench ${found.join(' and ')}`
      : `the trench has ${perimeter} cells, with ${inside} more inside it`;
  },
});
