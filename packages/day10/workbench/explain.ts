import {
  count,
  DIRECTION_NAMES,
  DIRECTIONS,
  groupBy,
  isSamePoint,
  PointSet,
  step,
  times,
  type Grid,
  type Point,
} from '@aoc/core';
import {
  boxCharacter,
  cellText,
  counted,
  defineExplainer,
  GridFilm,
  paintGrid,
  placed,
  tabulate,
  text,
  type Block,
  type Cell,
  type GridBlock,
  type Paint,
} from '@aoc/core/explain';
import day, { loopsOf, onlyLoop, type Loop, type Maze } from '../src/index';
import { enclosedTiles, pipeLetter, sidesAt, sidesOf, tilesFrom, traceLoop } from './trace';

const shapeOf = ({ openings }: Loop): string => `"${pipeLetter(sidesOf(openings))}"`;

/** A tile with no detail of its own tells what it is in the input. */
function drawn(grid: Grid, focus: Point, legend: GridBlock['legend'], paint: (at: Point) => Paint): Block {
  const painted = paintGrid(grid.width, grid.height, (x, y) => {
    const [character, entry, detail = `"${grid.get({ x, y })}" in the input`] = paint({ x, y });
    return [character, entry, detail];
  });
  return { ...painted, legend, focus: [focus.x, focus.y] };
}

function withoutOneLoop(maze: Maze): Block[] {
  const { grid, start } = maze;
  const looping = loopsOf(maze).flatMap(({ openings }) => openings);
  const pipes = DIRECTIONS.map((direction) => tilesFrom(maze, direction));
  const reached = new PointSet(pipes.flat());
  const rows = DIRECTIONS.map((direction): Cell[] => {
    const last = pipes[direction].at(-1);
    const fate = looping.includes(direction) ? 'comes back to S' : 'breaks off';
    return [
      DIRECTION_NAMES[direction],
      String(pipes[direction].length),
      ...(last === undefined ? ['does not connect', ''] : [fate, placed(last)]),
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
      if (isSamePoint(at, start)) return ['S', 0];
      return reached.has(at) ? [boxCharacter(sidesAt(grid, at)), 1] : ['·', 2];
    }),
  ];
}

function farthest(maze: Maze, loop: Loop): Block[] {
  const { grid, start } = maze;
  const { tiles } = traceLoop(maze, loop);
  const half = tiles.length / 2;
  const ways = loop.openings.map((direction) => DIRECTION_NAMES[direction]);
  const legend = [
    { tone: 'good', label: `start, standing for ${shapeOf(loop)}` },
    { tone: 'bad', label: 'farthest from S' },
    { tone: 'second', label: `the half that leaves S to the ${ways[0]}` },
    { tone: 'third', label: `the half that leaves S to the ${ways[1]}` },
    { tone: 'muted', label: 'not reached' },
  ] as const;
  const film = new GridFilm(grid, legend, (at) =>
    isSamePoint(at, start) ? ['S', 0] : ['·', 4, `"${grid.get(at)}" in the input`],
  );
  film.show('At S');
  for (let steps = 1; steps <= half; steps++) {
    const detail = `${counted(steps, 'step')} from S`;
    [tiles[steps], tiles[tiles.length - steps]].forEach((at, way) =>
      film.paint(at, steps === half ? ['X', 1, detail] : [boxCharacter(sidesAt(grid, at)), 2 + way, detail]),
    );
    film.show(detail);
  }
  return [
    text(
      `The loop leaves S (${cellText(placed(start))}) to the ${ways[0]} and to the ${ways[1]}, so S stands for ${shapeOf(loop)}. The loop has ${loop.length} tiles, and the farthest is halfway round.`,
    ),
    film.block('Both ways round the loop'),
    {
      kind: 'table',
      columns: ['Way', 'First tile', 'Farthest tile', 'Steps'],
      rows: loop.openings.map((direction) => [
        DIRECTION_NAMES[direction],
        ...[step(start, direction), tiles[half]].map((at) => placed(at)),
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
  const byRow = groupBy(tiles, ({ y }) => y);
  function* rows(): Iterable<Cell[]> {
    for (let y = 0; y < grid.height; y++) {
      const inRow = byRow.get(y) ?? [];
      const ground = count(inRow, (at) => sidesAt(grid, at) === 0);
      yield [
        inRow.length > 0 ? placed(inRow[0]) : '',
        ...[ground, inRow.length - ground, inRow.length].map(String),
      ];
    }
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
      if (isSamePoint(at, start)) return ['S', 0];
      if (trace.pipes.get(at) !== 0) return [boxCharacter(sidesAt(grid, at)), 1];
      return trace.inside.get(at) ? ['█', 2] : ['·', 3];
    }),
    {
      ...tabulate(rows()),
      title: 'The enclosed tiles of each row',
      columns: ['First enclosed tile', 'Ground', 'Stray pipes', 'Enclosed'],
      lines: times(grid.height, (y) => firstLine + y),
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
