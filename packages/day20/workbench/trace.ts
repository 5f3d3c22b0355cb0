/** The first presses, written down for an explanation. */
import { isNoAnswer, Work } from '@aoc/core';
import type { Circuit } from '../src/circuit';
import { Machine } from '../src/general/machine';
import { broadcasterWires } from '../src/general/simulate';

const MOST_PRESSES = 1000;
const MOST_PULSES = 1000;
const MOST_STEPS = 5_000_000n;

export interface Trace {
  /** The first press after the button's own pulse, as far as there is room. */
  readonly pulses: readonly { from: number; to: number; isHigh: boolean }[];
  /** The counts so far, after each press that settled. */
  readonly counts: readonly { lows: number; highs: number }[];
}

class RecordingMachine extends Machine {
  /** Per pulse of the first press, wire · 2 + 1 if high. */
  readonly recorded: number[] = [];

  protected override deliver(length: number, depth: number): number {
    for (let at = 0; this.presses === 1 && at < length && this.recorded.length < MOST_PULSES; at += 2)
      this.recorded.push(this.wave[at]);
    return super.deliver(length, depth);
  }
}

export function tracePresses(circuit: Circuit, presses: bigint): Trace {
  const { names, firstWire, endWire, targets } = circuit;
  const setUpSteps = BigInt(8 * names.size + targets.length);
  const machine = new RecordingMachine(circuit, new Work(MOST_STEPS + setUpSteps, 'tracing'));
  const roots = broadcasterWires(circuit);
  const counts = [];
  try {
    while (machine.presses < Math.min(MOST_PRESSES, Number(presses))) {
      machine.press(roots);
      counts.push({ lows: machine.lows, highs: machine.highs });
    }
  } catch (error) {
    // What came before a press that is too long, or never settles, is still worth showing.
    if (!isNoAnswer(error)) throw error;
  }
  const senders = new Int32Array(targets.length);
  for (let module = 0; module < names.size; module++)
    senders.fill(module, firstWire[module], endWire[module]);
  const pulses = machine.recorded.map((pulse) => ({
    from: senders[pulse >> 1],
    to: targets[pulse >> 1],
    isHigh: pulse % 2 === 1,
  }));
  return { pulses, counts };
}
