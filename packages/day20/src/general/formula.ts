/** Part 1 for a circuit of counters and any number of presses. It sends no pulse. */
import { count, lcm } from '@aoc/core';
import type { Counter } from '../counters';
import type { Totals } from '../pulses';

export function totalsByFormula(counters: readonly Counter[], presses: bigint): Totals {
  // The button and the broadcaster send only lows.
  let [lows, highs] = [presses * BigInt(1 + counters.length), 0n];
  for (const counter of counters) {
    const laps = presses / counter.period;
    const lap = laps > 0n ? pulsesOfLap(counter) : { lows: 0n, highs: 0n };
    const rest = pulsesOfCounting(counter, presses % counter.period);
    lows += laps * lap.lows + rest.lows;
    highs += laps * lap.highs + rest.highs;
  }
  // So far the hub has been taken to send only highs. Each time that all counters fire, one of those is a low.
  const allFire = presses / lcm(counters.map(({ period }) => period));
  return { lows: lows + allFire, highs: highs - allFire };
}

/** The wires of the gate: one to the inverter, one to the first bit, and one to each bit whose digit is 0. */
const gateWires = ({ digits }: Counter): bigint => BigInt(2 + count(digits, (digit) => !digit));

/**
 * All that a counter sends in these presses from 0, if its gate does not fire. The gate answers each pulse with
 * highs, the inverter answers that with a low, and the hub that with a high.
 */
function pulsesOfCounting(counter: Counter, presses: bigint): Totals {
  const { digits } = counter;
  let [lows, highs, heardByGate] = [0n, 0n, 0n];
  // Each bit toggles half as often as the one before: on with a high, off with a low.
  for (let place = 0, toggles = presses; toggles > 0n; place++, toggles /= 2n) {
    const wires = digits[place] && place + 1 < digits.length ? 2n : 1n;
    lows += (toggles / 2n) * wires;
    highs += ((toggles + 1n) / 2n) * wires;
    if (digits[place]) heardByGate += toggles;
  }
  return { lows: lows + heardByGate, highs: highs + heardByGate * (gateWires(counter) + 1n) };
}

/** All that a counter sends in one period: it counts up, its gate fires, and its bits go back to 0. */
function pulsesOfLap(counter: Counter): Totals {
  const { lows, highs } = pulsesOfCounting(counter, counter.period);
  const wires = gateWires(counter);
  const zeros = wires - 2n;
  const ones = BigInt(counter.digits.length) - zeros;
  // In firing, the gate's highs are lows instead, and the inverter's low is a high.
  const turnedLow = wires - 1n;
  // Each 0 then turns on, and every bit turns off. The top bit has no wire to a next one.
  const reset = { lows: zeros + 2n * ones - 1n, highs: zeros };
  // The gate hears each 1 turn off, and is answered as in counting.
  const answers = { lows: ones, highs: ones * (wires + 1n) };
  return {
    lows: lows + turnedLow + reset.lows + answers.lows,
    highs: highs - turnedLow + reset.highs + answers.highs,
  };
}
