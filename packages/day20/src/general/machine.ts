/**
 * Runs any circuit, and watches for repeats: of the state between presses, and within a press that never settles.
 * Both use Brent's method. What repeats comes back to a mark, if the mark is moved on at each power of two.
 *
 * A wave is all the pulses sent in answer to the wave before.
 */
import { NoAnswer, quoted, type Work } from '@aoc/core';
import type { Circuit, Module } from '../circuit';
import { receive, remember, startStates, type Pulse, type State } from '../pulses';
import { Bit, Changes } from './changes';
import { findEchoes } from './wiring';

export interface TracedPulse extends Pulse {
  /** The number of the first wave's pulse that it stems from. */
  readonly root: number;
}

/** It is told of each pulse as it arrives. Waves count from 1. */
type Listener = (pulse: TracedPulse, to: Module, wave: number) => void;

/** All of a part's work, or a share of it. */
export type Allowance = Pick<Work, 'spend'>;

/** This bounds the memory. */
const LARGEST_WAVE = 2 ** 22;
/** Shorter presses are not checked for a repeat. */
const FIRST_MARKED_WAVE = 64;
/** A pulse is one step of work. These are what it costs to set up a module, and to put its answer in a wave. */
const STEPS_PER_MODULE = 8;
const STEPS_PER_ANSWER = 3;

export class Machine {
  presses = 0;
  lows = 0;
  highs = 0;
  mark = { presses: 0, lows: 0, highs: 0, changes: new Changes() };
  readonly states: readonly State[];
  private waveMark: { wave: readonly Pulse[]; changes: Changes } | undefined;
  private readonly echoes: readonly boolean[];

  constructor(
    private readonly circuit: Circuit,
    private readonly work: Allowance,
    private readonly listener?: Listener,
  ) {
    for (const { outputs } of circuit.modules) work.spend(STEPS_PER_MODULE + outputs.length);
    this.states = startStates(circuit);
    this.echoes = findEchoes(circuit);
  }

  /** After a press: whether the circuit is as it was at the mark. */
  isAtMark(): boolean {
    return this.mark.changes.areNone;
  }

  /** One press of the button. Another first wave lets only some of the broadcaster's pulses through. */
  press(wave: readonly TracedPulse[] = [{ from: this.circuit.broadcaster, isHigh: false, root: 0 }]): void {
    const { presses, lows, highs } = this;
    if (presses >= 2 * this.mark.presses) this.mark = { presses, lows, highs, changes: new Changes() };
    this.waveMark = undefined;
    this.presses++;
    this.lows++;
    for (let depth = 1, due = FIRST_MARKED_WAVE; wave.length > 0; depth++) {
      if (this.isAtWaveMark(wave)) throw this.unsettled('its pulses repeat for ever');
      if (depth === due) [this.waveMark, due] = [{ wave, changes: new Changes() }, 2 * due];
      wave = this.deliver(wave, depth);
    }
  }

  /** Handles one wave, and gives the next. */
  private deliver(wave: readonly TracedPulse[], depth: number): TracedPulse[] {
    const answers: TracedPulse[] = [];
    let underWay = 0;
    for (const pulse of wave) {
      const { from, isHigh, root } = pulse;
      this.work.spend(STEPS_PER_ANSWER + from.outputs.length);
      if (isHigh) this.highs += from.outputs.length;
      else this.lows += from.outputs.length;
      if (this.states[from.id].sentHigh !== isHigh && isRemembered(from)) this.flip(from, Bit.SentHigh);
      remember(pulse, this.states);
      for (const to of from.outputs) {
        this.listener?.(pulse, to, depth);
        const answer = receive(to, this.states[to.id], isHigh);
        if (answer === undefined) continue;
        if (to.kind === 'flip-flop') this.flip(to, Bit.IsOn);
        if (this.echoes[to.id])
          throw this.unsettled(`${quoted(to.name)} feeds a loop with no flip-flop in it`);
        if ((underWay += to.outputs.length) > LARGEST_WAVE) throw this.overflow();
        answers.push({ from: to, isHigh: answer, root });
      }
    }
    return answers;
  }

  private flip(module: Module, bit: Bit): void {
    this.mark.changes.flip(module, bit);
    this.waveMark?.changes.flip(module, bit);
  }

  private isAtWaveMark(wave: readonly Pulse[]): boolean {
    if (!this.waveMark?.changes.areNone || this.waveMark.wave.length !== wave.length) return false;
    return this.waveMark.wave.every(
      ({ from, isHigh }, at) => from === wave[at].from && isHigh === wave[at].isHigh,
    );
  }

  private unsettled(why: string): NoAnswer {
    return new NoAnswer('none', `press ${this.presses} never settles: ${why}`);
  }

  private overflow(): NoAnswer {
    const many = `over ${LARGEST_WAVE} pulses under way at once`;
    return new NoAnswer('limit', `press ${this.presses} has ${many}, too many for memory`);
  }
}

const isRemembered = ({ outputs }: Module): boolean => outputs.some(({ kind }) => kind === 'conjunction');
