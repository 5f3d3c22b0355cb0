/**
 * Part 2 tile by tile, as most programs count it, for a square garden with lanes. There a tile's distances are
 * those of the tile next to S's in the same direction, plus one side for each tile farther out.
 */
import type { TableBlock } from '@aoc/core/explain';
import type { Garden } from './garden';
import { Survey, type Tile } from './survey';

/** A shortest path to a tile next to S's may pass through the tile beyond. */
const RADIUS = 2;
const MOST_SURVEYED_CELLS = 2 ** 23;

const DIRECTIONS = [
  { name: 'north', x: 0, y: -1 },
  { name: 'east', x: 1, y: 0 },
  { name: 'south', x: 0, y: 1 },
  { name: 'west', x: -1, y: 0 },
  { name: 'north-east', x: 1, y: -1 },
  { name: 'south-east', x: 1, y: 1 },
  { name: 'south-west', x: -1, y: 1 },
  { name: 'north-west', x: -1, y: -1 },
];

const ringOf = ({ x, y }: Tile): number => Math.abs(x) + Math.abs(y);
const placeOf = ({ x, y }: Tile): number => 3 * Math.sign(y) + Math.sign(x) + 4;

export function canCountByTile({ grid: { width, height } }: Garden): boolean {
  return width === height && ((2 * RADIUS + 1) * width) ** 2 <= MOST_SURVEYED_CELLS;
}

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
    const rim = DIRECTIONS.flatMap((direction) => {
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
        if (each > 0) rows.push(row(`rim, ${direction.name}`, String(first + beyond), tiles, each));
      }
      return rows;
    });
    return {
      kind: 'table',
      title: "Tiles by kind; a tile's ring is its Manhattan distance, in tiles, from that of S",
      columns: ['Kind', 'Ring', 'Tiles', 'Plots in each', 'Plots'],
      rows: [
        row('with S', '0', 1n, this.plots({ x: 0, y: 0 }, 0n, steps)),
        ...full.flatMap(({ tiles, each }, odd) =>
          tiles > 0n ? [row('full', odd ? 'odd' : 'even', tiles, each)] : [],
        ),
        ...rim,
      ],
      total: 'sum',
    };
  }

  /** The diamond after fewer steps, chosen so that its rim is cut in the same way. */
  miniature(allSteps: bigint): TableBlock {
    const period = 2n * this.side;
    const steps = allSteps < period ? allSteps : (allSteps % period) + period;
    const plotsIn = (x: number, y: number): number => {
      const direction = { x: Math.sign(x), y: Math.sign(y) };
      return this.plots(direction, BigInt(ringOf({ x, y }) - ringOf(direction)), steps);
    };
    const offsets = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
    const shown = offsets.filter((a) => offsets.some((b) => plotsIn(a, b) + plotsIn(b, a) > 0));
    return {
      kind: 'table',
      title: `Plots in each tile after ${steps} steps${steps < allSteps ? ': the same diamond in small' : ''}`,
      columns: ['y \\ x', ...shown.map(String)],
      rows: shown.map((y) => [String(y), ...shown.map((x) => String(plotsIn(x, y) || ''))]),
    };
  }

  /** The endings in a tile that lies `beyond` tiles past the nearest one in its direction. */
  private plots(direction: Tile, beyond: bigint, steps: bigint): number {
    const endings = this.endings[placeOf(direction)];
    const left = steps - beyond * this.side;
    const last = BigInt(endings.length - 1);
    return left < 0n ? 0 : endings[Number(left <= last ? left : last - ((left - last) % 2n))];
  }
}
