/** The maze, drawn as tiles and as a graph. */
import { boxCharacter, paintGrid, type GraphBlock, type GridBlock } from '@aoc/core/explain';
import type { Network } from './network';
import { FOREST, mayLeave, stepOffsets, type Tiles } from './tiles';
import { corridorTiles } from './trace';

/** Without v and V, which are slopes. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUWXYZabcdefghijklmnopqrstuwxyz';

/** By tile, in reading order. Empty if the letters do not go round. */
export function junctionNames({ tiles }: Network): Map<number, string> {
  const inOrder = tiles.length > LETTERS.length ? [] : [...new Set(tiles)].sort((a, b) => a - b);
  return new Map(inOrder.map((tile, index) => [tile, LETTERS[index]]));
}

export function walkMap(
  { grid, start }: Tiles,
  rows: readonly string[],
  legs: readonly Int32Array[],
  names: ReadonlyMap<number, string>,
): GridBlock {
  const offsets = stepOffsets(grid);
  const sides = new Uint8Array(grid.cells.length);
  for (const leg of legs) {
    for (let step = 1; step < leg.length; step++) {
      const direction = offsets.indexOf(leg[step] - leg[step - 1]);
      sides[leg[step - 1]] |= 1 << direction;
      sides[leg[step]] |= 1 << (direction ^ 2);
    }
  }
  return {
    ...paintGrid(grid.width, grid.height, (x, y) => {
      const tile = grid.index(x, y);
      const name = names.get(tile);
      if (name) return [name, 1];
      if (sides[tile] !== 0) return [boxCharacter(sides[tile]), 0];
      return rows[y][x] === '#' ? [' ', 3] : [rows[y][x], 2];
    }),
    legend: [
      { symbols: '─│', tone: 'main', label: 'the walk' },
      { symbols: 'AB', tone: 'good', label: 'junction or opening' },
      { symbols: '.>v', tone: 'second', label: 'not walked (forest is blank)' },
      { symbols: ' ', tone: 'muted', label: '' },
    ],
    focus: [grid.x(start), 0],
  };
}

/** For a maze with no way through. `tiles` must be as read, with their dead ends. */
export function reachMap({ grid, start }: Tiles, rows: readonly string[], slippery: boolean): GridBlock {
  const { cells } = grid;
  const offsets = stepOffsets(grid);
  const reached = new Set([start]);
  let lowest = start;
  for (const tile of reached) {
    lowest = Math.max(lowest, tile);
    offsets.forEach((step, direction) => {
      if (cells[tile + step] !== FOREST && (!slippery || mayLeave(cells[tile], direction)))
        reached.add(tile + step);
    });
  }
  return {
    ...paintGrid(grid.width, grid.height, (x, y) => {
      if (reached.has(grid.index(x, y))) return [rows[y][x].replace('.', 'O'), 0];
      return [rows[y][x], rows[y][x] === '#' ? 2 : 1];
    }),
    legend: [
      { symbols: 'O', tone: 'main', label: 'reached from the top' },
      { symbols: '.', tone: 'bad', label: 'out of reach' },
      { symbols: '#', tone: 'muted', label: 'forest' },
    ],
    focus: [grid.x(lowest), grid.y(lowest)],
  };
}

export function corridorGraph(
  { grid }: Tiles,
  network: Network,
  legs: readonly Int32Array[],
  names: ReadonlyMap<number, string>,
): GraphBlock {
  // Two corridors may join the same junctions, but no two share a step.
  const endSteps = new Set(legs.flatMap((leg) => [`${leg[0]} ${leg[1]}`, `${leg.at(-1)} ${leg.at(-2)}`]));
  const passed = new Set(legs.flatMap((leg) => [leg[0], leg[leg.length - 1]]));
  return {
    kind: 'graph',
    title: 'Junctions, and the steps between them',
    nodes: network.tiles.map((tile) => ({
      at: [grid.x(tile), grid.y(tile)],
      tone: passed.has(tile) ? 'main' : 'muted',
      label: names.get(tile) ?? '',
    })),
    edges: network.corridors.map((corridor) => {
      const { from, to, length } = corridor;
      const [first, second] = corridorTiles(grid, network, corridor);
      return { from, to, tone: endSteps.has(`${first} ${second}`) ? 'main' : 'muted', label: String(length) };
    }),
    legend: [
      { tone: 'main', label: 'walked' },
      { tone: 'muted', label: 'not walked' },
    ],
  };
}
