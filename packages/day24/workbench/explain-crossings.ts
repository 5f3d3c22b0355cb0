/** The working of part 1. */
import { count, pairs, type Work } from '@aoc/core';
import { counted, text, toned, type Block, type Position, type Series } from '@aoc/core/explain';
import { clip } from '../src/crossings';
import { Meeting, meeting, MEETING_STEPS } from '../src/general/meeting';
import { bodyOf, type Area, type Body, type Hail } from '../src/hail';

/** So many hailstones have all their pairs listed, and their paths can be told apart in a terminal. */
const FEW = 8;

interface Pair {
  /** Of the two hailstones, counted from 1. */
  readonly numbers: readonly [number, number];
  readonly outcome: Meeting;
  readonly verdict: string;
  /** x and y as decimals, unless the paths are parallel. */
  readonly place: readonly string[];
}

/** Cut off after one decimal place. */
function decimal(top: bigint, bottom: bigint): string {
  const tenths = ((top < 0n ? -top : top) * 10n) / bottom;
  return `${top < 0n ? '-' : ''}${tenths / 10n}.${tenths % 10n}`;
}

/** When `a` is on the line of `b`, as a fraction whose bottom is 0 if they are parallel. */
function crossingTime(a: Body, b: Body): [top: bigint, bottom: bigint] {
  const [bx, by] = b.velocity;
  const top = (b.position[0] - a.position[0]) * by - (b.position[1] - a.position[1]) * bx;
  const bottom = a.velocity[0] * by - a.velocity[1] * bx;
  return bottom < 0n ? [-top, -bottom] : [top, bottom];
}

function pairOf(stones: Hail, numbers: Pair['numbers'], area: Area): Pair {
  const [a, b] = numbers.map((number) => bodyOf(stones[number - 1]));
  const outcome = meeting(a, b, area);
  const [top, bottom] = crossingTime(a, b);
  const late = numbers.filter((_, index) => (index === 0 ? top : crossingTime(b, a)[0]) < 0n);
  const overlap = bottom === 0n ? 'overlap ' : '';
  const verdict = {
    [Meeting.Parallel]: 'parallel',
    [Meeting.Past]: `in the past of ${late.length === 2 ? 'both' : late[0]}`,
    [Meeting.Outside]: `${overlap}outside`,
    [Meeting.Inside]: `${overlap}inside`,
  }[outcome];
  const along = (axis: number): string => decimal(a.position[axis] * bottom + a.velocity[axis] * top, bottom);
  return { numbers, outcome, verdict, place: bottom === 0n ? [] : [along(0), along(1)] };
}

function everyPair(stones: Hail, area: Area): Pair[] {
  return Array.from(pairs(stones.map((_, index) => index + 1)), (numbers) => pairOf(stones, numbers, area));
}

function pairTable(title: string, listed: readonly Pair[], lines?: readonly number[]): Block {
  return {
    kind: 'table',
    title,
    columns: ['Hailstones', 'Cross at x', 'y', 'Which is'],
    rows: listed.map(({ numbers, outcome, verdict, place }) => [
      numbers.join(', '),
      place[0] ?? '',
      place[1] ?? '',
      toned(verdict, outcome === Meeting.Inside ? 'good' : 'muted'),
    ]),
    lines,
  };
}

/** These paths, with the crossings among `listed`. None if the area is past the range of doubles. */
function pathMap(title: string, stones: Hail, area: Area, listed: readonly Pair[]): Block[] {
  const [min, max] = [Number(area.min), Number(area.max)];
  const segments = stones.flatMap((stone) => clip(stone, area.min, area.max) ?? []);
  const paths = segments.map(({ stone, fromX, fromY, toX, toY }): Series => ({
    style: 'line',
    points: [
      [fromX, fromY],
      [toX, toY],
    ],
    ...(stone === stones[0]
      ? { tone: 'main', label: 'hailstone 1' }
      : { tone: 'muted', label: 'other paths' }),
  }));
  if (![max - min, ...paths.flatMap(({ points }) => points.flat())].every(Number.isFinite)) return [];
  const isCrowded = stones.length > FEW;
  const corners: Position[] = [
    [min, min],
    [max, min],
    [max, max],
    [min, max],
    [min, min],
  ];
  // The paths go backwards, so that the first is drawn on top.
  const series: Series[] = [
    { style: 'dashed', tone: 'plain', label: 'test area', points: corners },
    ...paths.reverse(),
  ];
  const points = listed
    .filter(({ outcome, place }) => outcome === Meeting.Inside && place.length > 0)
    .map(({ place }): Position => [Number(place[0]), Number(place[1])]);
  const label = isCrowded ? 'crossings of hailstone 1 that count' : 'crossings that count';
  if (points.length > 0) series.push({ style: 'dots', tone: 'good', label, points });
  return [{ kind: 'plot', title, xLabel: 'x', yLabel: 'y', series, isMap: true, pictureOnly: isCrowded }];
}

function countTable(stones: Hail, area: Area, lines: readonly number[]): Block {
  const bodies = stones.map(bodyOf);
  const kinds = [Meeting.Parallel, Meeting.Past, Meeting.Outside, Meeting.Inside];
  return {
    kind: 'table',
    title: 'Each hailstone with those after it',
    columns: ['Hailstone', 'Parallel', 'In the past', 'Outside', 'Inside'],
    rows: bodies.map((body, index) => {
      const outcomes = bodies.slice(index + 1).map((other) => meeting(body, other, area));
      return [index + 1, ...kinds.map((kind) => count(outcomes, (outcome) => outcome === kind))].map(String);
    }),
    lines,
    total: 'sum',
  };
}

export function explainCrossings(stones: Hail, area: Area, work: Work, lines: readonly number[]): Block[] {
  // Telling why a pair does not count takes BigInts, so each costs as much as a close call does in the solver.
  work.spend(((stones.length * (stones.length - 1)) / 2) * MEETING_STEPS);
  const mapOf = (shown: Hail, listed: readonly Pair[]): Block[] => {
    const which = shown.length < stones.length ? `The first ${shown.length}` : 'The';
    return pathMap(`${which} paths in the test area`, shown, area, listed);
  };
  const few = stones.slice(0, FEW);
  const amongFew = everyPair(few, area);
  const ofFirst = stones.slice(1).map((_, index) => pairOf(stones, [1, index + 2], area));
  return [
    text(
      `Seen from above, a pair counts if its paths cross ahead of both hailstones, with x and y from ${area.min} to ${area.max}. The two need not be there at the same time. Hailstones are numbered in file order.`,
    ),
    ...(stones.length > FEW ? mapOf(stones, ofFirst) : []),
    ...mapOf(few, amongFew),
    stones.length > FEW
      ? pairTable('Hailstone 1 with each other one', ofFirst, lines.slice(1))
      : pairTable('Every pair', amongFew),
    countTable(stones, area, lines),
  ];
}

export function remarkOnPairs(stones: Hail, area: Area): string | undefined {
  if (stones.length > FEW) return undefined;
  const all = everyPair(stones, area);
  const isInArea = ({ place }: Pair): boolean =>
    place.every((value) => +value >= area.min && +value <= area.max);
  const past = all.filter((pair) => pair.outcome === Meeting.Past && isInArea(pair));
  const trap = past.find(({ verdict }) => !verdict.endsWith('both')) ?? past.at(0);
  const inside = count(all, ({ outcome }) => outcome === Meeting.Inside);
  const total = counted(inside, 'pair counts', 'pairs count');
  return trap
    ? `${total}; the lines of hailstones ${trap.numbers.join(' and ')} cross in the area too, but ${trap.verdict}`
    : total;
}
