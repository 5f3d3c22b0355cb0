/** Part 2 for any circuit: by its independent branches if it has them, and otherwise press by press. */
import { NoAnswer, type Exact, type Work } from '@aoc/core';
import type { Circuit } from '../circuit';
import { forecastRx, type Forecast } from './branches';
import type { Allowance } from './machine';
import { simulateUntilRx } from './simulate';

/** What the branches foretell, if there are any, and the press that simulating finds before that applies. */
export function searchRx(circuit: Circuit, work: Work): { forecast?: Forecast; simulated?: number } {
  if (!circuit.rx?.inputCount) throw new NoAnswer('none', 'no module sends to "rx"');
  // The branches get half of the work, so that an early pulse is still found if one of them never repeats.
  const forecast = forecastRx(circuit, halfOf(work));
  return { forecast, simulated: simulateUntilRx(circuit, forecast?.leadIn ?? Infinity, work) };
}

export function pressesUntilRx(circuit: Circuit, work: Work): Exact {
  const { forecast, simulated } = searchRx(circuit, work);
  const press = simulated ?? forecast?.press;
  if (press === undefined)
    throw new NoAnswer('none', 'the inputs of the conjunction before "rx" are never all high at once');
  return press;
}

function halfOf(work: Work): Allowance {
  const reserve = work.remaining / 2;
  return {
    spend(steps) {
      if (work.remaining - steps < reserve) throw new NoAnswer('limit', 'half of the work is spent');
      work.spend(steps);
    },
  };
}
