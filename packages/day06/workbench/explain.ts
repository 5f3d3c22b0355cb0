import { times } from '@aoc/core';
import {
  defineExplainer,
  recordLines,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type Position,
  type Series,
} from '@aoc/core/explain';
import day, { joined, waysToWin, type Race } from '../src/index';

const MOST_PLOTS = 6;
const PLOT_STEPS = 60;
/** Past this, distances near the largest double. */
const LARGEST_PLOTTED = 10n ** 100n;

/** The holds from `first` to `last` win. */
interface Outcome {
  readonly time: bigint;
  readonly record: bigint;
  readonly ways: bigint;
  readonly first: bigint;
  readonly last: bigint;
}

function outcomeOf(race: Race): Outcome {
  const [time, record] = [BigInt(race.time), BigInt(race.record)];
  const ways = waysToWin(race);
  // The winning holds lie evenly about half the time.
  const first = (time - ways + 1n) / 2n;
  return { time, record, ways, first, last: first + ways - 1n };
}

function outcomesOf(races: readonly Race[], part: 1 | 2): Outcome[] {
  return (part === 1 ? races : [joined(races)]).map(outcomeOf);
}

/** The shortest hold that travels exactly the record, if any does. */
function tieOf({ time, record, first }: Outcome): bigint | undefined {
  const hold = first - 1n;
  return hold >= 0n && hold * (time - hold) === record ? hold : undefined;
}

function raceRow(race: Outcome): Cell[] {
  const tie = tieOf(race);
  return [
    String(race.time),
    String(race.record),
    race.ways > 0n ? toned(`${race.first} to ${race.last}`, 'good') : toned('none', 'bad'),
    tie === undefined ? '' : toned([...new Set([tie, race.time - tie])].join(', '), 'bad'),
    String(race.ways),
  ];
}

function parabola(race: Outcome): Block {
  const [time, record, first, last] = [race.time, race.record, race.first, race.last].map(Number);
  const arc = (from: number, to: number): Position[] =>
    times(PLOT_STEPS + 1, (step) => {
      const hold = from + ((to - from) * step) / PLOT_STEPS;
      return [hold, hold * (time - hold)];
    });
  const label = `winning holds, ${race.first} to ${race.last}`;
  const winning: Series[] = [
    { style: 'area', tone: 'good', label, points: [[first, record], ...arc(first, last), [last, record]] },
    { style: 'dots', tone: 'good', label, points: [first, last].map((hold) => [hold, hold * (time - hold)]) },
  ];
  return {
    kind: 'plot',
    title: `Time ${race.time}, record ${race.record}`,
    xLabel: 'time the button is held',
    yLabel: 'distance',
    pictureOnly: true,
    series: [
      ...(race.ways > 0n ? winning : []),
      { style: 'line', tone: 'main', label: 'distance', points: arc(0, time) },
      { style: 'dashed', tone: 'bad', label: 'record', points: [0, time].map((hold) => [hold, record]) },
    ],
  };
}

function* raceRows(races: readonly Outcome[]): Generator<Cell[]> {
  for (const race of races) yield raceRow(race);
}

function raceBlocks(races: readonly Outcome[], lines: readonly number[]): Block[] {
  const plotted = races
    .filter(({ time, record }) => time > 0n && time < LARGEST_PLOTTED && record < LARGEST_PLOTTED)
    .slice(0, MOST_PLOTS);
  return [
    {
      ...tabulate(raceRows(races)),
      columns: ['Time', 'Record', 'Winning holds', 'Holds that only tie', 'Ways to win'],
      alsoLines: races.map(() => lines),
      total: 'product',
    },
    ...plotted.map(parabola),
    ...(plotted.length < races.length
      ? [
          text(
            `Pictures show up to ${MOST_PLOTS} races, and none with a time of 0 or a number of over 100 digits.`,
          ),
        ]
      : []),
  ];
}

export default defineExplainer(day, {
  part1: ({ model, input }) => [
    text(
      'In a race of time T, a boat whose button is held for h travels h × (T - h). A hold wins if that is more than the record; a tie is no win. Both ends of each range below win.',
    ),
    ...raceBlocks(outcomesOf(model, 1), recordLines(input)),
  ],
  part2: ({ model, input }) => [
    text("Without the spaces, each line's digits make one number, so there is a single race."),
    ...raceBlocks(outcomesOf(model, 2), recordLines(input)),
  ],
  remark({ model }, part) {
    const races = outcomesOf(model, part);
    for (const race of races) {
      const tie = tieOf(race);
      if (tie !== undefined)
        return `holding for ${tie} of ${race.time} only ties the record of ${race.record}, which is no win`;
    }
    const [{ ways, first, last }] = races;
    return races.length === 1 && ways > 0n ? `the holds from ${first} to ${last} win` : undefined;
  },
});
