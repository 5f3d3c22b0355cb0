/** The map, drawn as tiles and as a graph. */
import { compare, DIRECTIONS, floodFill, maxOf, opposite, type FlatGrid } from '@aoc/core';
import { boxCharacter, counted, paintGrid, type GraphBlock, type GridBlock } from '@aoc/core/explain';
import { mayLeave, Terrain, type TrailMap } from '../src/map';
import type { Network } from '../src/network';
import { corridorTiles, type Leg } from './walk';

/** Slopes count only while they are slippery, which is in part 1. */
export type Slopes = 'slippery' | 'dry';

/** Without v and V, which are slopes. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUWXYZabcdefghijklmnopqrstuwxyz';

/** The junctions' letters by tile. */
export type Letters = ReadonlyMap<number, string>;

/** In reading order. Empty if the letters do not go round. */
export function lettersOf({ tiles }: Network): Letters {
  const inOrder = tiles.length > LETTERS.length ? [] : [...new Set(tiles)].sort(compare);
  return new Map(inOrder.map((tile, index) => [tile, LETTERS[index]]));
}

type Kind = GridBlock['legend'][number];

const WALKED: Kind = { symbols: '─│', tone: 'main', label: 'the walk' };
const JUNCTION: Kind = { symbols: 'AB', tone: 'second', label: 'junction, start or end' };
const NOT_WALKED: Kind = { symbols: '.', tone: 'plain', label: 'path not walked' };
const SLOPE: Kind = { symbols: '>v', tone: 'third', label: 'slope not walked' };
const REACHED: Kind = { symbols: 'O', tone: 'main', label: 'reached from the top' };
const OUT_OF_REACH: Kind = { symbols: '.', tone: 'bad', label: 'out of reach' };
const FOREST: Kind = { symbols: '█', tone: 'muted', label: 'forest' };

function paintMap(
  grid: FlatGrid,
  legend: readonly Kind[],
  look: (tile: number, character: string) => [string, Kind],
  detailOf?: (tile: number) => string,
): GridBlock {
  const painted = paintGrid(grid.width, grid.height, (x, y) => {
    const [character, kind] = look(grid.index(x, y), String.fromCharCode(grid.at(x, y)));
    return [character, legend.indexOf(kind), detailOf?.(grid.index(x, y))];
  });
  return { ...painted, legend };
}

export function walkMap({ grid, start }: TrailMap, legs: readonly Leg[], letters: Letters): GridBlock {
  const sides = new Uint8Array(grid.cells.length);
  const stepsTo = new Map([[start, 0]]);
  for (const leg of legs) {
    for (let step = 1; step < leg.length; step++) {
      const direction = grid.steps.indexOf(leg[step] - leg[step - 1]);
      sides[leg[step - 1]] |= 1 << direction;
      sides[leg[step]] |= 1 << opposite(direction);
      stepsTo.set(leg[step], stepsTo.size);
    }
  }
  const detailOf = (tile: number): string => {
    const [letter, steps] = [letters.get(tile), stepsTo.get(tile)];
    return [letter, steps !== undefined && `reached after ${counted(steps, 'step')}`]
      .filter(Boolean)
      .join(', ');
  };
  const look = (tile: number, character: string): [string, Kind] => {
    const letter = letters.get(tile);
    if (letter) return [letter, JUNCTION];
    if (sides[tile] !== 0) return [boxCharacter(sides[tile]), WALKED];
    if (character === '#') return ['█', FOREST];
    return [character, character === '.' ? NOT_WALKED : SLOPE];
  };
  const legend = [WALKED, JUNCTION, NOT_WALKED, SLOPE, FOREST];
  return { ...paintMap(grid, legend, look, detailOf), focus: [grid.x(start), 0] };
}

/** For a map with no way through. */
export function reachMap({ grid, start }: TrailMap, slopes: Slopes): GridBlock {
  const stepsFrom = (tile: number): number[] =>
    DIRECTIONS.filter((direction) => slopes === 'dry' || mayLeave(grid, tile, direction))
      .map((direction) => tile + grid.steps[direction])
      .filter((next) => grid.cells[next] !== Terrain.Forest);
  const reached = new Set(floodFill(start, stepsFrom));
  const lowest = maxOf(reached, Number);
  return {
    ...paintMap(grid, [REACHED, OUT_OF_REACH, FOREST], (tile, character) => {
      if (reached.has(tile)) return [character.replace('.', 'O'), REACHED];
      return character === '#' ? ['█', FOREST] : [character, OUT_OF_REACH];
    }),
    focus: [grid.x(lowest), grid.y(lowest)],
  };
}

export function corridorGraph(network: Network, legs: readonly Leg[], letters: Letters): GraphBlock {
  const { grid } = network;
  // Two corridors may join the same junctions, but no two share a step.
  const endSteps = new Set(legs.flatMap((leg) => [`${leg[0]} ${leg[1]}`, `${leg.at(-1)} ${leg.at(-2)}`]));
  const passed = new Set(legs.flatMap((leg) => [leg[0], leg[leg.length - 1]]));
  const edges = network.corridors.map((corridor): GraphBlock['edges'][number] => {
    const { from, to, length } = corridor;
    const [first, second] = corridorTiles(network, corridor);
    return { from, to, tone: endSteps.has(`${first} ${second}`) ? 'main' : 'muted', label: String(length) };
  });
  const legend: GraphBlock['legend'] = [
    { tone: 'main', label: 'walked' },
    { tone: 'muted', label: 'not walked' },
  ];
  return {
    kind: 'graph',
    title: 'The junctions, and the steps between them',
    nodes: network.tiles.map((tile) => ({
      at: [grid.x(tile), grid.y(tile)],
      tone: passed.has(tile) ? 'main' : 'muted',
      label: letters.get(tile) ?? '',
    })),
    edges,
    legend: legend.filter(({ tone }) => edges.some((edge) => edge.tone === tone)),
  };
}
