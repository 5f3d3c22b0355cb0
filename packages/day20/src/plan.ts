/** Which module is which in a circuit of counters. The solver needs only their periods. */
import { Kind, outputsOf, type Circuit } from './circuit';
import type { Counter } from './counters';

export interface CounterPlan extends Counter {
  /** The flip-flops, lowest first. */
  readonly bits: readonly number[];
  readonly inverter: number;
}

export interface Plan {
  readonly counters: readonly CounterPlan[];
  readonly hub: number;
}

export function planOf(circuit: Circuit, found: readonly Counter[]): Plan {
  const onward = (module: number, kind: Kind): number =>
    outputsOf(circuit, module).find((target) => circuit.kinds[target] === kind) ?? -1;
  const firstBits = outputsOf(circuit, circuit.broadcaster);
  const counters = found.map((counter, index) => {
    const bits: number[] = [];
    for (let bit = firstBits[index]; bit >= 0; bit = onward(bit, Kind.FlipFlop)) bits.push(bit);
    return { ...counter, bits, inverter: onward(counter.gate, Kind.Conjunction) };
  });
  return { counters, hub: onward(counters[0].inverter, Kind.Conjunction) };
}
