/**
 * Presses the button, and sends the pulses.
 *
 * A module sends the same pulse to all its outputs, one right after another. So the queue holds that pulse once.
 * And what a conjunction remembers of an input is simply the last pulse that this input has sent.
 */
import type { Circuit, Module } from './circuit';

/** It goes to each output of its module. */
export interface Pulse {
  readonly from: Module;
  readonly isHigh: boolean;
}

export interface State {
  /** Only a flip-flop is ever on. */
  isOn: boolean;
  sentHigh: boolean;
  /** How many of the wires to it carried a high pulse last. */
  highInputs: number;
}

export interface Totals {
  readonly lows: bigint;
  readonly highs: bigint;
}

/** A state for each module, by its id. */
export function startStates({ modules }: Circuit): State[] {
  return modules.map(() => ({ isOn: false, sentHigh: false, highInputs: 0 }));
}

export function remember({ from, isHigh }: Pulse, states: readonly State[]): void {
  if (states[from.id].sentHigh === isHigh) return;
  states[from.id].sentHigh = isHigh;
  for (const { id } of from.outputs) states[id].highInputs += isHigh ? 1 : -1;
}

/** A module receives a pulse. This gives whether its answer is high, or nothing if it does not answer. */
export function receive({ kind, inputCount }: Module, state: State, isHigh: boolean): boolean | undefined {
  if (kind === 'flip-flop') return isHigh ? undefined : (state.isOn = !state.isOn);
  if (kind === 'conjunction') return state.highInputs < inputCount;
  return kind === 'broadcaster' ? isHigh : undefined;
}

/** Only for a circuit in which every press comes to an end. */
export function pressAndCount(circuit: Circuit, presses: number): Totals {
  const states = startStates(circuit);
  let [lows, highs] = [presses, 0]; // the button's own pulses
  for (let press = 0; press < presses; press++) {
    const queue: Pulse[] = [{ from: circuit.broadcaster, isHigh: false }];
    for (const pulse of queue) {
      if (pulse.isHigh) highs += pulse.from.outputs.length;
      else lows += pulse.from.outputs.length;
      remember(pulse, states);
      for (const module of pulse.from.outputs) {
        const isHigh = receive(module, states[module.id], pulse.isHigh);
        if (isHigh !== undefined) queue.push({ from: module, isHigh });
      }
    }
  }
  return { lows: BigInt(lows), highs: BigInt(highs) };
}
