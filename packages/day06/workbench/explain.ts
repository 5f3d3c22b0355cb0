import { times } from '@aoc/core';
import {
  defineExplainer,
  text,
  toned,
  type Block,
  type Cell,
  type Position,
  type Series,
} from '@aoc/core/explain';
import day, { joinedRace, separateRaces, waysToWin, type Race, type Sheet } from '../src/index';

const MOST_PLOTS = 6;
const PLOT_STEPS = 60;
/** Past this, distances near the largest double. */
const LARGEST_PLOTTED = 10n ** 100n;
/** A race's row has several numbers as long as its time, and printing each is slow. */
const MOST_DIGITS = 200_000;

/** The holds from `first` to `last` win. */
interface Outcome {
  readonly time: bigint;
  readonly record: bigint;
  readonly ways: bigint;
  readonly first: bigint;
  readonly last: bigint;
}

function outcomeOf(race: Race): Outcome {
  const [time, record] = race.map(BigInt);
  const ways = waysToWin(race);
  // The winning holds lie evenly about half the time.
  const first = (time - ways + 1n) / 2n;
  return { time, record, ways, first, last: first + ways - 1n };
}

function outcomesOf(sheet: Sheet, part: 1 | 2): Outcome[] {
  return Array.from(part === 1 ? separateRaces(sheet) : [joinedRace(sheet)], outcomeOf);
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

function raceBlocks(sheet: Sheet, part: 1 | 2): Block[] {
  if (part === 2 && sheet[0].digits + sheet[1].digits > MOST_DIGITS)
    return [text(`The working is left out, as the race has over ${MOST_DIGITS} digits.`)];
  const races = outcomesOf(sheet, part);
  const plotted = races
    .filter(({ time, record }) => time > 0n && time < LARGEST_PLOTTED && record < LARGEST_PLOTTED)
    .slice(0, MOST_PLOTS);
  return [
    {
      kind: 'table',
      columns: ['Time', 'Record', 'Winning holds', 'Holds that only tie', 'Ways to win'],
      rows: races.map(raceRow),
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
  part1: ({ model }) => [
    text(
      'In a race of time T, a boat whose button is held for h travels h × (T - h). A hold wins if that is more than the record; a tie is no win. Both ends of each range below win.',
    ),
    ...raceBlocks(model, 1),
  ],
  part2: ({ model }) => [
    text("Without the spaces, each line's digits make one number, so there is a single race."),
    ...raceBlocks(model, 2),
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
