/**
 * Day 20: Pulse Propagation.
 *
 * The usual circuit is a few binary counters, each of which fires and resets at its own period:
 *
 *     broadcaster -> %1 -> %0 -> %1 -> %1        period 1101 in binary, lowest bit first here
 *                    |^     ^     |     |
 *                    v|     |     v     v
 *                    &gate ---------------> &inverter -> &hub -> rx
 *
 * Once every wire is seen to fit that plan, both parts have closed forms (counters.ts). Failing that, part 2
 * finds the period and phase of each independent branch (branches.ts). Any other circuit is simulated.
 */
import { defineDay, NoAnswer, Work, workParameter, type Exact } from '@aoc/core';
import { forecastRx, type Forecast } from './branches';
import { parseCircuit, type Circuit } from './circuit';
import { commonPeriod, countPulses, findCounters, type Counter } from './counters';
import { simulatePulses, simulateUntilRx, type Simulated } from './simulate';

export interface Model {
  readonly circuit: Circuit;
  readonly counters: readonly Counter[] | undefined;
}

export function pulsesOf({ circuit, counters }: Model, presses: bigint, limit: bigint): Simulated {
  const work = new Work(limit, 'counting pulses');
  return counters ? countPulses(counters, presses, work) : simulatePulses(circuit, presses, work);
}

/** What the branches foretell, if there are any, and the press that simulating finds before that applies. */
export function searchRx(circuit: Circuit, limit: bigint): { forecast?: Forecast; simulated?: number } {
  if (!circuit.targets.includes(circuit.rx)) throw new NoAnswer('none', 'no module sends to "rx"');
  const work = new Work(limit, 'pressing the button until "rx" receives a low pulse');
  // The branches get half of the work, so that an early pulse is still found if one of them never repeats.
  const share = new Work(limit / 2n, 'running the branches');
  const allowed = share.remaining;
  const forecast = forecastRx(circuit, share);
  if (Number.isFinite(allowed)) work.spend(allowed - Math.max(0, share.remaining));
  return { forecast, simulated: simulateUntilRx(circuit, forecast?.leadIn ?? Infinity, work) };
}

function pressesUntilRx(circuit: Circuit, limit: bigint): Exact {
  const { forecast, simulated } = searchRx(circuit, limit);
  const press = simulated ?? forecast?.press;
  if (press === undefined)
    throw new NoAnswer('none', 'the inputs of the conjunction before "rx" are never all high at once');
  return press;
}

export default defineDay({
  day: 20,
  title: 'Pulse Propagation',
  params: {
    presses: { default: 1000n, min: 0n, about: 'presses of the button in part 1' },
    work: workParameter(600_000_000),
  },
  parse(input): Model {
    const circuit = parseCircuit(input);
    return { circuit, counters: findCounters(circuit) };
  },
  part1(model, { presses, work }) {
    const { lows, highs } = pulsesOf(model, presses, work);
    return lows * highs;
  },
  part2: ({ circuit, counters }, { work }) =>
    counters
      ? commonPeriod(counters, new Work(work, 'combining the periods'))
      : pressesUntilRx(circuit, work),
});
