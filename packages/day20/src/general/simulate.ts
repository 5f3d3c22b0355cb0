/** Both parts for any circuit, press by press, until its whole state repeats. */
import { NoAnswer, type Work } from '@aoc/core';
import type { Circuit } from '../circuit';
import type { Totals } from '../pulses';
import { Machine } from './machine';

export function simulatePulses(circuit: Circuit, presses: bigint, work: Work): Totals {
  const machine = new Machine(circuit, work);
  const skipped = { lows: 0n, highs: 0n };
  for (let last = Number(presses), hasSkipped = false; machine.presses < last;) {
    machine.press();
    if (hasSkipped || !machine.isAtMark()) continue;
    // The presses since the mark are one lap, and all the whole laps that are left send the same pulses.
    const { mark } = machine;
    const [lap, left] = [BigInt(machine.presses - mark.presses), presses - BigInt(machine.presses)];
    skipped.lows = (left / lap) * BigInt(machine.lows - mark.lows);
    skipped.highs = (left / lap) * BigInt(machine.highs - mark.highs);
    last = machine.presses + Number(left % lap);
    hasSkipped = true;
  }
  return { lows: BigInt(machine.lows) + skipped.lows, highs: BigInt(machine.highs) + skipped.highs };
}

/** The first press that sends `rx` a low pulse, or nothing if it is not among the first `most`. */
export function simulateUntilRx(circuit: Circuit, most: number, work: Work): number | undefined {
  let hasHadLow = false;
  const machine = new Machine(
    circuit,
    work,
    ({ isHigh }, to) => (hasHadLow ||= to === circuit.rx && !isHigh),
  );
  while (machine.presses < most) {
    machine.press();
    if (hasHadLow) return machine.presses;
    if (machine.isAtMark()) {
      const repeat = `after ${machine.presses} presses the circuit is as it was after ${machine.mark.presses}`;
      throw new NoAnswer('none', `"rx" never receives a low pulse: ${repeat}`);
    }
  }
  return undefined;
}
