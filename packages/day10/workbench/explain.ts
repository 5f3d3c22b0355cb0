import { count, DIRECTION_NAMES, DIRECTIONS, times, type FlatGrid } from '@aoc/core';
import { boxCharacter, cellText, counted, defineExplainer, paintGrid, placed, text } from '@aoc/core/explain';
import type { Block, Cell, GridBlock } from '@aoc/core/explain';
import day, { loopsOf, onlyLoop, type Loop, type Maze } from '../src/index';
import { enclosedTiles, pipeLetter, sidesAt, sidesOf, tilesFrom, traceLoop } from './trace';

/** A larger maze is drawn without a note on each tile. */
const MOST_TILES_DETAILED = 250_000;

const placeOf = (grid: FlatGrid, at: number): Cell => placed(grid.pointAt(at));
const shapeOf = ({ openings }: Loop): string => `"${pipeLetter(sidesOf(openings))}"`;
const inputTile = ({ cells }: FlatGrid, at: number): string =>
  `"${String.fromCharCode(cells[at])}" in the input`;

function drawn(
  grid: FlatGrid,
  focus: number,
  legend: GridBlock['legend'],
  paint: (at: number) => readonly [character: string, entry: number],
  detail = (at: number): string => inputTile(grid, at),
): Block {
  const { width, height } = grid;
  return {
    ...paintGrid(width, height, (x, y) => paint(grid.index(x, y))),
    legend,
    focus: [grid.x(focus), grid.y(focus)],
    ...(width * height <= MOST_TILES_DETAILED && {
      details: times(height, (y) => times(width, (x) => detail(grid.index(x, y)))),
    }),
  };
}

function withoutOneLoop(maze: Maze): Block[] {
  const { grid, start } = maze;
  const looping = loopsOf(maze).flatMap(({ openings }) => openings);
  const pipes = DIRECTIONS.map((direction) => tilesFrom(maze, direction));
  const reached = new Set(pipes.flat());
  const rows = DIRECTIONS.map((direction): Cell[] => {
    const last = pipes[direction].at(-1);
    const fate = looping.includes(direction) ? 'comes back to S' : 'breaks off';
    return [
      DIRECTION_NAMES[direction],
      String(pipes[direction].length),
      ...(last === undefined ? ['does not connect', ''] : [fate, placeOf(grid, last)]),
    ];
  });
  const legend = [
    { tone: 'good', symbols: 'S', label: 'start' },
    { tone: 'second', symbols: '─│', label: 'joined to S' },
    { tone: 'muted', symbols: '·', label: 'not joined to S' },
  ] as const;
  return [
    { kind: 'table', columns: ['Side of S', 'Tiles', 'The pipe', 'Last tile'], rows },
    drawn(grid, start, legend, (at) => {
      if (at === start) return ['S', 0];
      return reached.has(at) ? [boxCharacter(sidesAt(grid, at)), 1] : ['·', 2];
    }),
  ];
}

