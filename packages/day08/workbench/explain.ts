import { sortedBy, times, type Input, type Work } from '@aoc/core';
import {
  counted,
  defineExplainer,
  method,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import { schedulesOf, type Schedule } from '../src/general/schedule';
import day, { ghostStarts, nodeNamed, walkLap } from '../src/index';
import { follow, type Network, type Node } from '../src/network';
import { firstStops, stopsAtMultiplesOnly } from './stops';

const FIRST_STEPS = 8;
/** Counting by node takes a second walk, and a slower one. */
const MOST_COUNTED_STEPS = 10_000_000;
const LISTED_STOPS = 3;

interface Ghost {
  readonly start: Node;
  readonly schedule: Schedule;
}

/** By name, the line that defines each node. */
function definingLines(input: Input): Map<string, number> {
  return new Map(input.records.slice(1).map(({ text, line }) => [text.split('=')[0].trim(), line]));
}

function nodeAfter({ directions }: Network, start: Node, steps: number): Node {
  let node = start;
  for (let step = 0; step < steps; step++) node = follow(node, directions[step % directions.length]);
  return node;
}

/** How the walk from AAA begins, if it has this many steps in all. */
function firstSteps(network: Network, steps: number): { from: string; direction: string; to: string }[] {
  const { directions } = network;
  const start = nodeNamed(network, 'AAA');
  return times(Math.min(steps, FIRST_STEPS), (step) => ({
    from: nodeAfter(network, start, step).name,
    direction: directions[step % directions.length],
    to: nodeAfter(network, start, step + 1).name,
  }));
}

function* lapRows(network: Network): Iterable<Cell[]> {
  const goal = nodeNamed(network, 'ZZZ');
  for (let lap = 1, node = nodeNamed(network, 'AAA'), done = 0; node !== goal; lap++) {
    const { steps, end } = walkLap(network, node, goal);
    done += steps;
    yield [
      String(lap),
      node.name,
      toned(end.name, end === goal ? 'good' : 'plain'),
      String(done),
      String(steps),
    ];
    node = end;
  }
}

function visitsTable(network: Network, steps: number, lineOf: Map<string, number>): Block[] {
  if (steps > MOST_COUNTED_STEPS) return [];
  const { directions, nodes } = network;
  const visits = new Map<Node, number>();
  for (let step = 0, node = nodeNamed(network, 'AAA'); step < steps; step++) {
    visits.set(node, (visits.get(node) ?? 0) + 1);
    node = follow(node, directions[step % directions.length]);
  }
  const inFile = sortedBy(nodes, ({ name }) => lineOf.get(name) ?? 0);
  return [
    {
      ...tabulate(
        inFile.map((node) => [node.name, node.left.name, node.right.name, String(visits.get(node) ?? 0)]),
      ),
      title: 'The same steps, by the node that they leave',
      columns: ['Node', 'Left', 'Right', 'Steps'],
      lines: inFile.map(({ name }) => lineOf.get(name)),
      total: 'sum',
    },
  ];
}

function camelBlocks({ model, input, answer }: Working<Network>): Block[] {
  if (answer === null) return [];
  const steps = firstSteps(model, Number(answer));
  const lineOf = definingLines(input);
  return [
    text(
      `The walk starts on AAA, wherever its line is, and ends on first reaching ZZZ. A lap is one pass through the ${counted(model.directions.length, 'direction')}, which then begin again.`,
    ),
    {
      kind: 'table',
      title: 'The first steps',
      columns: ['Step', 'From', 'Direction', 'To'],
      rows: steps.map(({ from, direction, to }, index) => [String(index + 1), from, direction, to]),
      lines: steps.map(({ from }) => lineOf.get(from)),
      alsoLines: steps.map(() => [input.skippedLines + 1]),
    },
    {
      ...tabulate(lapRows(model)),
      title: 'The whole walk, lap by lap',
      columns: ['Lap', 'From', 'To', 'Steps so far', 'Steps'],
      total: 'sum',
    },
    ...visitsTable(model, Number(answer), lineOf),
  ];
}

function ghostsOf(network: Network, work: Work): Ghost[] {
  const starts = ghostStarts(network);
  return schedulesOf(network, starts, work).map((schedule, index) => ({ start: starts[index], schedule }));
}

function ghostRow(network: Network, { start, schedule }: Ghost): Cell[] {
  const listed = firstStops(schedule, LISTED_STOPS);
  const isEndless = schedule.stops.length > 0;
  const hasMore = isEndless || schedule.leadIn.length > listed.length;
  return [
    start.name,
    listed.length > 0 ? nodeAfter(network, start, listed[0]).name : '',
    [...listed, ...(hasMore ? ['…'] : [])].join(', ') || 'never',
    stopsAtMultiplesOnly(schedule) ? toned('yes', 'good') : toned('no', 'bad'),
    isEndless ? String(schedule.period) : '',
  ];
}

function* ghostRows(network: Network, ghosts: readonly Ghost[]): Iterable<Cell[]> {
  for (const ghost of ghosts) yield ghostRow(network, ghost);
}

function ghostBlocks({ model, input, answer, work }: Working<Network>): Block[] {
  const ghosts = ghostsOf(model, work);
  if (ghosts.length === 0) return [];
  const irregular = ghosts.find(({ schedule }) => !stopsAtMultiplesOnly(schedule));
  const outcome =
    answer === null ? 'No step is in all the lists.' : `The first step in all the lists is ${answer}.`;
  const lineOf = definingLines(input);
  return [
    text(
      'A ghost starts on each name that ends in A, and any name that ends in Z is a goal. Followed alone, each ghost comes to repeat itself; its period is the number of steps after which it does.',
    ),
    method(
      !irregular,
      irregular
        ? `The least common multiple does not apply: the ghost from ${irregular.start.name} is not on a goal at just the multiples of its period. ${outcome}`
        : 'Each ghost is on a goal at the multiples of its period and at no other step, so they first meet at the least common multiple of the periods.',
    ),
    {
      ...tabulate(ghostRows(model, ghosts)),
      columns: ['Start', 'First goal', 'On a goal at steps', 'Just the multiples', 'Period'],
      lines: ghosts.map(({ start }) => lineOf.get(start.name)),
      ...(!irregular && { total: 'lcm' }),
    },
  ];
}

export default defineExplainer(day, {
  part1: camelBlocks,
  part2: ghostBlocks,
  remark({ model, answer, work }, part) {
    if (answer === null) return undefined;
    if (part === 1) {
      const way = firstSteps(model, Number(answer)).map(({ direction, to }) => `${direction}→${to}`);
      return `the walk is AAA ${way.join(' ')}${Number(answer) > FIRST_STEPS ? ' …' : ''}`;
    }
    const clauses = ghostsOf(model, work).map(
      ({ start, schedule }) =>
        `from ${start.name} is on a goal at steps ${firstStops(schedule, LISTED_STOPS).join(', ')}`,
    );
    return clauses.length > 0 && clauses.length <= 3 ? `the ghost ${clauses.join(', and that ')}` : undefined;
  },
});
