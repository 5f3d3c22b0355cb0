import { isNoAnswer, Work } from '@aoc/core';
import {
  counted,
  defineExplainer,
  method,
  text,
  toned,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import day, { ghostSteps, marked, scheduleWithoutWalking } from './index';
import { nodesEndingIn, type Network } from './network';
import { stopsExactlyAtWholePeriods, type Schedule } from './schedule';

/** The most steps that are walked only to name the nodes on the way. */
const MOST_STEPS = 5_000_000;
const MOST_LAPS = 2000;
const FIRST_STEPS = 8;
const LISTED_STOPS = 3;

interface Walk {
  readonly start: number;
  readonly schedule: Schedule;
  readonly isRing: boolean;
}

/** Where a walk stands after some steps from the start of the directions. */
function nodeAfter({ turns, exits }: Network, start: number, steps: number): number {
  let node = start;
  for (let step = 0; step < steps; step++) node = exits[2 * node + turns[step % turns.length]];
  return node;
}

function firstSteps(network: Network, start: number, steps: number): string {
  const { names, turns } = network;
  const path = Array.from(
    { length: Math.min(steps, FIRST_STEPS) },
    (_, step) => `${'LR'[turns[step % turns.length]]}→${names.text(nodeAfter(network, start, step + 1))}`,
  );
  return `AAA ${path.join(' ')}${steps > FIRST_STEPS ? ' …' : ''}`;
}

function laps(network: Network, start: number, steps: number): Block {
  const { names, turns } = network;
  const rows: Cell[][] = [];
  let node = start;
  let done = 0;
  while (done < Math.min(steps, MOST_STEPS) && rows.length < MOST_LAPS) {
    const length = Math.min(turns.length, steps - done);
    const from = node;
    node = nodeAfter(network, from, length);
    done += length;
    rows.push([
      String(rows.length + 1),
      names.text(from),
      toned(names.text(node), done === steps ? 'good' : 'plain'),
      String(length),
    ]);
  }
  if (done < steps) rows.push(['the rest', names.text(node), 'ZZZ', String(steps - done)]);
  return { kind: 'table', columns: ['Lap', 'From', 'To', 'Steps'], rows, total: 'sum' };
}

function camel({ model, params, answer }: Working<Network, 'work'>): Block[] {
  if (answer === null) return [];
  const start = model.names.find('AAA');
  const goals = marked(model, [model.names.find('ZZZ')]);
  const isRing =
    scheduleWithoutWalking(model, start, goals, new Work(params.work, 'walking from AAA')) !== undefined;
  return [
    text(
      `A lap is one pass through the ${counted(model.turns.length, 'direction')}. The walk begins ${firstSteps(model, start, Number(answer))}`,
    ),
    method(
      isRing,
      isRing
        ? 'AAA leads into a ring of pairs of nodes, so only the last turns of each round had to be tried.'
        : 'AAA does not lead into a simple ring of pairs of nodes, so every step was walked.',
    ),
    laps(model, start, Number(answer)),
  ];
}

/** The walks that the solver traced before it had its answer, or knew that there is none. */
function tracedWalks({ model, params }: Working<Network, 'work'>): Walk[] {
  const walks: Walk[] = [];
  try {
    ghostSteps(model, params, (start, schedule, isRing) => walks.push({ start, schedule, isRing }));
  } catch (error) {
    if (!isNoAnswer(error)) throw error;
  }
  return walks;
}

function firstStops({ leadIn, stops, period }: Schedule): number[] {
  const listed = leadIn.slice(0, LISTED_STOPS);
  for (let index = 0; stops.length > 0 && listed.length < LISTED_STOPS; index++)
    listed.push(stops[index % stops.length] + period * Math.floor(index / stops.length));
  return listed;
}

function walkRow(network: Network, { start, schedule }: Walk, mostSteps: number): Cell[] {
  const listed = firstStops(schedule);
  const hasMore = schedule.stops.length > 0 || schedule.leadIn.length > listed.length;
  return [
    network.names.text(start),
    listed.length > 0 && listed[0] <= mostSteps
      ? network.names.text(nodeAfter(network, start, listed[0]))
      : '',
    String(schedule.cycleStart),
    [...listed, ...(hasMore ? ['…'] : [])].join(', ') || 'never',
    stopsExactlyAtWholePeriods(schedule) ? toned('yes', 'good') : toned('no', 'bad'),
    String(schedule.period),
  ];
}

function ghosts(working: Working<Network, 'work'>): Block[] {
  const { model, answer } = working;
  const walks = tracedWalks(working);
  if (answer !== null && walks.length < nodesEndingIn(model, 'A').length)
    return [
      method(
        false,
        `No LCM was needed: stepped together, the walks met at step ${answer}, before their cycles were traced.`,
      ),
    ];
  if (walks.length === 0) return [];
  const odd = walks.find(({ schedule }) => !stopsExactlyAtWholePeriods(schedule));
  const rings = walks.filter(({ isRing }) => isRing).length;
  const search =
    answer === null
      ? 'No step is a stop of all the walks.'
      : 'The stops of the lead-ins were tried, then those of the cycles combined by the Chinese remainder theorem.';
  return [
    text(
      'A walk stops when it stands on a name ending in Z. After a lead-in of some steps, its stops repeat with a period.',
    ),
    method(
      rings === walks.length,
      `Walks read off a ring of pairs of nodes, without walking: ${rings} of ${walks.length}.`,
    ),
    method(
      !odd,
      odd
        ? `The LCM does not apply: the walk from ${model.names.text(odd.start)} does not stop at exactly the multiples of its period. ${search}`
        : 'The LCM applies: every walk stops at the multiples of its period, and nowhere else.',
    ),
    {
      kind: 'table',
      columns: ['Start', 'First goal', 'Lead-in', 'Stops', 'Multiples', 'Period'],
      rows: walks.map((walk) => walkRow(model, walk, MOST_STEPS / walks.length)),
      ...(!odd && { total: 'lcm' }),
    },
  ];
}

export default defineExplainer(day, {
  part1: camel,
  part2: ghosts,
  remark(working, part) {
    const { model, answer } = working;
    if (answer === null) return undefined;
    if (part === 1) return `the walk is ${firstSteps(model, model.names.find('AAA'), Number(answer))}`;
    const walks = tracedWalks(working).map(
      ({ start, schedule }) => `${model.names.text(start)} stops at ${firstStops(schedule).join(', ')}`,
    );
    return walks.length > 0 && walks.length <= 3
      ? `the walk from ${walks.join(', and that from ')}`
      : undefined;
  },
});
