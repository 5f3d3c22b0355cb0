import type { Exact } from '@aoc/core';
import {
  defineExplainer,
  text,
  toned,
  type Block,
  type Cell,
  type Point,
  type Series,
} from '@aoc/core/explain';
import day, { waysToWin } from './index';
import type { Sheet } from './sheet';

const MOST_PLOTS = 6;
const PLOT_STEPS = 60;
/** Past this, distances near the largest double. */
const LARGEST_PLOTTED = 10n ** 100n;
/** A race's row has several numbers as long as its time, and printing each is slow. */
const MOST_DIGITS = 200_000;

/** The holds from `first` to `last` win. */
interface Race {
  readonly time: bigint;
  readonly record: bigint;
  readonly ways: bigint;
  readonly first: bigint;
  readonly last: bigint;
}

function raceOf(exactTime: Exact, record: Exact): Race {
  const time = BigInt(exactTime);
  const ways = BigInt(waysToWin(exactTime, record));
  // The winning holds lie evenly about half the time.
  const first = (time - ways + 1n) / 2n;
  return { time, record: BigInt(record), ways, first, last: first + ways - 1n };
}

function racesOf({ times, records }: Sheet, part: 1 | 2): Race[] {
  if (part === 2) return [raceOf(times.joined(), records.joined())];
  return Array.from({ length: times.count }, (_, race) => raceOf(times.value(race), records.value(race)));
}

/** The shortest hold that travels exactly the record, if any does. */
function tieOf({ time, record, first }: Race): bigint | undefined {
  const hold = first - 1n;
  return hold >= 0n && hold * (time - hold) === record ? hold : undefined;
}

function raceRow(race: Race): Cell[] {
  const tie = tieOf(race);
  return [
    String(race.time),
    String(race.record),
    race.ways > 0n ? toned(`${race.first}..${race.last}`, 'good') : toned('none', 'bad'),
    tie === undefined ? '' : toned([...new Set([tie, race.time - tie])].join(', '), 'bad'),
    String(race.ways),
  ];
}

function parabola(race: Race): Block {
  const [time, record, first, last] = [race.time, race.record, race.first, race.last].map(Number);
  const arc = (from: number, to: number): Point[] =>
    Array.from({ length: PLOT_STEPS + 1 }, (_, step) => {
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
    xLabel: 'hold',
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
  if (part === 2 && sheet.times.totalDigits + sheet.records.totalDigits > MOST_DIGITS)
    return [text(`The working is left out, as the race has over ${MOST_DIGITS} digits.`)];
  const races = racesOf(sheet, part);
  const plotted = races
    .filter(({ time, record }) => time > 0n && time < LARGEST_PLOTTED && record < LARGEST_PLOTTED)
    .slice(0, MOST_PLOTS);
  return [
    {
      kind: 'table',
      columns: ['Time', 'Record', 'Winning holds', 'Only tie', 'Ways'],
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
      'Holding for h of a time T travels h(T - h), a parabola with its top at T/2. The holds that go strictly further than the record form one interval, both ends included.',
    ),
    ...raceBlocks(model, 1),
  ],
  part2: ({ model }) => [text("Each line's digits, joined, make one race."), ...raceBlocks(model, 2)],
  remark({ model }, part) {
    const races = racesOf(model, part);
    for (const race of races) {
      const tie = tieOf(race);
      if (tie !== undefined)
        return `holding for ${tie} of ${race.time} only ties the record of ${race.record}, which is no win`;
    }
    const [{ ways, first, last }] = races;
    return races.length === 1 && ways > 0n ? `the holds from ${first} to ${last} win` : undefined;
  },
});
