/** Solutions to part 2 lean on the whole structure, so these moves keep it: an input gets plainer, not shorter. */
import { Input } from '@aoc/core';
import { defineShrinker, type Lines, type Move } from '@aoc/core/shrink';
import { parseCircuit } from './circuit';
import { findCounters } from './counters';
import { isPrime } from './generate';
import { planOf } from './plan';

const COUNTERS = 4;
const BITS = 12;
/** The least primes of 12 bits. */
const PLAINEST_PERIODS = [2053, 2063, 2069, 2081];

interface NamedCounter {
  readonly bits: readonly string[];
  readonly gate: string;
  readonly inverter: string;
  readonly hub: string;
  readonly period: number;
}

/** None, unless the circuit is all counters. */
function countersIn(lines: Lines): NamedCounter[] {
  const circuit = parseCircuit(new Input(lines.join('\n')));
  const found = findCounters(circuit);
  if (!found) return [];
  const { counters, hub } = planOf(circuit, found);
  const name = (module: number): string => circuit.names.text(module);
  return counters.map(({ bits, gate, inverter, period }) => ({
    bits: bits.map(name),
    gate: name(gate),
    inverter: name(inverter),
    hub: name(hub),
    period: Number(period),
  }));
}

function nameOf(line: string): string {
  return /\w+/.exec(line)?.[0] ?? '';
}

/** The lines with a counter wired for an odd period of the same length. */
function rewired(lines: Lines, { bits, gate, inverter }: NamedCounter, period: number): Lines {
  const isOne = (bit: number): boolean => Math.floor(period / 2 ** bit) % 2 === 1;
  return lines.map((line) => {
    const name = nameOf(line);
    if (name === gate)
      return `&${gate} -> ${[...bits.filter((_, bit) => bit === 0 || !isOne(bit)), inverter].join(', ')}`;
    const bit = bits.indexOf(name);
    if (bit < 0) return line;
    return `%${name} -> ${[...bits.slice(bit + 1, bit + 2), ...(isOne(bit) ? [gate] : [])].join(', ')}`;
  });
}

/** The broadcaster, each counter from its lowest bit to its inverter, and the hub. */
const tidyOrder: Move = function* (lines) {
  const counters = countersIn(lines);
  if (counters.length === 0) return;
  const byName = new Map(lines.map((line) => [nameOf(line), line]));
  const names = counters.flatMap(({ bits, gate, inverter }) => [...bits, gate, inverter]);
  yield ['broadcaster', ...names, counters[0].hub].flatMap((name) => byName.get(name) ?? []);
};

const plainerPeriods: Move = function* (lines) {
  const counters = countersIn(lines);
  if (counters.length !== COUNTERS || counters.some(({ bits }) => bits.length !== BITS)) return;
  if (counters.some(({ period }) => !PLAINEST_PERIODS.includes(period)))
    yield counters.reduce(
      (result, counter, index) => rewired(result, counter, PLAINEST_PERIODS[index]),
      lines,
    );
  for (const counter of counters) {
    for (const period of PLAINEST_PERIODS) if (period < counter.period) yield rewired(lines, counter, period);
  }
};

export default defineShrinker({
  isTypical(lines) {
    if (!lines.every((line) => /^(broadcaster|[%&][a-z]{2}) -> [a-z]{2}(, [a-z]{2})*$/.test(line)))
      return false;
    const counters = countersIn(lines);
    return (
      counters.length === COUNTERS &&
      counters.every(({ bits, period }) => bits.length === BITS && isPrime(period)) &&
      new Set(counters.map(({ period }) => period)).size === COUNTERS
    );
  },
  moves: [tidyOrder, plainerPeriods],
});
