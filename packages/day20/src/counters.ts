/**
 * The usual circuit, recognised wire by wire, and its closed forms.
 *
 * A counter's gate hears from the bits that are 1 in its period, so it first sends low when the count reaches
 * the period. That turns the other bits on and adds 1, which carries through them all and leaves 0.
 *
 * The order of wires cannot matter, as the pulses that matter are in different waves. A carry's lows reach the
 * gate before the high that ends it. The period is odd, so the gate hears the last high in wave 2 of the press;
 * the hub then hears high in wave 4 and low in wave 6, from every counter alike, and so the highs overlap.
 */
import { lcm, type Work } from '@aoc/core';
import { Kind, type Circuit } from './circuit';
import type { Pulses } from './machine';

export interface Counter {
  readonly gate: number;
  /** Per flip-flop, lowest first, whether it is wired to the gate: the binary digits of the period. */
  readonly digits: readonly boolean[];
  readonly period: bigint;
}

/** The counters, if the circuit is nothing but counters, their inverters, the hub and `rx`. */
export function findCounters(circuit: Circuit): Counter[] | undefined {
  const { kinds, firstWire, endWire, targets, broadcaster, rx, names } = circuit;
  const soleOutput = (module: number): number =>
    kinds[module] === Kind.Conjunction && endWire[module] === firstWire[module] + 1
      ? targets[firstWire[module]]
      : -1;
  if (rx < 0 || kinds[rx] !== Kind.Sink) return undefined;

  const roles = new Uint8Array(names.size);
  const counters: Counter[] = [];
  let hub = -1;
  let modules = 3;
  for (let wire = firstWire[broadcaster]; wire < endWire[broadcaster]; wire++) {
    const chain = followChain(circuit, targets[wire], roles);
    const inverter = chain ? inverterOf(circuit, chain.gate, chain.resets, roles) : -1;
    if (!chain || inverter < 0) return undefined;
    if (counters.length === 0) hub = soleOutput(inverter);
    if (hub < 0 || soleOutput(inverter) !== hub) return undefined;
    const { gate, digits } = chain;
    counters.push({ gate, digits, period: BigInt(digits.reduceRight((text, digit) => text + +digit, '0b')) });
    modules += digits.length + 2;
  }
  return roles[hub] === Role.Free && soleOutput(hub) === rx && modules === names.size ? counters : undefined;
}

/** No module may serve twice. */
enum Role {
  Free,
  Taken,
  AwaitsReset,
}

/** Flip-flops in a row, each wired only to the next and perhaps the gate; the first and last to the gate for sure. */
function followChain(
  { kinds, firstWire, endWire, targets }: Circuit,
  first: number,
  roles: Uint8Array,
): { gate: number; digits: boolean[]; resets: number } | undefined {
  const digits: boolean[] = [];
  let gate = -1;
  let resets = 0;
  for (let bit = first; bit >= 0;) {
    if (kinds[bit] !== Kind.FlipFlop || roles[bit] !== Role.Free) return undefined;
    let next = -1;
    let isOne = false;
    for (let wire = firstWire[bit]; wire < endWire[bit]; wire++) {
      const target = targets[wire];
      if (bit === first && gate < 0 && kinds[target] === Kind.Conjunction) gate = target;
      if (target === gate && !isOne) isOne = true;
      else if (next < 0) next = target;
      else return undefined;
    }
    const isReset = bit === first || !isOne;
    roles[bit] = isReset ? Role.AwaitsReset : Role.Taken;
    if (isReset) resets++;
    digits.push(isOne);
    bit = next;
  }
  if (!digits[0] || roles[gate] !== Role.Free) return undefined;
  roles[gate] = Role.Taken;
  return { gate, digits, resets };
}

/** The gate's one output besides a wire to each bit that awaits a reset, or -1 if it is wired otherwise. */
function inverterOf(
  { firstWire, endWire, targets }: Circuit,
  gate: number,
  resets: number,
  roles: Uint8Array,
): number {
  if (endWire[gate] - firstWire[gate] !== resets + 1) return -1;
  let inverter = -1;
  for (let wire = firstWire[gate]; wire < endWire[gate]; wire++) {
    const target = targets[wire];
    if (roles[target] === Role.Free && inverter < 0) inverter = target;
    else if (roles[target] !== Role.AwaitsReset) return -1;
    roles[target] = Role.Taken;
  }
  return inverter;
}

/** The first press at which every counter fires. */
export function commonPeriod(counters: readonly Counter[], work: Work): bigint {
  let common = 1n;
  let bits = 0;
  for (const { digits, period } of counters) {
    const next = lcm(common, period);
    if (next !== common) bits += digits.length;
    work.spend((bits >> 6) * (8 + (digits.length >> 1)));
    common = next;
  }
  return common;
}

export function countPulses(counters: readonly Counter[], presses: bigint, work: Work): Pulses {
  const allFire = counters.some(({ period }) => period > presses)
    ? 0n
    : presses / commonPeriod(counters, work);
  let lows = presses * BigInt(1 + counters.length) + allFire;
  let highs = -allFire;
  for (const { digits, period } of counters) {
    work.spend((digits.length >> 6) ** 2);
    const laps = presses / period;
    const lap = laps > 0n ? countUp(digits, period) : { lows: 0n, highs: 0n, heard: 0n };
    const rest = countUp(digits, presses % period);
    const ones = BigInt(digits.filter(Boolean).length);
    const zeros = BigInt(digits.length) - ones;
    // In a reset each 0 turns on, and then every bit turns off. The top bit has no wire to a next one.
    lows += laps * (lap.lows + zeros + 2n * ones - 1n) + rest.lows;
    highs += laps * (lap.highs + zeros) + rest.highs;
    // The gate answers all it hears, with low once a lap. The inverter, and then the hub, answer each of those.
    const heard = laps * (lap.heard + ones) + rest.heard;
    lows += laps * (zeros + 2n) + (heard - laps);
    highs += (heard - laps) * (zeros + 2n) + laps + heard;
  }
  return { lows, highs };
}

/** What the flip-flops send while counting from 0, and how many of those pulses the gate hears. */
function countUp(digits: readonly boolean[], count: bigint): Pulses & { heard: bigint } {
  let [lows, highs, heard] = [0n, 0n, 0n];
  for (let bit = 0, toggles = count; toggles > 0n; bit++, toggles >>= 1n) {
    const wires = digits[bit] && bit + 1 < digits.length ? 2n : 1n;
    lows += (toggles >> 1n) * wires;
    highs += ((toggles + 1n) >> 1n) * wires;
    if (digits[bit]) heard += toggles;
  }
  return { lows, highs, heard };
}
