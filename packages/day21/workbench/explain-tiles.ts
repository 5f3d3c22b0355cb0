/**
 * Part 2 tile by tile, as most programs count it, for a square garden with lanes. There a tile's distances are
 * those of the tile next to S's in the same direction, plus one side for each tile farther out.
 */
import { OFFSETS_8 } from '@aoc/core';
import { counted, paintGrid, type GridBlock, type TableBlock } from '@aoc/core/explain';
import type { Garden } from '../src/garden';
import { Survey, type Tile } from '../src/general/survey';
import { paintOf } from './explain-plots';

/** A shortest path to a tile next to S's may pass through the tile beyond. */
const RADIUS = 2;

const DIRECTION_NAMES = [
  'north',
  'east',
  'south',
  'west',
  'north-east',
  'south-east',
  'south-west',
  'north-west',
];

const LEGEND: GridBlock['legend'] = [
  { symbols: 'E', tone: 'good', label: 'a full tile in an even ring' },
  { symbols: 'O', tone: 'second', label: 'a full tile in an odd ring' },
  { symbols: 'T', tone: 'bad', label: 'a tip: partly reached, from one side' },
  { symbols: 'L', tone: 'main', label: 'a large part reached, from a corner' },
  { symbols: 's', tone: 'third', label: 'a small part reached, from a corner' },
  { symbols: 'S', tone: 'plain', label: 'the tile with S, partly reached' },
  { symbols: '.', tone: 'muted', label: 'no walk ends in this tile' },
];

const ringOf = ({ x, y }: Tile): number => Math.abs(x) + Math.abs(y);
const placeOf = ({ x, y }: Tile): number => 3 * Math.sign(y) + Math.sign(x) + 4;

const after = (steps: bigint, allSteps: bigint): string =>
  `after ${counted(steps, 'step')}${steps < allSteps ? ', a smaller diamond with the same edge' : ''}`;

/** For each n up to the tile's farthest plot, its plots on which a walk of n steps can end. */
function endingsBySteps(survey: Survey, tile: Tile): number[] {
  const plots: (number | undefined)[] = [];
  survey.eachReached(tile, (distance) => (plots[distance] = (plots[distance] ?? 0) + 1));
  const endings: number[] = [];
  for (let steps = 0; steps <= plots.length; steps++)
    endings.push((plots[steps] ?? 0) + (endings[steps - 2] ?? 0));
  return endings;
}

export class TileCounts {
  private readonly side: bigint;
  /** Of S's tile and the eight round it, in reading order. */
  private readonly endings: number[][];

