/** What a day's `generate.ts` is built from. */
import { times } from '../collections/lists';

export { times };

export interface InputGenerator {
  /** An input with the shape and hidden structure of a real one, about `scale` times its size in bytes. */
  typical(random: Random, scale: number): string;
  /** A small valid input without the hidden structure, full of the day's traps. */
  tricky(random: Random): string;
  /** For a day that cannot follow the scale all the way from 0.01 to 100. */
  readonly scales?: { readonly min: number; readonly max: number; readonly why: string };
  /**
   * For a day on which a brute force is slow on large numbers, not on many lines: typical inputs in `levels`
   * steps from 1, each some four times a brute force's work on the one before. `aoc diagnose` climbs them.
   */
  readonly graded?: {
    readonly levels: number;
    make(random: Random, level: number): string;
    /** Completes "inputs with …", such as "seed ranges of about 1,000". */
    describe(level: number): string;
  };
  /** Typical inputs of full size, each with a trait that some real ones have and `typical` never gives. */
  readonly rare?: readonly ((random: Random) => string)[];
}

export function defineGenerator(generator: InputGenerator): InputGenerator {
  return generator;
}

/** The scale nearest to the one asked for that this generator can follow. */
export function reachableScale({ scales }: Pick<InputGenerator, 'scales'>, scale: number): number {
  return scales ? Math.min(scales.max, Math.max(scales.min, scale)) : scale;
}

export function generateInput(generator: InputGenerator, seed: number, scale: number | 'tricky'): string {
  const random = new Random(seed);
  return scale === 'tricky'
    ? generator.tricky(random)
    : generator.typical(random, reachableScale(generator, scale));
}

/** The records of an input at this scale, where a real one has `real`. */
export function scaledCount(real: number, scale: number, least = 1): number {
  return Math.max(least, Math.round(real * scale));
}

/** The side of a square grid at this scale, where a real one has `real`. */
export function scaledSide(real: number, scale: number, least = 1): number {
  return Math.max(least, Math.round(real * Math.sqrt(scale)));
}

export function joinLines(lines: readonly string[]): string {
  return lines.join('\n') + '\n';
}

export function drawGrid(width: number, height: number, cell: (x: number, y: number) => string): string {
  return joinLines(times(height, (y) => times(width, (x) => cell(x, y)).join('')));
}

export const LOWER_CASE = 'abcdefghijklmnopqrstuvwxyz';

/**
 * Seeded random numbers (the sfc32 method). A seed must give the same bytes on every machine and after
 * every upgrade, so this is ours, and generators avoid `Math.pow`, `log` and `sin`, which engines round differently.
 */
export class Random {
  private a: number;
  private b: number;
  private c = 0x2545f491;
  private counter = 1;

  /** `seed` is any safe integer. */
  constructor(seed: number) {
    this.a = seed | 0;
    this.b = Math.floor(seed / 2 ** 32) | 0;
    for (let round = 0; round < 16; round++) this.bits();
  }

  /** From 0 up to, but without, 1. */
  fraction(): number {
    return ((this.bits() >>> 11) * 4294967296 + this.bits()) / 9007199254740992;
  }

  /** From `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** One item of a list, or one character of a string. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.integer(0, items.length - 1)];
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items];
    for (let index = result.length - 1; index > 0; index--) {
      const other = this.integer(0, index);
      [result[index], result[other]] = [result[other], result[index]];
    }
    return result;
  }

  word(length: number, letters: string = LOWER_CASE): string {
    return times(length, () => this.pick(letters)).join('');
  }

  /** `count` different values of `make`, which must have comfortably more than that to give. */
  distinct<T>(count: number, make: () => T): T[] {
    const values = new Set<T>();
    while (values.size < count) values.add(make());
    return [...values];
  }

  private bits(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
