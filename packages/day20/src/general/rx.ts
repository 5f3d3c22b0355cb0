/** Part 2 for any circuit: by its independent branches if it has them, and otherwise press by press. */
import { NoAnswer, Work, type Exact } from '@aoc/core';
import type { Circuit } from '../circuit';
import { forecastRx, type Forecast } from './branches';
import { simulateUntilRx } from './simulate';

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

export function pressesUntilRx(circuit: Circuit, limit: bigint): Exact {
  const { forecast, simulated } = searchRx(circuit, limit);
  const press = simulated ?? forecast?.press;
  if (press === undefined)
    throw new NoAnswer('none', 'the inputs of the conjunction before "rx" are never all high at once');
  return press;
}