  constructor(garden: Garden) {
    const survey = new Survey(garden, RADIUS);
    this.side = BigInt(garden.grid.width);
    this.endings = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => endingsBySteps(survey, { x, y })));
  }

  /** Every tile that counts, with those alike in one row. */
  kinds(steps: bigint): TableBlock {
    const row = (name: string, ring: string, tiles: bigint, each: number): string[] =>
      [name, ring, tiles, each, tiles * BigInt(each)].map(String);
    const full = [0n, 1n].map(() => ({ tiles: 0n, each: 0 }));
    const edge = OFFSETS_8.flatMap((direction, index) => {
      const first = BigInt(ringOf(direction));
      const spare = steps - BigInt(this.endings[placeOf(direction)].length - 2);
      const fullRings = spare < 0n ? 0n : spare / this.side + 1n;
      for (const beyond of [0n, 1n]) {
        // Every other ring: on an axis each has one tile, and between axes they have 1, 3, 5… or 2, 4, 6…
        const rings = (fullRings + 1n - beyond) / 2n;
        if (rings === 0n) continue;
        const kind = full[Number((first + beyond) % 2n)];
        kind.tiles += first === 1n ? rings : rings * (rings + beyond);
        kind.each = this.plots(direction, beyond, steps);
      }
      const rows: string[][] = [];
      for (let beyond = fullRings; beyond * this.side <= steps; beyond++) {
        const each = this.plots(direction, beyond, steps);
        const tiles = first === 1n ? 1n : beyond + 1n;
        if (each > 0)
          rows.push(
            row(
              `${first === 1n ? 'tip' : 'edge'}, ${DIRECTION_NAMES[index]}`,
              String(first + beyond),
              tiles,
              each,
            ),
          );
      }
      return rows;
    });
    return {
      kind: 'table',
      title: `The tiles by kind, after ${counted(steps, 'step')}`,
      columns: ['Kind', 'Ring', 'Tiles', 'Plots in each', 'Plots'],
      rows: [
        row('with S', '0', 1n, this.plots({ x: 0, y: 0 }, 0n, steps)),
        ...full.flatMap(({ tiles, each }, odd) =>
          tiles > 0n ? [row('full', odd ? 'odd' : 'even', tiles, each)] : [],
        ),
        ...edge,
      ],
      total: 'sum',
    };
  }

  /** The diamond as a picture, with a cell for each tile. */
  diamond(allSteps: bigint): GridBlock {
    const steps = this.fewerSteps(allSteps, 2n);
    const reach = Number(steps / this.side) + 1;
    return {
      ...paintGrid(2 * reach + 1, 2 * reach + 1, (x, y) => {
        const tile = { x: x - reach, y: y - reach };
        const detail = `a walk can end on ${counted(this.plotsIn(tile, steps), 'plot')}`;
        return paintOf(this.symbolOf(tile, steps), LEGEND, detail);
      }),
      legend: LEGEND,
      title: `The tiles ${after(steps, allSteps)}`,
      axes: { x: 'tiles east of S', y: 'tiles south of S', origin: [-reach, -reach] },
      focus: [reach, reach],
    };
  }

  /** A diamond small enough for a program to walk, in numbers. */
  miniature(allSteps: bigint): TableBlock {
    const steps = this.fewerSteps(allSteps, 1n);
    const plotsIn = (x: number, y: number): number => this.plotsIn({ x, y }, steps);
    const offsets = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
    const shown = offsets.filter((a) => offsets.some((b) => plotsIn(a, b) + plotsIn(b, a) > 0));
    return {
      kind: 'table',
      title: `Plots in each tile ${after(steps, allSteps)}`,
      columns: ['South \\ east', ...shown.map(String)],
      rows: shown.map((y) => [String(y), ...shown.map((x) => String(plotsIn(x, y) || ''))]),
    };
  }

  /** Steps that cut the diamond's edge in the same way, with only some pairs of rings inside it. */
  private fewerSteps(steps: bigint, pairs: bigint): bigint {
    const period = 2n * this.side;
    return steps < pairs * period ? steps : (steps % period) + pairs * period;
  }

  private symbolOf(tile: Tile, steps: bigint): string {
    const plots = this.plotsIn(tile, steps);
    const whenFull = this.plotsIn(tile, steps + 2n * this.side ** 2n);
    if (plots === 0) return '.';
    if (plots === whenFull) return ringOf(tile) % 2 === 0 ? 'E' : 'O';
    if (tile.x * tile.y === 0) return ringOf(tile) === 0 ? 'S' : 'T';
    return 2 * plots > whenFull ? 'L' : 's';
  }

  private plotsIn(tile: Tile, steps: bigint): number {
    const direction = { x: Math.sign(tile.x), y: Math.sign(tile.y) };
    return this.plots(direction, BigInt(ringOf(tile) - ringOf(direction)), steps);
  }

  /** The endings in a tile that lies `beyond` tiles past the nearest one in its direction. */
  private plots(direction: Tile, beyond: bigint, steps: bigint): number {
    const endings = this.endings[placeOf(direction)];
    const left = steps - beyond * this.side;
    const last = BigInt(endings.length - 1);
    return left < 0n ? 0 : endings[Number(left <= last ? left : last - ((left - last) % 2n))];
  }
}
