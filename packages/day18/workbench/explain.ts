import type { Input } from '@aoc/core';
import { counted, defineExplainer, method, text, type Block } from '@aoc/core/explain';
import { boxAround, walk, type Corner } from './corners';
import { cells, map } from './drawings';
import day, { survey } from './index';
import { colourOf, DIRECTIONS, type Moves } from './plan';

interface PickTerms {
  readonly area: bigint;
  readonly isClockwise: boolean;
  readonly trench: bigint;
  readonly inside: bigint;
}

function pickTerms(moves: Moves): PickTerms {
  const surveyed = survey(moves);
  const [signed, trench] = [BigInt(surveyed.area), BigInt(surveyed.perimeter)];
  const area = signed < 0n ? -signed : signed;
  return { area, isClockwise: signed >= 0n, trench, inside: area - trench / 2n + 1n };
}

function shoelaceTable(moves: Moves, path: readonly Corner[], isDecoded: boolean, input: Input): Block {
  // `lineOf` counts from the top of the file each time, which is too slow for every move.
  const lineNumbers = input.records.map(({ line }) => line);
  let area = 0n;
  return {
    kind: 'table',
    title: 'Shoelace: where each move ends, and what it adds to the area',
    columns: ['Line', ...(isDecoded ? ['Colour'] : []), 'Move', 'x', 'y', 'x · dy', 'Area so far'],
    rows: path.slice(1).map(([x, y], move) => {
      const [direction, length] = [moves.directions[move], moves.lengths[move]];
      const term = x * (y - path[move][1]);
      area += term;
      return [
        String(lineNumbers[move]),
        ...(isDecoded ? [colourOf(direction, length)] : []),
        `${DIRECTIONS[direction]} ${length}`,
        ...[x, y, direction & 1 ? term : '', area].map(String),
      ];
    }),
  };
}

function pick(moves: Moves): Block[] {
  const { area, isClockwise, trench, inside } = pickTerms(moves);
  return [
    text(
      `That area ends at the middle of the trench. By Pick's theorem, ${area} - ${trench} / 2 + 1 = ` +
        `${counted(inside, 'cell lies', 'cells lie')} inside, and the trench adds its own ${trench}. In all:`,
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
        ['perimeter / 2', `the outer half of ${trench} trench cells`, String(trench / 2n)],
        ['1', 'the corners: (outward - inward) / 4', '1'],
      ],
      total: 'sum',
    },
  ];
}

function working(moves: Moves, isDecoded: boolean, isLagoon: boolean, input: Input): Block[] {
  const path = walk(moves);
  const reading = text(
    (isDecoded ? 'Each colour is five hex digits of length and a direction (0 R, 1 D, 2 L, 3 U). ' : '') +
      'The trench starts at 0, 0, with x to the right and y downwards.',
  );
  if (path.length === 1) return [reading];
  const [drawn, shoelace] = [map(moves, path, isLagoon), shoelaceTable(moves, path, isDecoded, input)];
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
function traps(moves: Moves, part: 1 | 2): string[] {
  const { area, isClockwise } = pickTerms(moves);
  const path = walk(moves);
  const { left, top } = boxAround(path);
  const long = moves.lengths.find((length) => length >= 10);
  const crossings = (level: bigint): number =>
    path.filter(([, y], at) => at > 0 && y > level !== path[at - 1][1] > level).length;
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
  part1: ({ model, answer, input }) => working(model.written, false, answer !== null, input),
  part2: ({ model, answer, input }) => working(model.decoded, true, answer !== null, input),
  remark({ model, answer }, part) {
    if (answer === null) return undefined;
    const moves = part === 1 ? model.written : model.decoded;
    const { trench, inside } = pickTerms(moves);
    const found = traps(moves, part);
    return found.length > 0
      ? `the trench ${found.join(' and ')}`
      : `the trench has ${trench} cells, with ${inside} more inside it`;
  },
});
