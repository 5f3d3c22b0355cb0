/** The reached plots, on a map and by distance. */
import { count, FlatGrid, manhattan, mod, point, type Point } from '@aoc/core';
import {
  counted,
  paintGrid,
  placed,
  tabulate,
  toned,
  type Block,
  type Cell,
  type GridBlock,
  type Paint,
  type TableBlock,
} from '@aoc/core/explain';
import { OUTSIDE, ROCK, type Garden } from '../src/garden';
import { Survey } from '../src/general/survey';
import type { Layers } from '../src/walk';
import { isWalledIn, trapsWithin, type Trap } from './traps';

/** The endless garden has no edge at which to stop, so it is drawn and listed for only so many steps. */
const STEPS_DRAWN = 100;
const STEPS_LISTED = 1000;

const LEGEND: GridBlock['legend'] = [
  { symbols: 'S', tone: 'main', label: 'the start' },
  { symbols: 'O', tone: 'good', label: 'a walk can end here' },
  { symbols: '·', tone: 'second', label: 'near enough, but an odd number of steps is left over' },
  { symbols: '!', tone: 'third', label: 'too far, but only because of rocks' },
  { symbols: '.', tone: 'muted', label: 'too far' },
  { symbols: 'x', tone: 'bad', label: 'walled in by rocks' },
  { symbols: '#', tone: 'plain', label: 'rock' },
];

export function paintOf(symbol: string, legend: GridBlock['legend'], detail: string): Paint {
  return [symbol, legend.findIndex(({ symbols }) => symbols === symbol), detail];
}

/** If the garden is a window on the endless one, a shorter way to a plot out of reach may lie outside it. */
function mapOf(garden: Garden, steps: bigint, extent: 'whole' | 'window'): GridBlock {
  const { grid } = garden;
  const [start, survey] = [grid.pointAt(garden.start), new Survey(garden, 0)];
  const [most, parity] = [Number(steps), Number(steps % 2n)];
  const symbolAt = (at: Point, distance: number): string => {
    if (grid.at(at.x, at.y) === ROCK) return '#';
    if (distance === 0) return 'S';
    if (distance === Infinity && extent === 'whole') return 'x';
    if (distance > most) return manhattan(start, at) <= most ? '!' : '.';
    return distance % 2 === parity ? 'O' : '·';
  };
  const tiles = paintGrid(grid.width, grid.height, (x, y) => {
    const distance = survey.distanceTo(point(x, y));
    const isKnown = extent === 'whole' ? distance < Infinity : distance <= most;
    const detail = isKnown ? `${counted(distance, 'step')} from S` : '';
    return paintOf(symbolAt(point(x, y), distance), LEGEND, detail);
  });
  return { ...tiles, legend: LEGEND, focus: [start.x, start.y] };
}

function* trapRows(traps: readonly Trap[]): Iterable<Cell[]> {
  for (const trap of traps) {
    const steps = isWalledIn(trap) ? toned('walled in', 'bad') : toned(trap.distance, 'third');
    yield [placed(trap.at), String(trap.straight), steps];
  }
}

/** The grid, and then the plots that a count by Manhattan distance would wrongly take in. */
export function gridMap(garden: Garden, steps: bigint, title: string): [GridBlock, ...Block[]] {
  const map = { ...mapOf(garden, steps, 'whole'), title };
  const traps = trapsWithin(garden, Number(steps));
  if (traps.length === 0) return [map];
  const columns = ['Plot', 'Steps without rocks', 'Steps'];
  return [map, { ...tabulate(trapRows(traps)), title: 'Plots that rocks put out of reach', columns }];
}

/** Counts the plots on a map of the whole grid. */
export function byRow(map: GridBlock, startCounts: boolean, lines: readonly number[]): TableBlock[] {
  if (map.cutFrom) return [];
  const counts = (symbol: string): boolean => symbol === 'O' || (symbol === 'S' && startCounts);
  const rows = map.rows.map((row, y) => [String(y + 1), String(count(row, counts))]);
  return [
    {
      kind: 'table',
      title: 'The same plots, row by row',
      columns: ['Row', 'Plots that count'],
      rows,
      lines,
      total: 'sum',
    },
  ];
}

/** The square of the endless garden that reaches this far from S on each side. */
function windowOn({ grid, start }: Garden, reach: number): Garden {
  const [left, top] = [grid.x(start) - reach, grid.y(start) - reach];
  const square = new FlatGrid(2 * reach + 1, 2 * reach + 1, OUTSIDE);
  for (let y = 0; y < square.height; y++) {
    for (let x = 0; x < square.width; x++)
      square.cells[square.index(x, y)] = grid.at(mod(left + x, grid.width), mod(top + y, grid.height));
  }
  return { grid: square, start: square.index(reach, reach) };
}

export function endlessMap(garden: Garden, allSteps: bigint): GridBlock {
  const reach = allSteps <= STEPS_DRAWN ? Number(allSteps) : STEPS_DRAWN - Number(allSteps % 2n);
  return {
    ...mapOf(windowOn(garden, reach), BigInt(reach), 'window'),
    title: `The endless garden after ${reach < allSteps ? 'only ' : ''}${counted(reach, 'step')}`,
    axes: { x: 'plots east of S', y: 'plots south of S', origin: [0 - reach, 0 - reach] },
  };
}

/** The plots at each distance. Past the rows that can be listed, one row has the rest of the answer. */
export function byDistance(layers: Layers, steps: bigint, answer: bigint): TableBlock {
  const parity = Number(steps % 2n);
  const rows: Cell[][] = [];
  const endings = [0, 0];
  for (const plots of layers) {
    const distance = rows.length;
    if (distance > STEPS_LISTED) {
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
