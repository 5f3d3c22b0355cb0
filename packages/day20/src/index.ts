/**
 * Day 20: Pulse Propagation.
 *
 * A real circuit is a few binary counters. Each counts the presses, and at its own period its gate fires: it
 * resets the counter and, through an inverter, sends the hub a high pulse.
 *
 *     broadcaster -> %1 -> %0 -> %1 -> %1        period 1101 in binary, lowest bit first here
 *                    |^     ^     |     |
 *                    v|     |     v     v
 *                    &gate ---------------> &inverter -> &hub -> rx
 *
 * `rx` gets a low pulse when all counters fire in one press: at the least common multiple of their periods.
 * Once every wire is seen to fit this plan (counters.ts), neither part needs to send a pulse (pulses.ts).
 */
import { defineDay, Work, workParameter, type Exact } from '@aoc/core';
import { readCircuit, type Circuit } from './circuit';
import { findCounters, type Counter } from './counters';
import { pressesUntilRx } from './general/rx';
import { simulatePulses } from './general/simulate';
import { commonPeriod, countPulses, type Pulses } from './pulses';

export interface Model {
  readonly circuit: Circuit;
  readonly counters: readonly Counter[] | undefined;
}

export function pulsesOf({ circuit, counters }: Model, presses: bigint, limit: bigint): Pulses {
  const work = new Work(limit, 'counting pulses');
  return counters ? countPulses(counters, presses, work) : simulatePulses(circuit, presses, work);
}

function firstLowToRx({ circuit, counters }: Model, limit: bigint): Exact {
  const work = new Work(limit, 'combining the periods');
  return counters ? commonPeriod(counters, work) : pressesUntilRx(circuit, limit);
}

export default defineDay({
  day: 20,
  title: 'Pulse Propagation',
  pure: true,
  params: {
    presses: { default: 1000n, min: 0n, about: 'presses of the button in part 1' },
    work: workParameter(600_000_000),
  },
  parse(input): Model {
    const circuit = readCircuit(input);
    return { circuit, counters: findCounters(circuit) };
  },
  part1(model, { presses, work }) {
    const { lows, highs } = pulsesOf(model, presses, work);
    return lows * highs;
  },
  part2: (model, { work }) => firstLowToRx(model, work),
});
