/** Pictures of a circuit. */
import { maxOf, times } from '@aoc/core';
import {
  text,
  toned,
  type Block,
  type Cell,
  type LegendEntry,
  type Position,
  type Span,
} from '@aoc/core/explain';
import { Kind, outputsOf, type Circuit } from '../src/circuit';
import type { Counter } from '../src/counters';

const MOST_DRAWN_BITS = 16;
const MOST_DRAWN = { modules: 150, wires: 500 };

const LEGEND: Readonly<Record<Kind, LegendEntry>> = {
  [Kind.Broadcaster]: { tone: 'plain', label: 'the broadcaster' },
  [Kind.FlipFlop]: { tone: 'second', label: 'flip-flop, and its wires to conjunctions' },
  [Kind.Conjunction]: { tone: 'main', label: 'conjunction' },
  [Kind.Sink]: { tone: 'good', label: 'never defined: it only receives' },
};

/** Three lines: the flip-flops, their wires to and from the gate, and the digits that these spell. */
export function counterSketch({ names }: Circuit, { bits, digits }: Counter): Cell {
  const labels = bits.slice(0, MOST_DRAWN_BITS).map((bit) => names.text(bit));
  const under = (symbol: (bit: number) => string): Span[] =>
    labels.flatMap((label, bit) =>
      toned(
        symbol(bit).padEnd(bit + 1 < labels.length ? label.length + 1 : 0),
        digits[bit] ? 'main' : 'muted',
      ),
    );
  return [
    ...toned(`${labels.join('→')}${bits.length > labels.length ? '→…' : ''}\n`, 'plain'),
    ...under((bit) => (bit === 0 ? '↕' : digits[bit] ? '↓' : '↑')),
    ...toned('\n', 'plain'),
    ...under((bit) => (digits[bit] ? '1' : '0')),
  ];
}

export function circuitGraph(circuit: Circuit, counters?: readonly Counter[]): Block {
  const { names, kinds, targets } = circuit;
  if (names.size > MOST_DRAWN.modules || targets.length > MOST_DRAWN.wires)
    return text('The circuit is too large to draw.');
  const places = counters ? placeCounters(circuit, counters) : placeByDistance(circuit);
  return {
    kind: 'graph',
    title: 'The circuit',
    directed: true,
    nodes: places.map((at, module) => ({
      at,
      tone: LEGEND[kinds[module] as Kind].tone,
      label: names.text(module),
    })),
    edges: places.flatMap((_, from) =>
      Array.from(outputsOf(circuit, from), (to) => {
        const isTap = kinds[from] === Kind.FlipFlop && kinds[to] === Kind.Conjunction;
        return { from, to, tone: isTap ? LEGEND[Kind.FlipFlop].tone : 'muted' };
      }),
    ),
    legend: [Kind.Broadcaster, Kind.FlipFlop, Kind.Conjunction, Kind.Sink]
      .filter((kind) => kinds.subarray(0, names.size).includes(kind))
      .map((kind) => LEGEND[kind]),
  };
}

/** A row per counter, with its gate and inverter below it. */
function placeCounters({ broadcaster, rx }: Circuit, counters: readonly Counter[]): Position[] {
  const width = maxOf(counters, ({ bits }) => bits.length);
  const [rowHeight, drop] = [3, 1.8];
  const middle = (rowHeight * (counters.length - 1) + drop) / 2;
  const places: Position[] = [];
  counters.forEach(({ bits, gate, inverter }, row) => {
    bits.forEach((module, bit) => (places[module] = [bit, rowHeight * row]));
    places[gate] = [(width - 1) / 2, rowHeight * row + drop];
    places[inverter] = [width, rowHeight * row + drop];
  });
  places[broadcaster] = [-2, middle];
  places[counters[0].hub] = [width + 2, middle];
  places[rx] = [width + 3.5, middle];
  return places;
}

/** A column per distance from the broadcaster, after one for what it never reaches. */
function placeByDistance(circuit: Circuit): Position[] {
  const distances = new Map([[circuit.broadcaster, 1]]);
  for (const [module, distance] of distances) {
    for (const target of outputsOf(circuit, module))
      if (!distances.has(target)) distances.set(target, distance + 1);
  }
  const heights: number[] = [];
  return times(circuit.names.size, (module) => {
    const column = distances.get(module) ?? 0;
    heights[column] = (heights[column] ?? 0) + 1;
    // Odd columns sit lower, so that a wire that skips one does not run through its modules.
    return [column, heights[column] + (column % 2) / 2];
  });
}
