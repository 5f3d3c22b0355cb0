import type { Work } from '@aoc/core';
import {
  counted,
  defineExplainer,
  method,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
} from '@aoc/core/explain';
import type { Circuit } from '../src/circuit';
import { findCounters, type Counter } from '../src/counters';
import type { Cycle } from '../src/general/branches';
import { searchRx } from '../src/general/rx';
import day, { pulsesOf } from '../src/index';
import { circuitGraph, counterSketch } from './diagram';
import { tracePresses, type Trace } from './trace';

const MOST_LISTED = 4;

function listed(items: readonly string[]): string {
  return [...items.slice(0, MOST_LISTED), ...(items.length > MOST_LISTED ? ['…'] : [])].join(', ');
}

function firstPress({ pulses, counts }: Trace): Block {
  function* rows(): Iterable<Cell[]> {
    yield ['1', 'button', toned('low', 'second'), 'broadcaster'];
    for (const [index, { from, to, isHigh }] of pulses.entries())
      yield [String(index + 2), from.name, isHigh ? toned('high', 'main') : toned('low', 'second'), to.name];
  }
  const isWhole = counts.length > 0 && counts[0].lows + counts[0].highs === 1 + pulses.length;
  return {
    ...tabulate(rows()),
    title: isWhole ? 'The first press, in the order handled' : 'How the first press begins',
    columns: ['Pulse', 'From', 'Level', 'To'],
    lines: [undefined, ...pulses.map(({ from }) => from.line)],
  };
}

function pressByPress({ counts }: Trace, presses: bigint): Block {
  return {
    kind: 'table',
    title: counts.length < presses ? `The first ${counts.length} of ${presses} presses` : 'Press by press',
    columns: ['Press', 'Low', 'High', 'Low so far', 'High so far'],
    rows: counts.map(({ lows, highs }, index) => {
      const before = counts[index - 1] ?? { lows: 0, highs: 0 };
      return [index + 1, lows - before.lows, highs - before.highs, lows, highs].map(String);
    }),
  };
}

function explainCounters(circuit: Circuit, counters: readonly Counter[]): Block[] {
  const hub = `"${counters[0].inverter.outputs[0].name}"`;
  return [
    text(
      `${hub} sends "rx" a low pulse when all its inputs are high at once. Behind each input is a row of flip-flops that counts presses in binary. One conjunction, the row's gate, hears the flip-flops marked ↓. When they are all on, it resets the row (↑), and a second conjunction, the inverter, sends ${hub} a high pulse. Later in the same press that input is low again.`,
    ),
    method(
      true,
      `This circuit is nothing but ${counted(counters.length, 'binary counter')}. Each starts at 0, so it sends its high pulse at every multiple of its period, the first press being press 1. They first do so together at the least common multiple.`,
    ),
    circuitGraph(circuit, counters),
    {
      kind: 'table',
      columns: ['Flip-flops, lowest bit first', 'Gate', 'Inverter', 'Period'],
      rows: counters.map((counter) => [
        counterSketch(counter),
        counter.gate.name,
        counter.inverter.name,
        String(counter.period),
      ]),
      lines: counters.map(({ gate }) => gate.line),
      alsoLines: counters.map(({ bits, inverter }) => [...bits, inverter].flatMap(({ line }) => line ?? [])),
      total: 'lcm',
    },
  ];
}

function branchTable(circuit: Circuit, cycles: readonly Cycle[]): Block {
  const starts = circuit.broadcaster.outputs;
  return {
    kind: 'table',
    title: 'The branches, each run alone',
    columns: ['Starts at', 'Repeating by press', 'Period', 'All high when press mod period is'],
    rows: cycles.map(({ roots, leadIn, period, openings }) => [
      listed(roots.map((root) => starts[root].name)),
      String(leadIn),
      String(period),
      listed(openings.map(({ presses }) => String(presses.remainder))) || toned('never', 'bad'),
    ]),
    lines: cycles.map(({ roots }) => starts[roots[0]]?.line),
  };
}

function explainSearch(circuit: Circuit, work: Work): Block[] {
  const { forecast, simulated } = searchRx(circuit, work);
  if (!forecast || simulated !== undefined) {
    return [
      text(`Press ${simulated} is the first in which "rx" receives a low pulse.`),
      method(
        false,
        'The circuit is not made of binary counters as real ones are, so it is followed pulse by pulse.',
      ),
      circuitGraph(circuit),
    ];
  }
  const when = forecast.press === undefined ? 'never happens' : `first happens in press ${forecast.press}`;
  return [
    text(`The conjunction before "rx" sends low when all its inputs are high at one moment. That ${when}.`),
    method(
      true,
      'The circuit has branches that share only the broadcaster, so each can be run alone until it repeats. Their high pulses must fall in the same press, and overlap within it.',
    ),
    circuitGraph(circuit),
    branchTable(circuit, forecast.cycles),
  ];
}

export default defineExplainer(day, {
  part1({ model, params: { presses }, answer, work }) {
    // The totals come first, as the trace may use up the work.
    const pulses = answer === null ? undefined : pulsesOf(model, presses, work);
    const trace = tracePresses(model, presses, work);
    const tables = [
      ...(presses > 0n ? [firstPress(trace)] : []),
      ...(trace.counts.length > 0 ? [pressByPress(trace, presses)] : []),
    ];
    if (!pulses) return tables;
    return [
      text(
        "Pulses are handled in the order in which they are sent. Every one counts: the button's own, and those to a module that is never defined.",
      ),
      ...tables,
      {
        kind: 'table',
        title: `After ${counted(presses, 'press', 'presses')}`,
        columns: ['Level', 'Pulses'],
        rows: [
          [toned('low', 'second'), String(pulses.lows)],
          [toned('high', 'main'), String(pulses.highs)],
        ],
        total: 'product',
      },
    ];
  },
  part2({ model, work }) {
    const counters = findCounters(model);
    return counters ? explainCounters(model, counters) : explainSearch(model, work);
  },
  remark({ model, params, answer, work }, part) {
    const counters = findCounters(model);
    if (answer === null || !counters) return undefined;
    if (part === 2) {
      const periods = listed(counters.map(({ period }) => String(period)));
      return `the counters first fire in presses ${periods}, and are reset before those presses end`;
    }
    const { lows, highs } = pulsesOf(model, params.presses, work);
    return `${lows} pulses are low and ${highs} high, with those from the button and those to "rx"`;
  },
});
