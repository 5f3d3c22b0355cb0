import { counted, defineExplainer, method, text, toned, type Block } from '@aoc/core/explain';
import type { Cycle } from './branches';
import type { Circuit } from './circuit';
import { circuitGraph, counterSketch } from './diagram';
import day, { pulsesOf, searchRx, type Model } from './index';
import { planOf, type Plan } from './plan';
import type { Simulated } from './simulate';
import { tracePresses, type Trace } from './trace';

const NOT_COUNTERS = 'The wiring is not that of plain binary counters';
const MOST_LISTED = 4;

function listed(items: readonly string[]): string {
  return [...items.slice(0, MOST_LISTED), ...(items.length > MOST_LISTED ? ['…'] : [])].join(', ');
}

function firstPress({ names }: Circuit, { pulses, counts }: Trace): Block {
  const rows = [
    ['button', toned('low', 'second'), 'broadcaster'],
    ...pulses.map(({ from, to, isHigh }) => [
      names.text(from),
      isHigh ? toned('high', 'main') : toned('low', 'second'),
      names.text(to),
    ]),
  ];
  const isWhole = counts.length > 0 && counts[0].lows + counts[0].highs === rows.length;
  return {
    kind: 'table',
    title: isWhole ? 'The first press, in the order handled' : 'How the first press begins',
    columns: ['Pulse', 'From', 'Level', 'To'],
    rows: rows.map((row, index) => [String(index + 1), ...row]),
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

function countingMethod({ counters }: Model, { repeat }: Simulated): Block {
  if (counters) {
    const plan = `Every wire fits a plan of ${counted(counters.length, 'binary counter')}`;
    return method(
      true,
      `${plan}, so the totals come from a formula. Only the presses listed were simulated.`,
    );
  }
  if (!repeat) return method(false, `${NOT_COUNTERS}, so every press was simulated.`);
  return method(
    false,
    `${NOT_COUNTERS}, so it was simulated. After ${counted(repeat[1], 'press', 'presses')} it is as it was after ${repeat[0]}, and whole cycles were skipped from there.`,
  );
}

function explainCounters(circuit: Circuit, plan: Plan): Block[] {
  const { names } = circuit;
  return [
    text(
      `Each row of flip-flops counts presses in binary. Its gate hears the bits marked ↓, and when they are all on it resets the row (↑) and has its inverter send high to ${names.quote(plan.hub)}. That sends "rx" low in the first press in which every counter does so.`,
    ),
    method(
      true,
      `Every wire fits this plan of ${counted(plan.counters.length, 'binary counter')}, so the periods were read off the wiring. All start at 0 and fire at the same point of a press, so the answer is their least common multiple.`,
    ),
    circuitGraph(circuit, plan),
    {
      kind: 'table',
      columns: ['Flip-flops, lowest bit first', 'Gate', 'Inverter', 'Period'],
      rows: plan.counters.map((counter) => [
        counterSketch(circuit, counter),
        names.text(counter.gate),
        names.text(counter.inverter),
        String(counter.period),
      ]),
      total: 'lcm',
    },
  ];
}

function branchTable({ names, targets }: Circuit, cycles: readonly Cycle[]): Block {
  return {
    kind: 'table',
    title: 'The branches, each run alone',
    columns: ['Starts at', 'Repeating by press', 'Period', 'All high when press mod period is'],
    rows: cycles.map(({ roots, leadIn, period, openings }) => [
      listed(roots.map((wire) => names.text(targets[wire]))),
      String(leadIn),
      String(period),
      listed(openings.map(({ presses }) => String(presses.remainder))) || toned('never', 'bad'),
    ]),
  };
}

function explainSearch(circuit: Circuit, limit: bigint): Block[] {
  const { forecast, simulated } = searchRx(circuit, limit);
  if (!forecast || simulated !== undefined) {
    const why = forecast
      ? 'the pulse comes before its branches are known to repeat'
      : 'no independent, repeating branches into one conjunction were found';
    return [
      text(`Press ${simulated} is the first in which "rx" receives a low pulse.`),
      method(false, `${NOT_COUNTERS}, and ${why}, so it was simulated pulse by pulse.`),
      circuitGraph(circuit),
    ];
  }
  const when = forecast.press === undefined ? 'never happens' : `first happens in press ${forecast.press}`;
  return [
    text(`The conjunction before "rx" sends low when all its inputs are high at one moment. That ${when}.`),
    method(
      true,
      `${NOT_COUNTERS}, but its branches share only the broadcaster. Each ran until it repeated, and the presses whose high pulses overlap were combined by the Chinese remainder theorem.`,
    ),
    circuitGraph(circuit),
    branchTable(circuit, forecast.cycles),
  ];
}

export default defineExplainer(day, {
  part1({ model, params: { presses, work }, answer }) {
    const trace = tracePresses(model.circuit, presses);
    const tables = [
      ...(presses > 0n ? [firstPress(model.circuit, trace)] : []),
      ...(trace.counts.length > 0 ? [pressByPress(trace, presses)] : []),
    ];
    if (answer === null) return tables;
    const pulses = pulsesOf(model, presses, work);
    return [
      text("Every pulse counts: the button's own, and those to a module that is never defined."),
      countingMethod(model, pulses),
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
  part2: ({ model: { circuit, counters }, params }) =>
    counters ? explainCounters(circuit, planOf(circuit, counters)) : explainSearch(circuit, params.work),
  remark({ model, params, answer }, part) {
    if (answer === null || !model.counters) return undefined;
    if (part === 2) {
      const periods = listed(model.counters.map(({ period }) => String(period)));
      return `the counters first fire in presses ${periods}, and are reset before those presses end`;
    }
    const { lows, highs } = pulsesOf(model, params.presses, params.work);
    return `${lows} pulses are low and ${highs} high, with those from the button and those to "rx"`;
  },
});
