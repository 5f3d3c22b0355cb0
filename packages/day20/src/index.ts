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
 * Part 1 presses the button and counts the pulses (pulses.ts). That would take years in part 2. But `rx` gets a low
 * pulse when all counters fire in one press: at the least common multiple of their periods. Part 2 reads the periods
 * from the wires, once every wire is seen to fit this plan (counters.ts).
 */
import { defineDay, lcm, type Work } from '@aoc/core';
import { readCircuit, type Circuit } from './circuit';
import { findCounters } from './counters';
import { totalsByFormula } from './general/formula';
import { pressesUntilRx } from './general/rx';
import { simulatePulses } from './general/simulate';
import { pressAndCount, type Totals } from './pulses';

/** Up to so many presses times modules, it takes less than a second to send every pulse of some counters. */
const MOST_SIMULATED = 10_000_000;

export function pulsesOf(circuit: Circuit, presses: bigint, work: Work): Totals {
  const counters = findCounters(circuit);
  // Counters always settle. Any other circuit has to be watched for a press that never ends.
  if (!counters) return simulatePulses(circuit, presses, work);
  const isQuick = Number(presses) * circuit.modules.length <= MOST_SIMULATED;
  return isQuick ? pressAndCount(circuit, Number(presses)) : totalsByFormula(counters, presses);
}

export default defineDay({
  day: 20,
  title: 'Pulse Propagation',
  pure: true,
  mostMiB: 0.25, // about 300 real circuits; in a larger one, periods are long and steps are slow
  params: { presses: { default: 1000n, min: 0n, about: 'presses of the button in part 1' } },
  work: { steps: 1_200_000_000, task: 'pressing the button' },
  parse: readCircuit,
  part1(circuit, { presses }, work) {
    const { lows, highs } = pulsesOf(circuit, presses, work);
    return lows * highs;
  },
  part2(circuit, _, work) {
    const counters = findCounters(circuit);
    return counters ? lcm(counters.map(({ period }) => period)) : pressesUntilRx(circuit, work);
  },
});
