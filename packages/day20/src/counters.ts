/**
 * Finds the binary counters of a real circuit, and checks every wire against that plan.
 *
 * A counter's gate hears from the bits that are 1 in its period, so it first sends low when the count reaches
 * the period. That turns the other bits on and adds 1, which carries through them all and leaves 0.
 *
 * The order of wires cannot matter. Call a wave all the pulses sent in answer to the wave before. A carry's lows
 * reach the gate in earlier waves than the high that ends it. The period is odd, so the gate hears the last high
 * in wave 2 of the press. The hub then hears high in wave 4 and low in wave 6, from every counter alike, and so
 * the highs of counters that fire in one press overlap.
 */
import type { Circuit, Kind, Module } from './circuit';

export interface Counter {
  /** The flip-flops, lowest bit first. */
  readonly bits: readonly Module[];
  /** Per bit, whether it sends to the gate: the binary digits of the period. */
  readonly digits: readonly boolean[];
  readonly period: bigint;
  readonly gate: Module;
  readonly inverter: Module;
}

/** The counters, if the circuit is nothing but counters, the broadcaster, the hub and `rx`. */
export function findCounters({ modules, broadcaster, rx }: Circuit): Counter[] | undefined {
  const hub = rx && modules.find(({ outputs }) => outputs.includes(rx));
  if (rx?.kind !== 'sink' || hub?.kind !== 'conjunction' || !sendsJustTo(hub, [rx])) return undefined;
  const unused = new Set(modules.filter((module) => ![broadcaster, hub, rx].includes(module)));
  const counters: Counter[] = [];
  for (const first of broadcaster.outputs) {
    const counter = traceCounter(first, unused);
    if (!counter || !isWiredAsCounter(counter, hub)) return undefined;
    counters.push(counter);
  }
  return unused.size === 0 ? counters : undefined;
}

/** Which module would be which, in a counter that begins at this bit. It takes them out of `unused`. */
function traceCounter(first: Module, unused: Set<Module>): Counter | undefined {
  const takeOutput = (from: Module | undefined, kind: Kind): Module | undefined =>
    from?.outputs.find((output) => output.kind === kind && unused.delete(output));
  const gate = takeOutput(first, 'conjunction');
  const inverter = takeOutput(gate, 'conjunction');
  if (first.kind !== 'flip-flop' || !unused.delete(first) || !gate || !inverter) return undefined;
  const bits: Module[] = [];
  for (let bit: Module | undefined = first; bit; bit = takeOutput(bit, 'flip-flop')) bits.push(bit);
  const digits = bits.map(({ outputs }) => outputs.includes(gate));
  return { bits, digits, period: BigInt(`0b${digits.map(Number).reverse().join('')}`), gate, inverter };
}

/** Tracing found each bit's wires to the next bit and to the gate, so it is enough that it has no others. */
function isWiredAsCounter({ bits, digits, gate, inverter }: Counter, hub: Module): boolean {
  const wiresOfBit = (place: number): number => Number(digits[place]) + Number(place + 1 < bits.length);
  return (
    bits.every(({ outputs }, place) => outputs.length === wiresOfBit(place)) &&
    sendsJustTo(gate, [inverter, bits[0], ...bits.filter((_, place) => !digits[place])]) &&
    sendsJustTo(inverter, [hub])
  );
}

/** Whether a module's outputs are these distinct modules, in any order. */
function sendsJustTo({ outputs }: Module, expected: readonly Module[]): boolean {
  const actual = new Set(outputs);
  return outputs.length === expected.length && expected.every((module) => actual.has(module));
}
