import { isNoAnswer, times, Work, type Input } from '@aoc/core';
import { counted, defineExplainer, method, text, toned } from '@aoc/core/explain';
import type { Block, Cell, Working } from '@aoc/core/explain';
import { scheduleOf, type Schedule } from '../src/general/schedule';
import day, { walkLap } from '../src/index';
import { marked, nodesEndingIn, type Network } from '../src/network';
import { firstStops, stopsAtMultiplesOnly } from './stops';

/** The most steps that are walked for an explanation. */
const MOST_STEPS = 50_000_000;
const MOST_LAPS = 2000;
const FIRST_STEPS = 8;
const LISTED_STOPS = 3;

interface Ghost {
  readonly start: number;
  readonly schedule: Schedule;
}

/** By name, the line that defines each node. */
function definingLines(input: Input): Map<string, number> {
  return new Map(input.records.slice(1).map(({ text, line }) => [text.split('=')[0].trim(), line]));
}

function nodeAfter({ turns, exits }: Network, start: number, steps: number): number {
  let node = start;
  for (let step = 0; step < steps; step++) node = exits[2 * node + turns[step % turns.length]];
  return node;
}

/** How the walk from AAA begins, if it has this many steps in all. */
function firstSteps(network: Network, steps: number): { from: string; turn: string; to: string }[] {
  const { names, turns } = network;
  const start = names.find('AAA');
  return times(Math.min(steps, FIRST_STEPS), (step) => ({
    from: names.text(nodeAfter(network, start, step)),
    turn: 'LR'[turns[step % turns.length]],
    to: names.text(nodeAfter(network, start, step + 1)),
  }));
}

function lapsTable(network: Network, steps: number): Block {
  const { names } = network;
  const isGoal = marked(network, [names.find('ZZZ')]);
  const rows: Cell[][] = [];
  let node = names.find('AAA');
  let done = 0;
  while (done < Math.min(steps, MOST_STEPS) && rows.length < MOST_LAPS) {
    const lap = walkLap(network, node, isGoal);
    const end = toned(names.text(lap.end), isGoal[lap.end] ? 'good' : 'plain');
    done += lap.steps;
    rows.push([String(rows.length + 1), names.text(node), end, String(done), String(lap.steps)]);
    node = lap.end;
  }
  if (done < steps) rows.push(['the rest', names.text(node), 'ZZZ', String(steps), String(steps - done)]);
  const columns = ['Lap', 'From', 'To', 'Steps so far', 'Steps'];
  return { kind: 'table', title: 'The whole walk, lap by lap', columns, rows, total: 'sum' };
}

function camelBlocks({ model, input, answer }: Working<Network, 'work'>): Block[] {
  if (answer === null) return [];
  const steps = firstSteps(model, Number(answer));
  const lineOf = definingLines(input);
  return [
    text(
      `The walk starts on AAA, wherever its line is, and ends on first reaching ZZZ. A lap is one pass through the ${counted(model.turns.length, 'direction')}, which then begin again.`,
    ),
    {
      kind: 'table',
      title: 'The first steps',
      columns: ['Step', 'From', 'Direction', 'To'],
      rows: steps.map(({ from, turn, to }, index) => [String(index + 1), from, turn, to]),
      lines: steps.map(({ from }) => lineOf.get(from)),
    },
    lapsTable(model, Number(answer)),
  ];
}

/** Gives nothing if the ghosts take too long to repeat themselves. */
function ghostsOf(network: Network): Ghost[] | undefined {
  const isGoal = marked(network, nodesEndingIn(network, 'Z'));
  const work = new Work(BigInt(MOST_STEPS), 'following the ghosts');
  try {
    return nodesEndingIn(network, 'A').map((start) => ({
      start,
      schedule: scheduleOf(network, start, isGoal, work),
    }));
  } catch (error) {
    if (isNoAnswer(error)) return undefined;
    throw error;
  }
}

function ghostRow(network: Network, { start, schedule }: Ghost): Cell[] {
  const { names } = network;
  const listed = firstStops(schedule, LISTED_STOPS);
  const isEndless = schedule.stops.length > 0;
  const hasMore = isEndless || schedule.leadIn.length > listed.length;
  return [
    names.text(start),
    listed.length > 0 ? names.text(nodeAfter(network, start, listed[0])) : '',
    [...listed, ...(hasMore ? ['…'] : [])].join(', ') || 'never',
    stopsAtMultiplesOnly(schedule) ? toned('yes', 'good') : toned('no', 'bad'),
    isEndless ? String(schedule.period) : '',
  ];
}

function ghostBlocks({ model, input, answer }: Working<Network, 'work'>): Block[] {
  const ghosts = ghostsOf(model);
  if (!ghosts)
    return [text('The working is left out, as the ghosts take millions of steps to repeat themselves.')];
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
        ? `The least common multiple does not apply: the ghost from ${model.names.text(irregular.start)} is not on a goal at just the multiples of its period. ${outcome}`
        : 'Each ghost is on a goal at the multiples of its period and at no other step, so they first meet at the least common multiple of the periods.',
    ),
    {
      kind: 'table',
      columns: ['Start', 'First goal', 'On a goal at steps', 'Just the multiples', 'Period'],
      rows: ghosts.map((ghost) => ghostRow(model, ghost)),
      lines: ghosts.map(({ start }) => lineOf.get(model.names.text(start))),
      ...(!irregular && { total: 'lcm' }),
    },
  ];
}

export default defineExplainer(day, {
  part1: camelBlocks,
  part2: ghostBlocks,
  remark({ model, answer }, part) {
    if (answer === null) return undefined;
    if (part === 1) {
      const way = firstSteps(model, Number(answer)).map(({ turn, to }) => `${turn}→${to}`);
      return `the walk is AAA ${way.join(' ')}${Number(answer) > FIRST_STEPS ? ' …' : ''}`;
    }
    const clauses = (ghostsOf(model) ?? []).map(
      ({ start, schedule }) =>
        `from ${model.names.text(start)} is on a goal at steps ${firstStops(schedule, LISTED_STOPS).join(', ')}`,
    );
    return clauses.length > 0 && clauses.length <= 3 ? `the ghost ${clauses.join(', and that ')}` : undefined;
  },
});
