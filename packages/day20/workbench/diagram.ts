/** Pictures of a circuit. */
import { maxOf } from '@aoc/core';
import { toned, type Block, type Cell, type LegendEntry, type Position, type Span } from '@aoc/core/explain';
import type { Circuit, Kind } from '../src/circuit';
import type { Counter } from '../src/counters';

const LEGEND: Readonly<Record<Kind, LegendEntry>> = {
  broadcaster: { tone: 'plain', label: 'the broadcaster' },
  'flip-flop': { tone: 'second', label: 'flip-flop, and its wires to conjunctions' },
  conjunction: { tone: 'main', label: 'conjunction' },
  sink: { tone: 'good', label: 'never defined: it only receives' },
};

/** Three lines: the flip-flops, their wires to and from the gate, and the digits that these spell. */
export function counterSketch({ bits, digits }: Counter): Cell {
  const labels = bits.map(({ name }) => name);
  const under = (symbol: (bit: number) => string): Span[] =>
    labels.flatMap((label, bit) =>
      toned(
        symbol(bit).padEnd(bit + 1 < labels.length ? label.length + 1 : 0),
        digits[bit] ? 'main' : 'muted',
      ),
    );
  return [
    ...toned(`${labels.join('→')}\n`, 'plain'),
    ...under((bit) => (bit === 0 ? '↕' : digits[bit] ? '↓' : '↑')),
    ...toned('\n', 'plain'),
    ...under((bit) => (digits[bit] ? '1' : '0')),
  ];
}

export function circuitGraph(circuit: Circuit, counters?: readonly Counter[]): Block {
  const { modules } = circuit;
  const places = counters ? placeCounters(circuit, counters) : placeByDistance(circuit);
  const kinds = new Set<string>(modules.map(({ kind }) => kind));
  return {
    kind: 'graph',
    title: 'The circuit',
    directed: true,
    nodes: modules.map(({ id, kind, name }) => ({ at: places[id], tone: LEGEND[kind].tone, label: name })),
    edges: modules.flatMap((from) =>
      from.outputs.map((to) => {
        const isTap = from.kind === 'flip-flop' && to.kind === 'conjunction';
        return { from: from.id, to: to.id, tone: isTap ? LEGEND['flip-flop'].tone : 'muted' };
      }),
    ),
    legend: Object.entries(LEGEND).flatMap(([kind, entry]) => (kinds.has(kind) ? [entry] : [])),
  };
}

/** A row per counter, with its gate and inverter below it. */
function placeCounters({ broadcaster }: Circuit, counters: readonly Counter[]): Position[] {
  const width = maxOf(counters, ({ bits }) => bits.length);
  const [rowHeight, drop] = [3, 1.8];
  const middle = (rowHeight * (counters.length - 1) + drop) / 2;
  const places: Position[] = [];
  counters.forEach(({ bits, gate, inverter }, row) => {
    bits.forEach(({ id }, bit) => (places[id] = [bit, rowHeight * row]));
    places[gate.id] = [(width - 1) / 2, rowHeight * row + drop];
    places[inverter.id] = [width, rowHeight * row + drop];
  });
  places[broadcaster.id] = [-2, middle];
  const [hub] = counters[0].inverter.outputs;
  const [rx] = hub.outputs;
  places[hub.id] = [width + 2, middle];
  places[rx.id] = [width + 3.5, middle];
  return places;
}

/** A column per distance from the broadcaster, after one for what it never reaches. */
function placeByDistance(circuit: Circuit): Position[] {
  const distances = new Map([[circuit.broadcaster, 1]]);
  for (const [module, distance] of distances) {
    for (const target of module.outputs) if (!distances.has(target)) distances.set(target, distance + 1);
  }
  const heights: number[] = [];
  return circuit.modules.map((module) => {
    const column = distances.get(module) ?? 0;
    heights[column] = (heights[column] ?? 0) + 1;
    // Odd columns sit lower, so that a wire that skips one does not run through its modules.
    return [column, heights[column] + (column % 2) / 2];
  });
}
