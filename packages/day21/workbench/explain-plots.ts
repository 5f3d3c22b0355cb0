/** The reached plots, on a map and by distance. */
import { count, FlatGrid, manhattan, mod, point, range, type Point } from '@aoc/core';
import {
  counted,
  GridFilm,
  placed,
  tabulate,
  toned,
  type Block,
  type Cell,
  type FilmBlock,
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
  { symbols: '.', tone: 'muted', label: 'not reached' },
  { symbols: 'x', tone: 'bad', label: 'walled in by rocks' },
  { symbols: '#', tone: 'plain', label: 'rock' },
];

export function paintOf(symbol: string, legend: GridBlock['legend'], detail: string): Paint {
  return [symbol, legend.findIndex(({ symbols }) => symbols === symbol), detail];
}

/**
 * The walk as it spreads, and each plot gets at once the mark that it has after all the steps. If the garden is a
 * window on the endless one, a shorter way to a plot out of reach may lie outside it.
 */
function spreadOf(garden: Garden, steps: bigint, extent: 'whole' | 'window', title: string): FilmBlock {
  const { grid } = garden;
  const [start, survey] = [grid.pointAt(garden.start), new Survey(garden, 0)];
  const [most, parity] = [Number(steps), Number(steps % 2n)];
  const stepsFromS = (distance: number): string => `${counted(distance, 'step')} from S`;
  const plotsAt: (Point[] | undefined)[] = [];
  const film = new GridFilm(grid, LEGEND, (at) => {
    if (grid.at(at.x, at.y) === ROCK) return paintOf('#', LEGEND, '');
    const distance = survey.distanceTo(at);
    if (distance === 0) return paintOf('S', LEGEND, stepsFromS(0));
    if (distance === Infinity && extent === 'whole') return paintOf('x', LEGEND, '');
    if (distance <= most) (plotsAt[distance] ??= []).push(at);
    const isTrap = distance > most && manhattan(start, at) <= most;
    return paintOf(
      isTrap ? '!' : '.',
      LEGEND,
      distance > most && extent === 'whole' ? stepsFromS(distance) : '',
    );
  });
  film.show('At S');
  plotsAt.forEach((plots = [], distance) => {
    const paint = paintOf(distance % 2 === parity ? 'O' : '·', LEGEND, stepsFromS(distance));
    for (const at of plots) film.paint(at, paint);
    film.show(`The plots that lie ${stepsFromS(distance)}`);
  });
  return film.block(title);
}

function* trapRows(traps: readonly Trap[]): Iterable<Cell[]> {
  for (const trap of traps) {
    const steps = isWalledIn(trap) ? toned('walled in', 'bad') : toned(trap.distance, 'third');
    yield [placed(trap.at), String(trap.straight), steps];
  }
}

/** The grid, and then the plots that a count by Manhattan distance would wrongly take in. */
export function gridMap(garden: Garden, steps: bigint, title: string): Block[] {
  const map = spreadOf(garden, steps, 'whole', title);
  const traps = trapsWithin(garden, Number(steps));
  if (traps.length === 0) return [map];
  const columns = ['Plot', 'Steps without rocks', 'Steps'];
  return [map, { ...tabulate(trapRows(traps)), title: 'Plots that rocks put out of reach', columns }];
}

/** Counts the plots of the grid on which a walk can end. */
export function byRow(garden: Garden, steps: bigint, canMove: boolean, lines: readonly number[]): TableBlock {
  const { grid } = garden;
  const [survey, most, parity] = [new Survey(garden, 0), Number(steps), Number(steps % 2n)];
  const counts = (distance: number): boolean => canMove && distance <= most && distance % 2 === parity;
  function* rows(): Iterable<Cell[]> {
    for (let y = 0; y < grid.height; y++)
      yield [y + 1, count(range(0, grid.width), (x) => counts(survey.distanceTo(point(x, y))))].map(String);
  }
  const columns = ['Row', 'Plots that count'];
  return { ...tabulate(rows()), title: 'The same plots, row by row', columns, lines, total: 'sum' };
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

export function endlessMap(garden: Garden, allSteps: bigint): FilmBlock {
  const reach = allSteps <= STEPS_DRAWN ? Number(allSteps) : STEPS_DRAWN - Number(allSteps % 2n);
  const title = `The endless garden, for ${reach < allSteps ? 'only ' : ''}${counted(reach, 'step')}`;
  return {
    ...spreadOf(windowOn(garden, reach), BigInt(reach), 'window', title),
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
