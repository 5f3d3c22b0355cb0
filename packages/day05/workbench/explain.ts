import { Work, type Range } from '@aoc/core';
import {
  counted,
  defineExplainer,
  text,
  toned,
  type Block,
  type Cell,
  type Tone,
  type Working,
} from '@aoc/core/explain';
import type { Almanac } from './almanac';
import day, { convert, seedRanges } from './index';
import { positionOf, valueAt } from './position';
import { listOf, MOST_PIECES, traceRanges, winningSeed, type Piece, type Trace } from './trace';

type Solved = Working<Almanac, 'work'>;

/** Of a longer chain, only the winning seed's way and the locations are shown. */
const MOST_MAPS_DRAWN = 30;

const shown = (position: number): string => String(valueAt(position));
const shownRange = ({ start, end }: Range, shift = 0): string =>
  `${shown(start + shift)}..${shown(end - 1 + shift)}`;
const shiftCell = (shift: number): Cell =>
  shift === 0 ? toned('stays', 'muted') : `${shift > 0 ? '+' : ''}${shift}`;

function categories({ model, input }: Solved): string[] {
  const nameAt = (offset: number): string =>
    input.slice(offset, input.bytes.indexOf(' '.charCodeAt(0), offset));
  return ['seed', ...model.chain.map(({ targetOffset }) => nameAt(targetOffset))];
}

/** A seed's position in each category. */
function wayOf({ rules, chain }: Almanac, seed: number): number[] {
  const way = [seed];
  for (const [index, map] of chain.entries()) way.push(convert(way[index], rules, map));
  return way;
}

function wayTable(working: Solved, seed: number): Block {
  const { rules, chain } = working.model;
  const names = categories(working);
  const way = wayOf(working.model, seed);
  const steps = chain.map(({ first, end }, index): Cell[] => {
    const rule = rules.lastStartingBy(way[index], first, end);
    const covers = rule >= first && way[index] < rules.ends[rule];
    const source = covers
      ? shownRange({ start: rules.starts[rule], end: rules.ends[rule] })
      : toned('none', 'muted');
    return [names[index + 1], source, shiftCell(way[index + 1] - way[index]), shown(way[index + 1])];
  });
  return {
    kind: 'table',
    title: "The winning seed's way",
    columns: ['Category', "Rule's source", 'Shift', 'Value'],
    rows: [['seed', '', '', shown(seed)], ...steps],
  };
}

function seedLocations({ seeds, rules, chain }: Almanac): { locations: number[]; best: number } {
  const locations = Array.from(seeds, (seed) =>
    chain.reduce((at, map) => convert(at, rules, map), positionOf(seed)),
  );
  return { locations, best: locations.indexOf(locations.reduce((a, b) => Math.min(a, b))) };
}

function traceOf({ model, params }: Solved): Trace | undefined {
  return traceRanges(model, listOf(seedRanges(model.seeds, new Work(params.work, 'sorting the seeds'))));
}

function splitBlocks(working: Solved, trace: Trace): Block[] {
  const names = categories(working);
  const way = wayOf(working.model, winningSeed(trace));
  const wins = ({ start, end }: Range, stage: number): boolean => start <= way[stage] && way[stage] < end;
  const toneOf = (range: Range, stage: number, index: number): Tone =>
    wins(range, stage) ? 'main' : index % 2 === 0 ? 'second' : 'third';
  const lanes = [...trace.stages, trace.locations].map((ranges, stage) => ({
    label: names[stage],
    ranges: ranges
      .map((range, index) => ({
        start: Number(valueAt(range.start)),
        end: Number(valueAt(range.end)),
        tone: toneOf(range, stage, index),
      }))
      .sort((a, b) => Number(a.tone === 'main') - Number(b.tone === 'main')),
  }));
  const table = (pieces: readonly Piece[], stage: number): Block => ({
    kind: 'table',
    title: `${names[stage]} to ${names[stage + 1]}: ${counted(pieces.length, 'piece')}`,
    columns: ['Piece', 'Shift', 'Lands on', 'Note'],
    rows: pieces.map((piece) => [
      shownRange(piece),
      shiftCell(piece.shift),
      shownRange(piece, piece.shift),
      wins(piece, stage) ? toned('winner', 'main') : '',
    ]),
  });
  const legend = [
    { tone: 'main', label: "the winning seed's piece" },
    { tone: 'second', label: 'other pieces' },
    { tone: 'third', label: 'their neighbours' },
  ] as const;
  return [
    { kind: 'ranges', title: 'The ranges, as the next map cuts them', lanes, legend },
    ...trace.stages.map(table),
  ];
}

/** The first place where a way meets the end of a rule's source, which is where off-by-one errors show. */
function edgeRemark({ rules, chain }: Almanac, way: readonly number[]): string | undefined {
  for (const [index, { first, end }] of chain.entries()) {
    const ends = rules.ends.subarray(first, end);
    if (ends.includes(way[index])) return `${shown(way[index])} is one past the end of a rule's source`;
    if (ends.includes(way[index] + 1)) return `${shown(way[index])} is the last value of a rule's source`;
  }
  return undefined;
}

export default defineExplainer(day, {
  part1(working) {
    const { seeds } = working.model;
    const { locations, best } = seedLocations(working.model);
    return [
      text(
        'Each map shifts a value by the one rule whose source holds it, if any. A range a..b includes both ends.',
      ),
      wayTable(working, positionOf(seeds[best])),
      {
        kind: 'table',
        title: 'Every seed',
        columns: ['Seed', 'Location'],
        rows: locations.map((location, index) => [
          String(seeds[index]),
          toned(shown(location), index === best ? 'main' : 'plain'),
        ]),
        total: 'min',
      },
    ];
  },
  part2(working) {
    const trace = traceOf(working);
    if (!trace)
      return [text(`The working is left out, as the maps cut the ranges into over ${MOST_PIECES} pieces.`)];
    return [
      text(
        'Each map cuts the ranges where its rules start and end, and shifts the pieces; those that then meet are joined. A range a..b includes both ends.',
      ),
      wayTable(working, winningSeed(trace)),
      ...(trace.stages.length <= MOST_MAPS_DRAWN
        ? splitBlocks(working, trace)
        : [text(`Each map's pieces are left out, as there are over ${MOST_MAPS_DRAWN} maps.`)]),
      {
        kind: 'table',
        title: 'The locations reached',
        columns: ['Range', 'Lowest'],
        rows: trace.locations.map((range) => [shownRange(range), shown(range.start)]),
        total: 'min',
      },
    ];
  },
  remark(working, part) {
    const { model, answer } = working;
    if (answer === null) return undefined;
    const trace = part === 2 ? traceOf(working) : undefined;
    if (part === 2 && !trace) return undefined;
    const seed = trace ? winningSeed(trace) : positionOf(model.seeds[seedLocations(model).best]);
    const edge = edgeRemark(model, wayOf(model, seed));
    return `seed ${shown(seed)} reaches location ${answer}${edge ? `, and ${edge}` : ''}`;
  },
});
