/** The reached plots, on a map and by distance. */
import { manhattan, mod, point, times, type Point } from '@aoc/core';
import { counted, paintGrid, placed, toned } from '@aoc/core/explain';
import type { Block, Cell, GridBlock, TableBlock } from '@aoc/core/explain';
import { ROCK, type Garden } from '../src/garden';
import { Survey } from '../src/general/survey';
import type { Layers } from '../src/walk';
import { isWalledIn, trapsWithin } from './traps';

const MOST_MAPPED_STEPS = 100;
const MOST_SURVEYED_CELLS = 2 ** 22;
const MOST_DETAILED_CELLS = 2 ** 16;
const MOST_ROWS = 1000;

const LEGEND: GridBlock['legend'] = [
  { symbols: 'S', tone: 'main', label: 'the start' },
  { symbols: 'O', tone: 'good', label: 'a walk can end here' },
  { symbols: '·', tone: 'second', label: 'near enough, but an odd number of steps is left over' },
  { symbols: '!', tone: 'third', label: 'too far, but only because of rocks' },
  { symbols: '.', tone: 'muted', label: 'too far' },
  { symbols: 'x', tone: 'bad', label: 'walled in by rocks' },
  { symbols: '#', tone: 'plain', label: 'rock' },
];

/** A grid of these rows, in which each character is the symbol of an entry of the legend. */
export function gridOf(rows: readonly string[], legend: GridBlock['legend']): GridBlock {
  const entryOf = (symbol: string): number => legend.findIndex(({ symbols }) => symbols === symbol);
  return { ...paintGrid(rows[0].length, rows.length, (x, y) => [rows[y][x], entryOf(rows[y][x])]), legend };
}

function mapOf(survey: Survey, steps: bigint, topLeft: Point, width: number, height: number): GridBlock {
  const { grid } = survey.garden;
  const start = grid.pointAt(survey.garden.start);
  const [most, parity] = [Number(steps), Number(steps % 2n)];
  const symbolAt = (at: Point): string => {
    if (grid.at(mod(at.x, grid.width), mod(at.y, grid.height)) === ROCK) return '#';
    const distance = survey.distanceTo(at);
    if (distance === 0) return 'S';
    // In the endless garden, a way round may lie outside the survey.
    if (distance === Infinity && survey.radius === 0) return 'x';
    if (distance > most) return manhattan(start, at) <= most ? '!' : '.';
    return distance % 2 === parity ? 'O' : '·';
  };
  const detailAt = (at: Point): string => {
    const distance = survey.distanceTo(at);
    const isKnown = survey.radius === 0 ? distance < Infinity : distance <= most;
    return isKnown ? `${counted(distance, 'step')} from S` : '';
  };
  const everyCell = (tell: (at: Point) => string): string[][] =>
    times(height, (y) => times(width, (x) => tell(point(topLeft.x + x, topLeft.y + y))));
  return {
    ...gridOf(
      everyCell(symbolAt).map((row) => row.join('')),
      LEGEND,
    ),
    ...(width * height <= MOST_DETAILED_CELLS && { details: everyCell(detailAt) }),
    focus: [start.x - topLeft.x, start.y - topLeft.y],
  };
}

/** The grid, and then the plots that a count by Manhattan distance would wrongly take in. */
export function gridMap(garden: Garden, steps: bigint, title: string): Block[] {
  const { grid } = garden;
  const map = { ...mapOf(new Survey(garden, 0), steps, { x: 0, y: 0 }, grid.width, grid.height), title };
  const traps = trapsWithin(garden, Number(steps));
  if (traps.length === 0) return [map];
  const table: TableBlock = {
    kind: 'table',
    title: `Plots that rocks put out of reach${traps.length > MOST_ROWS ? `: the first ${MOST_ROWS}` : ''}`,
    columns: ['Plot', 'Steps without rocks', 'Steps'],
    rows: traps
      .slice(0, MOST_ROWS)
      .map((trap) => [
        placed(trap.at),
        String(trap.straight),
        isWalledIn(trap) ? toned('walled in', 'bad') : toned(trap.distance, 'third'),
      ]),
  };
  return [map, table];
}

/** As far as the steps go, or as far as can be drawn. None if the grid is too large for that. */
export function endlessMap(garden: Garden, allSteps: bigint): GridBlock[] {
  const { grid } = garden;
  const reach = allSteps <= MOST_MAPPED_STEPS ? Number(allSteps) : MOST_MAPPED_STEPS - Number(allSteps % 2n);
  const radius = Math.max(1, Math.ceil(reach / Math.min(grid.width, grid.height)));
  if ((2 * radius + 1) ** 2 * grid.width * grid.height > MOST_SURVEYED_CELLS) return [];
  const { x, y } = grid.pointAt(garden.start);
  const side = 2 * reach + 1;
  return [
    {
      ...mapOf(new Survey(garden, radius), BigInt(reach), point(x - reach, y - reach), side, side),
      title: `The endless garden after ${reach < allSteps ? 'only ' : ''}${counted(reach, 'step')}`,
      axes: { x: 'plots east of S', y: 'plots south of S', origin: [0 - reach, 0 - reach] },
    },
  ];
}

/** The plots at each distance. Past the rows that can be listed, one row has the rest of the answer. */
export function byDistance(layers: Layers, steps: bigint, answer: bigint): TableBlock {
  const parity = Number(steps % 2n);
  const rows: Cell[][] = [];
  const endings = [0, 0];
  for (const plots of layers) {
    const distance = rows.length;
    if (distance > MOST_ROWS) {
      rows.push([`${distance} or more`, '', '', String(answer - BigInt(endings[parity]))]);
      break;
    }
    endings[distance % 2] += plots;
    const counts = distance % 2 === parity && answer > 0n;
    rows.push([distance, plots, endings[distance % 2], counts ? plots : ''].map(String));
    if (distance >= steps) break;
  }
  const columns = ['Distance', 'New plots', 'Answer for that many steps', 'New plots that count'];
  return { kind: 'table', title: 'The plots by their distance from S', columns, rows, total: 'sum' };
}
