/** The working of part 1. */
import { narrow, Work } from '@aoc/core';
import { counted, method, text, toned, type Block, type Point, type Series } from '@aoc/core/explain';
import { clipPaths, countCrossings, Field } from './crossings';
import { STONE_SIZE, stonesOf, type Body, type Hail } from './hail';
import { crossingTime, Meeting, meeting, type Area } from './paths';

/** Telling why each pair does not count takes BigInt, so it is done for this many hailstones at most. */
const MOST_SORTED = 600;
const MOST_MAPPED = 600;
/** So many hailstones have all their pairs listed, and their paths can be told apart in a terminal. */
const FEW = 8;

interface Pair {
  readonly lines: readonly [number, number];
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

function pairOf(a: Body, b: Body, lines: Pair['lines'], area: Area): Pair {
  const outcome = meeting(a, b, area);
  const [top, bottom] = crossingTime(a, b);
  const late = lines.filter((_, index) => (index === 0 ? top : crossingTime(b, a)[0]) < 0n);
  const overlap = bottom === 0n ? 'overlap ' : '';
  const verdict = {
    [Meeting.Parallel]: 'parallel',
    [Meeting.Past]: `in the past of ${late.length === 2 ? 'both' : late[0]}`,
    [Meeting.Outside]: `${overlap}outside`,
    [Meeting.Inside]: `${overlap}inside`,
  }[outcome];
  const along = (axis: number): string => decimal(a.position[axis] * bottom + a.velocity[axis] * top, bottom);
  return { lines, outcome, verdict, place: bottom === 0n ? [] : [along(0), along(1)] };
}

/** The pairs among these hailstones whose first is one of the first `firsts`. */
function pairsOf(stones: readonly Body[], area: Area, firsts = Infinity): Pair[] {
  return stones
    .slice(0, firsts)
    .flatMap((a, i) => stones.slice(i + 1).map((b, gap) => pairOf(a, b, [i + 1, i + gap + 2], area)));
}

function pairTable(title: string, pairs: readonly Pair[]): Block {
  return {
    kind: 'table',
    title,
    columns: ['Hailstones', 'Cross at x', 'y', 'Which is'],
    rows: pairs.map(({ lines, outcome, verdict, place }) => [
      lines.join(', '),
      place[0] ?? '',
      place[1] ?? '',
      toned(verdict, outcome === Meeting.Inside ? 'good' : 'muted'),
    ]),
  };
}

/** The first `most` paths, with the crossings among `pairs`. None if the area is past the range of doubles. */
function map(hail: Hail, most: number, area: Area, pairs: readonly Pair[]): Block[] {
  const count = Math.min(most, hail.count);
  const { segments } = clipPaths({ ...hail, count }, narrow(area.min), narrow(area.max));
  const [min, max] = [Number(area.min), Number(area.max)];
  if (!Number.isFinite(max - min) || !segments.every(Number.isFinite)) return [];
  const isCrowded = count > FEW;
  const corners = [min, max, max, min, min].map((x, index): Point => [
    x,
    index === 2 || index === 3 ? max : min,
  ]);
  const series: Series[] = [{ style: 'dashed', tone: 'plain', label: 'test area', points: corners }];
  // Backwards, so that the first path is drawn on top.
  for (let at = segments.length - Field.Count; at >= 0; at -= Field.Count) {
    const points: Point[] = [
      [segments[at + Field.FromX], segments[at + Field.FromY]],
      [segments[at + Field.ToX], segments[at + Field.ToY]],
    ];
    const isFirst = segments[at + Field.Stone] === 0;
    const look = isFirst
      ? ({ tone: 'main', label: 'hailstone 1' } as const)
      : ({ tone: 'muted', label: 'other paths' } as const);
    series.push({ style: 'line', points, ...look });
  }
  const crossings = pairs
    .filter(({ outcome, place }) => outcome === Meeting.Inside && place.length > 0)
    .map(({ place }): Point => [Number(place[0]), Number(place[1])]);
  if (crossings.length > 0)
    series.push({
      style: 'dots',
      tone: 'good',
      label: isCrowded ? 'its crossings' : 'crossings',
      points: crossings,
    });
  const title = `${count < hail.count ? `The first ${count}` : 'The'} paths in the test area`;
  return [{ kind: 'plot', title, xLabel: 'x', yLabel: 'y', series, isMap: true, pictureOnly: isCrowded }];
}

/** The solver pairs each hailstone with the earlier ones, and most programs with the later: so run it backwards. */
function tally({ count, numbers }: Hail, area: Area, limit: bigint): { inside: Int32Array; how: Block } {
  const backwards = new Float64Array(count * STONE_SIZE).map(
    (_, at) => numbers[(count - 1 - Math.floor(at / STONE_SIZE)) * STONE_SIZE + (at % STONE_SIZE)],
  );
  const inside = new Int32Array(count);
  let [paths, exact] = [0, 0];
  countCrossings(
    { count, numbers: backwards },
    area,
    new Work(limit, 'comparing pairs of paths'),
    (stone, met, pairs) => {
      inside[count - 1 - stone] = met;
      paths++;
      exact += pairs;
    },
  );
  const clipped = `Clipping to the area left ${counted(paths, 'path')}, or ${counted((paths * (paths - 1)) / 2, 'pair')}.`;
  const decided =
    exact === 0
      ? 'Doubles decided them all, as none was within their error bound.'
      : `Doubles could not be sure of ${exact}, which exact integers decided.`;
  return { inside, how: method(exact === 0, `${clipped} ${decided}`) };
}

function countTable(hail: Hail, area: Area, inside: Int32Array): Block {
  const stones = hail.count <= MOST_SORTED ? stonesOf(hail) : undefined;
  const misses = (stone: number): string[] => {
    if (!stones) return [];
    const counts = [0, 0, 0, 0];
    for (const other of stones.slice(stone + 1)) counts[meeting(stones[stone], other, area)]++;
    return counts.slice(0, Meeting.Inside).map(String);
  };
  return {
    kind: 'table',
    title: `Each hailstone with those after it${stones ? '' : ' (too many to tell why the other pairs miss)'}`,
    columns: ['Hailstone', ...(stones ? ['Parallel', 'In the past', 'Outside'] : []), 'Inside'],
    rows: Array.from(inside, (count, stone) => [String(stone + 1), ...misses(stone), String(count)]),
    total: 'sum',
  };
}

export function explainCrossings(hail: Hail, area: Area, limit: bigint): Block[] {
  const { inside, how } = tally(hail, area, limit);
  const early = pairsOf(stonesOf(hail, FEW), area);
  const ofFirst = hail.count > FEW ? pairsOf(stonesOf(hail, MOST_MAPPED), area, 1) : undefined;
  const partners = hail.count > MOST_MAPPED ? `the next ${MOST_MAPPED - 1}` : 'each other one';
  return [
    text(
      `Seen from above, a pair counts if its paths cross ahead of both hailstones, with x and y from ${area.min} to ${area.max}. The two need not be there at the same time.`,
    ),
    how,
    ...(ofFirst ? map(hail, MOST_MAPPED, area, ofFirst) : []),
    ...map(hail, FEW, area, early),
    ofFirst ? pairTable(`Hailstone 1 with ${partners}`, ofFirst) : pairTable('Every pair', early),
    countTable(hail, area, inside),
  ];
}

export function remarkOnPairs(hail: Hail, area: Area): string | undefined {
  if (hail.count > FEW) return undefined;
  const pairs = pairsOf(stonesOf(hail), area);
  const named = ({ lines }: Pair): string => lines.join(' and ');
  const isInArea = ({ place }: Pair): boolean =>
    place.every((value) => +value >= area.min && +value <= area.max);
  const past = pairs.filter((pair) => pair.outcome === Meeting.Past && isInArea(pair));
  const trap = past.find(({ verdict }) => !verdict.endsWith('both')) ?? past.at(0);
  const count = counted(
    pairs.filter(({ outcome }) => outcome === Meeting.Inside).length,
    'pair counts',
    'pairs count',
  );
  return trap
    ? `${count}; the lines of hailstones ${named(trap)} cross in the area too, but ${trap.verdict}`
    : count;
}
