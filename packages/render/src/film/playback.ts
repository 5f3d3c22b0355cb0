/** Where a film stands, and what the controls do. The terminal and the page share it. */
import { mod } from '@aoc/core';
import type { Film } from './film';

/** In frames a second. */
const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
/** A film starts at the speed at which it lasts about this long, within these speeds. */
const [SECONDS, SLOWEST_START, FASTEST_START] = [20, 5, 200];
const LEAP = 100;

export class Playback {
  isPlaying = false;
  /** The answer to the last go-to or search, if it needs one. */
  message = '';
  private speedIndex: number;
  /** An index, with the share of that frame's time that has passed. */
  private position = 0;

  constructor(readonly film: Film) {
    const wanted = Math.min(FASTEST_START, Math.max(SLOWEST_START, film.length / SECONDS));
    this.speedIndex = SPEEDS.findIndex((speed) => speed >= wanted);
  }

  get index(): number {
    return Math.floor(this.position);
  }

  get speed(): number {
    return SPEEDS[this.speedIndex];
  }

  /** Does what a key stands for, by its name in a browser, and tells whether it stands for anything. */
  press(key: string): boolean {
    const { index, film, isPlaying } = this;
    const steps = {
      ArrowRight: 1,
      ArrowLeft: -1,
      PageDown: LEAP,
      PageUp: -LEAP,
      End: Infinity,
      Home: -Infinity,
    }[key];
    if (typeof steps === 'number') this.stopAt(index + steps);
    else if (key === ' ') {
      this.stopAt(!isPlaying && index === film.length - 1 ? 0 : index);
      this.isPlaying = !isPlaying;
    } else if (key === 'ArrowUp') this.speedIndex = Math.min(SPEEDS.length - 1, this.speedIndex + 1);
    else if (key === 'ArrowDown') this.speedIndex = Math.max(0, this.speedIndex - 1);
    else return false;
    return true;
  }

  pass(ms: number): void {
    if (!this.isPlaying) return;
    this.position += (this.speed * ms) / 1000;
    if (this.position >= this.film.length - 1) this.stopAt(Infinity);
  }

  stopAt(index: number): void {
    [this.position, this.isPlaying, this.message] = [
      Math.max(0, Math.min(this.film.length - 1, index)),
      false,
      '',
    ];
  }

  goTo(typed: string): void {
    const { film } = this;
    const number = /^\d[\d,]*$/.test(typed.trim()) ? Number(typed.replaceAll(',', '')) : 0;
    if (number > 0) this.stopAt(film.indexOf(number));
    if (number < 1 || number > film.film.count) this.message = `The frames are 1 to ${film.film.count}.`;
    else if (film.numberOf(this.index) !== number) this.message = `Frame ${number} was not kept.`;
  }

  /** Goes to the next caption that has this text, in either case. Past the end, it starts again. */
  search(text: string, way: 1 | -1): void {
    const { changes } = this.film.film;
    const wanted = text.toLowerCase();
    for (let steps = 1; steps <= changes.length; steps++) {
      const index = mod(this.index + way * steps, changes.length);
      if (changes[index].caption.toLowerCase().includes(wanted)) return this.stopAt(index);
    }
    this.message = `No caption has “${text}”.`;
  }
}
