/** The first presses, written down for an explanation. */
import { isNoAnswer, type Work } from '@aoc/core';
import type { Circuit, Module } from '../src/circuit';
import { Machine } from '../src/general/machine';

/** So many presses are shown, and so many pulses of the first. The puzzle's own presses all fit. */
const SHOWN = 1000;

export interface Trace {
  /** The first press after the button's own pulse, as far as it is shown. */
  readonly pulses: { from: Module; to: Module; isHigh: boolean }[];
  /** The counts so far, after each press that settled. */
  readonly counts: { lows: number; highs: number }[];
}

export function tracePresses(circuit: Circuit, presses: bigint, work: Work): Trace {
  const { pulses, counts }: Trace = { pulses: [], counts: [] };
  const machine = new Machine(circuit, work, ({ from, isHigh }, to) => {
    if (counts.length === 0 && pulses.length < SHOWN) pulses.push({ from, to, isHigh });
  });
  try {
    while (machine.presses < Math.min(SHOWN, Number(presses))) {
      machine.press();
      counts.push({ lows: machine.lows, highs: machine.highs });
    }
  } catch (error) {
    // What came before a press that is too long, or never settles, is still worth showing.
    if (!isNoAnswer(error)) throw error;
  }
  return { pulses, counts };
}
