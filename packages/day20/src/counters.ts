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
import { sum } from '@aoc/core';
import { Kind, outputsOf, type Circuit } from './circuit';

export interface Counter {
  /** The flip-flops, lowest bit first. */
  readonly bits: readonly number[];
  /** Per bit, whether it sends to the gate: the binary digits of the period. */
  readonly digits: readonly boolean[];
  readonly period: bigint;
  readonly gate: number;
  readonly inverter: number;
  /** The conjunction before `rx`, which all counters share. */
  readonly hub: number;
}

/** The counters, if the circuit is nothing but counters, the broadcaster, the hub and `rx`. */
export function findCounters(circuit: Circuit): Counter[] | undefined {
  const { names, kinds, broadcaster, rx } = circuit;
  const isTaken = new Uint8Array(names.size);
  const counters: Counter[] = [];
  for (const first of outputsOf(circuit, broadcaster)) {
    const counter = traceCounter(circuit, first, isTaken);
    if (!counter || !isWiredAsCounter(circuit, counter)) return undefined;
    counters.push(counter);
  }
  const [{ hub }] = counters;
  const meetAtHub = counters.every((counter) => counter.hub === hub) && sendsJustTo(circuit, hub, [rx]);
  const modules = 3 + sum(counters.map(({ bits }) => bits.length + 2));
  return meetAtHub && kinds[rx] === Kind.Sink && modules === names.size ? counters : undefined;
}

/** Which module would be which, in a counter that begins at this bit. No module may serve two counters. */
function traceCounter(circuit: Circuit, first: number, isTaken: Uint8Array): Counter | undefined {
  const onward = (from: number | undefined, kind: Kind): number | undefined =>
    from === undefined
      ? undefined
      : outputsOf(circuit, from).find((target) => circuit.kinds[target] === kind);
  const gate = onward(first, Kind.Conjunction);
  const inverter = onward(gate, Kind.Conjunction);
  const hub = onward(inverter, Kind.Conjunction);
  if (gate === undefined || inverter === undefined || hub === undefined) return undefined;
  if (circuit.kinds[first] !== Kind.FlipFlop || isTaken[inverter]++) return undefined;
  const bits: number[] = [];
  for (let bit: number | undefined = first; bit !== undefined; bit = onward(bit, Kind.FlipFlop)) {
    if (isTaken[bit]++) return undefined;
    bits.push(bit);
  }
  const digits = bits.map((bit) => outputsOf(circuit, bit).includes(gate));
  const period = BigInt(`0b${digits.map(Number).reverse().join('')}`);
  return { bits, digits, period, gate, inverter, hub };
}

/** Where a counter's gate sends: to the first flip-flop, to each whose digit is 0, and to the inverter. */
function outputsOfGate({ bits, digits, inverter }: Counter): number[] {
  return bits.filter((_, place) => place === 0 || !digits[place]).concat(inverter);
}

/** Tracing found the wires that the bits and the inverter need, so it is enough that they have no others. */
function isWiredAsCounter(circuit: Circuit, counter: Counter): boolean {
  const { bits, digits, gate, inverter } = counter;
  const wires = (module: number): number => circuit.endWire[module] - circuit.firstWire[module];
  return (
    bits.every((bit, place) => wires(bit) === Number(digits[place]) + Number(place + 1 < bits.length)) &&
    wires(inverter) === 1 &&
    sendsJustTo(circuit, gate, outputsOfGate(counter))
  );
}

/** Whether a module's outputs are these, in any order. */
function sendsJustTo(circuit: Circuit, module: number, expected: readonly number[]): boolean {
  const outputs = outputsOf(circuit, module).toSorted();
  const sorted = new Int32Array(expected).sort();
  return outputs.length === sorted.length && outputs.every((target, index) => target === sorted[index]);
}
