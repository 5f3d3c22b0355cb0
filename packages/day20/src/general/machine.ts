/** Runs a circuit pulse by pulse. A wave is all the pulses sent in answer to the wave before. */
import { NoAnswer, type Work } from '@aoc/core';
import { Kind, type Circuit } from '../circuit';
import { findEchoes, layOutMemory, type Memory } from './wiring';

/** Told of each pulse to the watched conjunction: its wave, the broadcaster's wire that led to it, the highs now held. */
type Watcher = (wave: number, root: number, highs: number) => void;

const LARGEST_WAVE = 2 ** 24;
/** Presses shorter than this are not checked for a repeat. */
const FIRST_CHECKED_WAVE = 64;
/** Copying or comparing this many bits of state is one step of work. */
const BITS_PER_STEP = 8;

export class Machine {
  presses = 0;
  lows = 0;
  highs = 0;
  hasRxHadLow = false;
  watched = -1;
  watcher: Watcher | undefined;
  readonly memory: Memory;

  private readonly echoes: Uint8Array;
  private readonly state: Uint8Array;
  private readonly highInputs: Int32Array;
  private readonly marked: Uint8Array;
  /** How many bits differ from the marked state, which makes comparing the two free. */
  private differences = 0;
  /** Two numbers a pulse: wire · 2 + 1 if high, and the broadcaster's wire that led to it. */
  protected wave: Int32Array = new Int32Array(64);
  private nextWave: Int32Array = new Int32Array(64);

  constructor(
    private readonly circuit: Circuit,
    private readonly work: Work,
  ) {
    work.spend(8 * circuit.names.size + circuit.targets.length);
    this.memory = layOutMemory(circuit);
    this.echoes = findEchoes(circuit);
    this.state = new Uint8Array(this.memory.size);
    this.marked = new Uint8Array(this.memory.size);
    this.highInputs = new Int32Array(circuit.names.size);
  }

  mark(): void {
    this.work.spend(this.state.length / BITS_PER_STEP);
    this.marked.set(this.state);
    this.differences = 0;
  }

  isAtMark(): boolean {
    return this.differences === 0;
  }

  /** One press, in which the broadcaster uses only these of its wires. */
  press(roots: Int32Array): void {
    this.presses++;
    this.lows += 1 + roots.length;
    let length = roots.length * 2;
    if (length > this.wave.length) this.wave = this.grown(this.wave, length);
    for (let index = 0; index < roots.length; index++) {
      this.wave[index * 2] = roots[index] * 2;
      this.wave[index * 2 + 1] = roots[index];
    }
    // Brent's method: a press that repeats itself comes back to a snapshot taken at some power of two.
    let snapshot: { wave: Int32Array; state: Uint8Array } | undefined;
    for (let depth = 1, due = FIRST_CHECKED_WAVE; length > 0; depth++) {
      this.work.spend(2 + length / 2);
      if (snapshot?.wave.length === length && this.isAt(snapshot.wave, snapshot.state)) {
        throw this.unsettled('its pulses repeat for ever');
      }
      if (depth === due) {
        this.work.spend(this.state.length / BITS_PER_STEP);
        snapshot = { wave: this.wave.slice(0, length), state: this.state.slice() };
        due *= 2;
      }
      length = this.deliver(length, depth);
    }
  }

  /** Handles one wave, makes the answers the current wave, and gives their length. */
  protected deliver(length: number, depth: number): number {
    const { kinds, targets, firstWire, endWire, rx } = this.circuit;
    const { bitOfWire, inputs } = this.memory;
    const { wave, state, highInputs } = this;
    let next = this.nextWave;
    let sent = 0;
    for (let at = 0; at < length; at += 2) {
      const wire = wave[at] >> 1;
      const module = targets[wire];
      const kind = kinds[module];
      let high = wave[at] & 1;
      if (module === rx && !high) this.hasRxHadLow = true;
      if (kind === Kind.Sink || (kind === Kind.FlipFlop && high)) continue;
      if (kind === Kind.FlipFlop) high = this.toggle(module);
      else if (this.echoes[module]) {
        throw this.unsettled(`${this.circuit.names.quote(module)} feeds a loop with no flip-flop in it`);
      } else if (kind === Kind.Conjunction) {
        if (state[bitOfWire[wire]] !== high) highInputs[module] += 2 * this.toggle(bitOfWire[wire]) - 1;
        if (module === this.watched) this.watcher?.(depth, wave[at + 1], highInputs[module]);
        high = highInputs[module] === inputs[module] ? 0 : 1;
      }
      const outputs = endWire[module] - firstWire[module];
      if (high) this.highs += outputs;
      else this.lows += outputs;
      if (sent + outputs * 2 > next.length) next = this.grown(next, sent + outputs * 2);
      for (let output = firstWire[module]; output < endWire[module]; output++) {
        next[sent++] = output * 2 + high;
        next[sent++] = wave[at + 1];
      }
    }
    this.wave = next;
    this.nextWave = wave;
    return sent;
  }

  private toggle(bit: number): number {
    const value = (this.state[bit] ^= 1);
    this.differences += value === this.marked[bit] ? -1 : 1;
    return value;
  }

  private isAt(wave: Int32Array, state: Uint8Array): boolean {
    for (let at = 0; at < wave.length; at += 2) if (wave[at] !== this.wave[at]) return false;
    this.work.spend(state.length / BITS_PER_STEP);
    for (let bit = 0; bit < state.length; bit++) if (state[bit] !== this.state[bit]) return false;
    return true;
  }

  private grown(wave: Int32Array, length: number): Int32Array {
    if (length > LARGEST_WAVE * 2) {
      throw new NoAnswer(
        'limit',
        `press ${this.presses} has over ${LARGEST_WAVE} pulses under way at once, too many for memory`,
      );
    }
    const larger = new Int32Array(Math.min(length, LARGEST_WAVE) * 2);
    larger.set(wave);
    return larger;
  }

  private unsettled(why: string): NoAnswer {
    return new NoAnswer('none', `press ${this.presses} never settles: ${why}`);
  }
}
