/** Both parts for any circuit. Brent's method finds a repeat of the whole state: mark it at each power of two. */
import { NoAnswer, type Work } from '@aoc/core';
import type { Circuit } from '../circuit';
import type { Pulses } from '../pulses';
import { Machine } from './machine';

export function broadcasterWires({ firstWire, endWire, broadcaster }: Circuit): Int32Array {
  return new Int32Array(endWire[broadcaster] - firstWire[broadcaster]).map(
    (_, index) => firstWire[broadcaster] + index,
  );
}

export function simulatePulses(circuit: Circuit, presses: bigint, work: Work): Pulses {
  const machine = new Machine(circuit, work);
  const roots = broadcasterWires(circuit);
  const last = Number(presses);
  let mark = { presses: 0, lows: 0, highs: 0 };
  while (machine.presses < last) {
    machine.press(roots);
    if (machine.isAtMark()) {
      const period = BigInt(machine.presses - mark.presses);
      const [lows, highs] = [BigInt(machine.lows - mark.lows), BigInt(machine.highs - mark.highs)];
      const left = presses - BigInt(machine.presses);
      for (let rest = Number(left % period); rest > 0; rest--) machine.press(roots);
      const laps = left / period;
      return { lows: BigInt(machine.lows) + laps * lows, highs: BigInt(machine.highs) + laps * highs };
    }
    if (machine.presses >= 2 * mark.presses) {
      machine.mark();
      mark = { presses: machine.presses, lows: machine.lows, highs: machine.highs };
    }
  }
  return { lows: BigInt(machine.lows), highs: BigInt(machine.highs) };
}

/** The first press that sends `rx` a low pulse, or nothing if it is not among the first `most`. */
export function simulateUntilRx(circuit: Circuit, most: number, work: Work): number | undefined {
  const machine = new Machine(circuit, work);
  const roots = broadcasterWires(circuit);
  for (let marked = 0; machine.presses < most;) {
    machine.press(roots);
    if (machine.hasRxHadLow) return machine.presses;
    if (machine.isAtMark()) {
      const repeat = `after ${machine.presses} presses the circuit is as it was after ${marked}`;
      throw new NoAnswer('none', `"rx" never receives a low pulse: ${repeat}`);
    }
    if (machine.presses >= 2 * marked) {
      machine.mark();
      marked = machine.presses;
    }
  }
  return undefined;
}