function farthest(maze: Maze, loop: Loop): Block[] {
  const { grid, start } = maze;
  const { tiles, pipes } = traceLoop(maze, loop);
  const half = tiles.length / 2;
  const stepsOut = new Map(tiles.map((at, steps) => [at, steps]));
  const ways = loop.openings.map((direction) => DIRECTION_NAMES[direction]);
  const legend = [
    { tone: 'good', symbols: 'S', label: `start, standing for ${shapeOf(loop)}` },
    { tone: 'bad', symbols: 'X', label: 'farthest from S' },
    { tone: 'second', symbols: '─│', label: `the half that leaves S to the ${ways[0]}` },
    { tone: 'third', symbols: '─│', label: `the half that leaves S to the ${ways[1]}` },
    { tone: 'muted', symbols: '·', label: 'not on the loop' },
  ] as const;
  const paint = (at: number): [string, number] => {
    const steps = stepsOut.get(at);
    if (steps === undefined) return ['·', 4];
    if (steps === 0) return ['S', 0];
    return steps === half ? ['X', 1] : [boxCharacter(pipes[at]), steps < half ? 2 : 3];
  };
  const detail = (at: number): string => {
    const steps = stepsOut.get(at);
    return steps ? `${counted(Math.min(steps, tiles.length - steps), 'step')} from S` : inputTile(grid, at);
  };
  return [
    text(
      `The loop leaves S (${cellText(placeOf(grid, start))}) to the ${ways[0]} and to the ${ways[1]}, so S stands for ${shapeOf(loop)}. The loop has ${loop.length} tiles, and the farthest is halfway round.`,
    ),
    drawn(grid, start, legend, paint, detail),
    {
      kind: 'table',
      columns: ['Way', 'First tile', 'Farthest tile', 'Steps'],
      rows: loop.openings.map((direction) => [
        DIRECTION_NAMES[direction],
        ...[start + grid.steps[direction], tiles[half]].map((at) => placeOf(grid, at)),
        String(half),
      ]),
      total: 'max',
    },
  ];
}

function enclosed(maze: Maze, loop: Loop, firstLine: number): Block[] {
  const { grid, start } = maze;
  const trace = traceLoop(maze, loop);
  const tiles = enclosedTiles(trace);
  const byRow = new Map<number, { first: number; ground: number; strays: number }>();
  for (const at of tiles) {
    const row = byRow.get(grid.y(at)) ?? { first: at, ground: 0, strays: 0 };
    row[sidesAt(grid, at) === 0 ? 'ground' : 'strays']++;
    byRow.set(grid.y(at), row);
  }
  const legend = [
    { tone: 'good', symbols: 'S', label: `start, standing for ${shapeOf(loop)}` },
    { tone: 'second', symbols: '─│', label: 'on the loop' },
    { tone: 'main', symbols: '█', label: 'enclosed' },
    { tone: 'muted', symbols: '·', label: 'outside' },
  ] as const;
  return [
    text(
      `Every tile that is not on the loop is either enclosed or outside, be it ground or a stray pipe. It is enclosed if an odd number of the loop's "|", "L" and "J" lie to its left in its row, with S as ${shapeOf(loop)}.`,
    ),
    drawn(grid, tiles.at(tiles.length >> 1) ?? start, legend, (at) => {
      if (at === start) return ['S', 0];
      if (trace.pipes[at] !== 0) return [boxCharacter(trace.pipes[at]), 1];
      return trace.inside[at] === 1 ? ['█', 2] : ['·', 3];
    }),
    {
      kind: 'table',
      title: 'The enclosed tiles of each row',
      columns: ['First enclosed tile', 'Ground', 'Stray pipes', 'Enclosed'],
      rows: Array.from(byRow.values(), ({ first, ground, strays }) => [
        placeOf(grid, first),
        ...[ground, strays, ground + strays].map(String),
      ]),
      lines: Array.from(byRow.keys(), (y) => firstLine + y),
      total: 'sum',
    },
  ];
}

export default defineExplainer(day, {
  part1: ({ model, answer }) => (answer === null ? withoutOneLoop(model) : farthest(model, onlyLoop(model))),
  part2: ({ model, input, answer }) =>
    answer === null ? withoutOneLoop(model) : enclosed(model, onlyLoop(model), input.skippedLines + 1),
  remark({ model, answer }, part) {
    if (answer === null) return undefined;
    const loop = onlyLoop(model);
    const shape = `the S stands for ${shapeOf(loop)}`;
    if (part === 1) return `${shape}, on a loop of ${loop.length} tiles`;
    const tiles = enclosedTiles(traceLoop(model, loop));
    const strays = count(tiles, (at) => sidesAt(model.grid, at) !== 0);
    return `${shape}, and the loop encloses ${counted(tiles.length, 'tile')}${strays > 0 ? `, with ${counted(strays, 'stray pipe')}` : ''}`;
  },
});
