import { add, contains, sortedBy, type Exact, type Range } from '@aoc/core';
import {
  counted,
  defineExplainer,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type Tone,
  type Working,
} from '@aoc/core/explain';
import type { Almanac, Rule } from '../src/almanac';
import day, { convert, ruleFor } from '../src/index';
import { MOST_PIECES, traceRanges, wayOf, winningSeed, type Trace } from './trace';

type Solved = Working<Almanac>;

/** With more maps than a real almanac has, the table of seeds leaves out the categories in between. */
const USUAL_MAPS = 7;

const shown = ({ start, end }: Range<Exact>): string => `${start}..${add(end, -1)}`;
const shiftCell = (rule: Rule | undefined): Cell =>
  rule ? `${rule.shift < 0 ? '' : '+'}${rule.shift}` : toned('stays', 'muted');
const categoriesOf = ({ chain }: Almanac): string[] => ['seed', ...chain.map(({ to }) => to)];

function wayTable({ model, input }: Solved, seed: Exact): Block {
  const way = wayOf(seed, model);
  const rules = model.chain.map((map, index) => ruleFor(way[index], map));
  const steps = rules.map((rule, index): Cell[] => [
    model.chain[index].to,
    rule ? shown(rule) : toned('none', 'muted'),
    shiftCell(rule),
    String(way[index + 1]),
  ]);
  return {
    kind: 'table',
    title: 'The way of the seed with the lowest location',
    columns: ['Category', "Rule's source", 'Shift', 'Value'],
    rows: [['seed', '', '', String(seed)], ...steps],
    lines: [input.skippedLines + 1, ...rules.map((rule) => rule?.line)],
  };
}

function bestSeed({ model: { seeds, chain }, answer }: Solved): number {
  return seeds[seeds.findIndex((seed) => String(chain.reduce(convert, seed)) === answer)];
}

function seedsTable({ model, input, answer }: Solved): Block {
  const isWide = model.chain.length <= USUAL_MAPS;
  function* rows(): Iterable<Cell[]> {
    for (const seed of model.seeds) {
      const values = isWide ? wayOf(seed, model) : [seed, model.chain.reduce(convert, seed)];
      yield values.map((value) => (String(values.at(-1)) === answer ? toned(value, 'main') : String(value)));
    }
  }
  const columns = isWide ? categoriesOf(model) : ['seed', 'location'];
  const alsoLines = model.seeds.map(() => [input.skippedLines + 1]);
  return { ...tabulate(rows()), title: 'Every seed', columns, alsoLines, total: 'min' };
}

function rangesPicture(almanac: Almanac, { stages, locations }: Trace, way: readonly Exact[]): Block {
  const categories = categoriesOf(almanac);
  const toneOf = (range: Range<Exact>, stage: number, rule?: Rule): Tone =>
    contains(range, way[stage]) ? 'main' : stage === stages.length ? 'third' : rule ? 'second' : 'muted';
  const lanes = [...stages, locations.map((from) => ({ from, rule: undefined }))].map((pieces, stage) => {
    const ranges = pieces.map(({ from, rule }) => ({
      start: Number(from.start),
      end: Number(from.end),
      tone: toneOf(from, stage, rule),
    }));
    return { label: categories[stage], ranges: sortedBy(ranges, ({ tone }) => Number(tone === 'main')) };
  });
  const entries = [
    { tone: 'main', label: 'leads to the lowest location' },
    { tone: 'second', label: 'moved by a rule of the next map' },
    { tone: 'muted', label: 'in no rule of the next map' },
    { tone: 'third', label: 'other locations' },
  ] as const;
  const legend = entries.filter((entry) =>
    lanes.some(({ ranges }) => ranges.some(({ tone }) => tone === entry.tone)),
  );
  return { kind: 'ranges', title: 'The values reached in each category', lanes, legend };
}

function pieceBlocks(model: Almanac, trace: Trace): Block[] {
  const categories = categoriesOf(model);
  const way = wayOf(winningSeed(trace), model);
  const tables = trace.stages.map((pieces, stage): Block => ({
    kind: 'table',
    title: `${categories[stage]} to ${categories[stage + 1]}: ${counted(pieces.length, 'piece')}`,
    columns: ['Piece', 'Shift', 'Lands on', 'Note'],
    rows: pieces.map(({ from, to, rule }) => [
      shown(from),
      shiftCell(rule),
      shown(to),
      contains(from, way[stage]) ? toned('leads to the lowest', 'main') : '',
    ]),
    lines: pieces.map(({ rule }) => rule?.line),
  }));
  return [rangesPicture(model, trace, way), ...tables];
}

/** The first place where a way meets the end of a rule's source, which is where off-by-one errors show. */
function edgeRemark({ chain }: Almanac, way: readonly Exact[]): string | undefined {
  for (const [index, map] of chain.entries()) {
    const ends = map.rules.map(({ end }) => end);
    if (ends.includes(way[index])) return `${way[index]} is one past the end of a rule's source`;
    if (ends.includes(add(way[index], 1))) return `${way[index]} is the last value of a rule's source`;
  }
  return undefined;
}

export default defineExplainer(day, {
  part1: (working) => [
    text(
      'Each line of a map is a rule, which shifts the values of its source by destination - source. A value that no rule holds stays as it is. A range a..b includes both ends.',
    ),
    wayTable(working, bestSeed(working)),
    seedsTable(working),
  ],
  part2(working) {
    if (working.answer === null) return [];
    const trace = traceRanges(working.model);
    if (!trace)
      return [text(`The working is left out, as the maps cut the ranges into over ${MOST_PIECES} pieces.`)];
    return [
      text(
        'The seeds are pairs of a start and a length. Each map cuts the ranges where its rules start and end, and shifts the pieces; those that then touch are shown as one. A range a..b includes both ends.',
      ),
      wayTable(working, winningSeed(trace)),
      ...pieceBlocks(working.model, trace),
      {
        kind: 'table',
        title: 'The locations reached',
        columns: ['Range', 'Lowest'],
        rows: trace.locations.map((range) => [shown(range), String(range.start)]),
        total: 'min',
      },
    ];
  },
  remark(working, part) {
    const { model, answer } = working;
    if (answer === null) return undefined;
    const trace = part === 2 ? traceRanges(model) : undefined;
    if (part === 2 && !trace) return undefined;
    const seed = trace ? winningSeed(trace) : bestSeed(working);
    const edge = edgeRemark(model, wayOf(seed, model));
    return `seed ${seed} reaches location ${answer}${edge ? `, and ${edge}` : ''}`;
  },
});
