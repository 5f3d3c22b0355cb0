import type { Grid } from '@aoc/core';
import {
  boxCharacter,
  counted,
  defineExplainer,
  paintGrid,
  text,
  type Block,
  type Point,
} from '@aoc/core/explain';
import day from './index';
import { sidesAt, type Maze } from './maze';
import { enclosedTiles, pipeLetter, SIDES, tilesFrom, traceLoop, type Trace } from './trace';

const SIDE_NAMES = ['north', 'east', 'south', 'west'];

const sideNames = (sides: number): string[] => SIDE_NAMES.filter((_, index) => sides & SIDES[index]);
const pointOf = (grid: Grid, at: number): Point => [grid.x(at), grid.y(at)];
const placeOf = (grid: Grid, at: number): string => `row ${grid.y(at) + 1}, column ${grid.x(at) + 1}`;

/** Part 1 tells the two ways round apart, and part 2 fills what they enclose. */
function drawnLoop(
  { grid, start, loops }: Maze,
  { tiles, pipes, inside }: Trace,
  part: 1 | 2,
  focus: number,
): Block {
  const half = tiles.length / 2;
  const wayBack = new Set(part === 1 ? tiles.slice(half) : []);
  const [out, back] = sideNames(loops[0].sides);
  return {
    ...paintGrid(grid.width, grid.height, (x, y) => {
      const at = grid.index(x, y);
      if (at === start) return ['S', 0];
      if (at === tiles[half]) return ['X', 1];
      if (pipes[at] !== 0) return [boxCharacter(pipes[at]), wayBack.has(at) ? 3 : 2];
      return part === 2 && inside[at] === 1 ? ['█', 3] : ['·', 4];
    }),
    legend: [
      { tone: 'bad', symbols: 'S', label: `start, a ${boxCharacter(loops[0].sides)}` },
      { tone: 'bad', symbols: 'X', label: 'farthest' },
      { tone: 'second', symbols: '─│', label: part === 1 ? `the way ${out}` : 'loop' },
      part === 1
        ? { tone: 'good', symbols: '─│', label: `the way ${back}` }
        : { tone: 'main', symbols: '█', label: 'enclosed' },
      { tone: 'muted', symbols: '·', label: part === 1 ? 'off the loop' : 'outside' },
    ],
    focus: pointOf(grid, focus),
  };
}

function withoutOneLoop(maze: Maze): Block[] {
  const { grid, start, loops } = maze;
  const pipes = SIDES.map((side) => tilesFrom(maze, side));
  const reached = new Set(pipes.flat());
  const fate = (index: number): string => {
    const last = pipes[index].at(-1);
    if (last === undefined) return 'does not connect';
    return loops.some(({ sides }) => sides & SIDES[index])
      ? 'comes back to S'
      : `breaks off after ${placeOf(grid, last)}`;
  };
  return [
    {
      kind: 'table',
      columns: ['Side of S', 'Tiles', 'The pipe'],
      rows: pipes.map((tiles, index) => [SIDE_NAMES[index], String(tiles.length), fate(index)]),
    },
    {
      ...paintGrid(grid.width, grid.height, (x, y) => {
        const at = grid.index(x, y);
        if (at === start) return ['S', 0];
        return reached.has(at) ? [boxCharacter(sidesAt(grid, at)), 1] : ['·', 2];
      }),
      legend: [
        { tone: 'bad', symbols: 'S', label: 'start' },
        { tone: 'second', symbols: '─│', label: 'joined to S' },
        { tone: 'muted', symbols: '·', label: 'not joined' },
      ],
      focus: pointOf(grid, start),
    },
  ];
}

function farthest(maze: Maze): Block[] {
  const {
    grid,
    start,
    loops: [loop],
  } = maze;
  const trace = traceLoop(maze, loop);
  const { tiles } = trace;
  const half = tiles.length / 2;
  const [out, back] = sideNames(loop.sides);
  return [
    text(
      `S (${placeOf(grid, start)}) joins ${out} and ${back}, so it stands for "${pipeLetter(loop.sides)}". The loop has ${loop.length} tiles, and the farthest is halfway round.`,
    ),
    drawnLoop(maze, trace, 1, start),
    {
      kind: 'table',
      columns: ['Way', 'First tile', 'Farthest tile', 'Steps'],
      rows: [
        [out, placeOf(grid, tiles[1]), placeOf(grid, tiles[half]), String(half)],
        [back, placeOf(grid, tiles[tiles.length - 1]), placeOf(grid, tiles[half]), String(half)],
      ],
      total: 'max',
    },
  ];
}

function enclosed(maze: Maze): Block[] {
  const {
    grid,
    start,
    loops: [loop],
  } = maze;
  const trace = traceLoop(maze, loop);
  const tiles = enclosedTiles(trace);
  const byRow = new Map<number, { first: number; ground: number; strays: number }>();
  for (const at of tiles) {
    const row = byRow.get(grid.y(at)) ?? { first: grid.x(at), ground: 0, strays: 0 };
    row[sidesAt(grid, at) === 0 ? 'ground' : 'strays']++;
    byRow.set(grid.y(at), row);
  }
  return [
    text(
      `A tile off the loop is enclosed if an odd number of the loop's │, └ and ┘ lie to its left, with S as ${boxCharacter(loop.sides)}. Pick's theorem gives the same from the loop's area and length: ${loop.area} - ${loop.length} / 2 + 1.`,
    ),
    drawnLoop(maze, trace, 2, tiles.at(tiles.length >> 1) ?? start),
    {
      kind: 'table',
      columns: ['Row', 'First column', 'Ground', 'Stray pipes', 'Enclosed'],
      rows: Array.from(byRow, ([y, { first, ground, strays }]) =>
        [y + 1, first + 1, ground, strays, ground + strays].map(String),
      ),
      total: 'sum',
    },
  ];
}

export default defineExplainer(day, {
  part1: ({ model, answer }) => (answer === null ? withoutOneLoop(model) : farthest(model)),
  part2: ({ model, answer }) => (answer === null ? withoutOneLoop(model) : enclosed(model)),
  remark({ model, answer }, part) {
    if (answer === null) return undefined;
    const [loop] = model.loops;
    const shape = `the S stands for "${pipeLetter(loop.sides)}"`;
    if (part === 1) return `${shape}, on a loop of ${loop.length} tiles`;
    const tiles = enclosedTiles(traceLoop(model, loop));
    const strays = tiles.filter((at) => sidesAt(model.grid, at) !== 0).length;
    return `${shape}, and the loop encloses ${counted(tiles.length, 'tile')}${strays > 0 ? `, with ${counted(strays, 'stray pipe')}` : ''}`;
  },
});
