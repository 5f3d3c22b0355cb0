/** Changes to the text of a circuit of counters, after which it still is one. */
import { times } from '@aoc/core';
import { LOWER_CASE } from '@aoc/core/generate';
import type { Lines } from '@aoc/core/shrink';
import type { Circuit } from '../src/circuit';
import { findCounters } from '../src/counters';
import { counterModules, spellModule, type NamedCounter } from './generate';

/** None, unless the circuit is all counters. */
export function countersIn(circuit: Circuit): NamedCounter[] {
  return (findCounters(circuit) ?? []).map(({ bits, gate, inverter, period }) => ({
    bits: bits.map(({ name }) => name),
    gate: gate.name,
    inverter: inverter.name,
    hub: inverter.outputs[0].name,
    period: Number(period),
  }));
}

const nameOf = (line: string): string => /\w+/.exec(line)?.[0] ?? '';

/** The broadcaster, each counter from its lowest bit to its inverter, and the hub. */
export function inOrder(lines: Lines, circuit: Circuit): Lines {
  const counters = countersIn(circuit);
  const byName = new Map(lines.map((line) => [nameOf(line), line]));
  const names = counters.flatMap(({ bits, gate, inverter }) => [...bits, gate, inverter]);
  return ['broadcaster', ...names, counters[0].hub].flatMap((name) => byName.get(name) ?? []);
}

/** The counters wired for these periods, which must be odd and have as many binary digits as before. */
export function withPeriods(lines: Lines, circuit: Circuit, periods: readonly number[]): Lines {
  const modules = countersIn(circuit).flatMap((counter, index) =>
    counterModules({ ...counter, period: periods[index] }),
  );
  const rewired = new Map(modules.map((module) => [module.name, spellModule(module)]));
  return lines.map((line) => rewired.get(nameOf(line)) ?? line);
}

/** These modules under two-letter names that the circuit does not have yet. */
export function renamed(lines: Lines, names: readonly string[]): Lines {
  const whole = lines.join();
  const unused = times(
    26 * 26,
    (index) => LOWER_CASE[Math.floor(index / 26)] + LOWER_CASE[index % 26],
  ).filter((name) => !whole.includes(name));
  return lines.map((line) => line.replace(/\w+/g, (name) => unused[names.indexOf(name)] ?? name));
}
