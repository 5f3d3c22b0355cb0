import { counted, defineExplainer, method, text, type Block, type Working } from '@aoc/core/explain';
import { corridorGraph, junctionNames, reachMap, walkMap } from './explain-map';
import day from './index';
import { mayLeave, readTiles, stepOffsets, type Tiles } from './tiles';
import type { TrailMap } from './trace';
import { longestWalk, type Crossing, type Method } from './walk';

type Maze = Working<TrailMap, 'work'>;

/** Recording the walk takes the wide sweep, which is charged up to this much more than the packed one. */
const RECORDING_COST = 32n;

const REASONS: Readonly<Record<Method['name'], string>> = {
  downhill: 'no walk can meet itself, so one pass downhill was enough',
  'small knots': 'the slopes leave only small cycles, so one pass downhill tried every walk within each',
  'packed sweep':
    'corridors run both ways, so a frontier was swept across, narrow enough to pack into 32 bits',
  'wide sweep': 'corridors run both ways, so a frontier was swept across, too wide to pack into 32 bits',
  'one-way sweep': 'the slopes leave large cycles, so a frontier that keeps directions was swept across',
};

/** One block for each method that ran. A lone corridor needs none. */
function methodsUsed(crossings: readonly Crossing[]): Block[] {
  const choices = crossings.filter(({ block }) => block.corridors.length > 1);
  if (choices.length === 0) return [method(true, 'There is only one way through, so nothing was searched.')];
  return [...new Set(choices.map((crossing) => crossing.method.name))].map((name) => {
    const alike = choices.filter((crossing) => crossing.method.name === name);
    const junctions = new Set(alike.flatMap(({ block }) => block.tiles)).size;
    const width = alike.reduce(
      (most, one) => Math.max(most, 'plan' in one.method ? one.method.plan.width : 0),
      0,
    );
    const frontier = width > 0 ? ` (${counted(width, 'corridor')})` : '';
    const isShortcut = name !== 'wide sweep' && name !== 'one-way sweep';
    return method(isShortcut, `Among ${junctions} junctions, ${REASONS[name]}${frontier}.`);
  });
}

/** The slopes that a leg leaves in another direction than theirs. */
function slopesDefied({ grid }: Tiles, leg: Int32Array): number {
  const offsets = stepOffsets(grid);
  const defies = (tile: number, step: number): boolean =>
    !mayLeave(grid.cells[tile], offsets.indexOf(leg[step + 1] - tile));
  return leg.subarray(0, -1).filter(defies).length;
}

function corridorTable(tiles: Tiles, legs: readonly Int32Array[], names: ReadonlyMap<number, string>): Block {
  const { grid } = tiles;
  const place = (tile: number): string =>
    `${names.get(tile) ?? ''} ${grid.y(tile) + 1}:${grid.x(tile) + 1}`.trim();
  const uphill = legs.map((leg) => slopesDefied(tiles, leg) > 0);
  const climbs = uphill.includes(true);
  let steps = 0;
  return {
    kind: 'table',
    title: 'The corridors walked, with places as line:column',
    columns: ['From', 'To', ...(climbs ? ['Slopes'] : []), 'So far', 'Steps'],
    rows: legs.map((leg, index) => [
      place(leg[0]),
      place(leg[leg.length - 1]),
      ...(climbs ? [uphill[index] ? 'climbed' : ''] : []),
      String((steps += leg.length - 1)),
      String(leg.length - 1),
    ]),
    total: 'sum',
  };
}

const crossingsOf = ({ model, params }: Maze, slippery: boolean): Crossing[] =>
  longestWalk(model, slippery, params.work * RECORDING_COST);

function explainWalk(maze: Maze, slippery: boolean): Block[] {
  const { model, input, answer } = maze;
  const { tiles, network } = model;
  if (answer === null || !network) {
    return [
      text('No walk from the top reaches the bottom row.'),
      reachMap(readTiles(input), input.lines, slippery),
    ];
  }
  const crossings = crossingsOf(maze, slippery);
  const legs = crossings.flatMap((crossing) => crossing.legs);
  const names = junctionNames(network);
  return [
    text(
      `${slippery ? 'From a slope, the next step goes its way.' : 'Slopes are ordinary tiles.'} ` +
        `A walk has a choice only at a junction. This longest one takes ${legs.length} of ` +
        `${counted(network.corridors.length, 'corridor')}; others may be as long.`,
    ),
    ...methodsUsed(crossings),
    walkMap(tiles, input.lines, legs, names),
    ...(names.size > 1 ? [corridorGraph(tiles, network, legs, names)] : []),
    corridorTable(tiles, legs, names),
  ];
}

export default defineExplainer(day, {
  part1: (maze) => explainWalk(maze, true),
  part2: (maze) => explainWalk(maze, false),
  remark(maze, part) {
    if (maze.answer === null) return undefined;
    const legs = crossingsOf(maze, part === 1).flatMap((crossing) => crossing.legs);
    const climbed = legs.reduce((sum, leg) => sum + slopesDefied(maze.model.tiles, leg), 0);
    if (climbed > 0) return `the longest walk goes against ${counted(climbed, 'slope')}`;
    return `the longest walk takes ${counted(Number(maze.answer), 'step')}, over ${counted(Number(maze.answer) + 1, 'tile')}`;
  },
});
