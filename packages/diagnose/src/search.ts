/** Looks for an input on which a program fails, and for the smallest one. */
import type { Lines } from '@aoc/core/shrink';
import type { Examiner, Fault, Trial } from './examiner';
import type { Puzzle } from './puzzle';
import { shrink, sizeOf } from './shrink';

export interface Failure {
  readonly trial: Trial;
  readonly fault: Fault;
}

export interface SearchSettings {
  readonly signal: AbortSignal;
  /** Also try inputs that go beyond what real ones do. */
  readonly tricky?: boolean;
  /** Try only inputs of the size that all real ones have. */
  readonly keepSize?: boolean;
}

const FULL_SIZE_INPUTS = 12;
const SMALL_INPUTS = [
  [0.001, 15],
  [0.01, 25],
  [0.05, 10],
] as const;
const TRICKY_INPUTS = 150;
/** A program that fails on this share of the inputs of other sizes evidently takes the size for granted. */
const FIXED_SIZE_SHARE = 0.8;
/** Shrinking has stalled if it ends above this many lines, or this many bytes. */
const SMALL_ENOUGH = { lines: 5, bytes: 80 };
const SIZE_PROBES = 10;
const FRESH_STARTS = 4;
const LARGEST_FRESH_START = 2500;

function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

export class Search {
  /** Generated inputs on which the program was right. */
  agreed = 0;
  /** Runs that were cut short by the limits on time and output. */
  cutShort = 0;
  /** The usual size, if the program is right at that size and hardly at any other. */
  assumedSize: string | undefined;
  private wasRightAtOtherSize = false;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly examiner: Examiner,
    private readonly settings: SearchSettings,
  ) {}

  /** The first generated input on which the program fails. */
  async hunt(): Promise<Failure | undefined> {
    for await (const failure of this.failures(this.puzzle.generated(1, FULL_SIZE_INPUTS), true))
      return failure;

    const agreedAtFullSize = this.agreed;
    const resized: Failure[] = [];
    for await (const failure of this.failures(this.smallInputs(), true)) {
      if (this.puzzle.departsFrom(failure.trial.lines) === undefined) return failure;
      resized.push(failure);
    }
    if (resized.length > 0) {
      const share = resized.length / (resized.length + this.agreed - agreedAtFullSize);
      if (share < FIXED_SIZE_SHARE || agreedAtFullSize === 0) return resized[0];
      this.assumedSize = this.puzzle.departsFrom(resized[0].trial.lines);
    }

    for await (const failure of this.failures(
      this.puzzle.generated('tricky', this.settings.tricky ? TRICKY_INPUTS : 0),
      false,
    ))
      return failure;
    return undefined;
  }

  /** The smallest input that fails in the same way. It is typical if any such input is found. */
  async minimise(start: Failure, isAcceptable: (failure: Failure) => boolean): Promise<Failure> {
    // Judging an input solves it, so each result is judged once.
    const shrunkFrom = async (
      from: Failure,
    ): Promise<{ failure: Failure; isFair: boolean; cost: number; isSmall: boolean }> => {
      const failure = await this.shrinkFrom(from, true);
      const { lines } = failure.trial;
      const isFair = this.puzzle.isFair(lines);
      const cost = sizeOf(lines) + (isFair && isAcceptable(failure) ? 0 : 1e9);
      const isSmall = cost <= SMALL_ENOUGH.bytes || (lines.length <= SMALL_ENOUGH.lines && cost <= 300);
      return { failure, isFair, cost, isSmall };
    };

    let best = await shrunkFrom(start);
    let freshStarts = 0;
    for (const lines of best.isSmall ? [] : this.smallInputs()) {
      if (this.settings.signal.aborted || freshStarts === FRESH_STARTS || best.isSmall) break;
      if (sizeOf(lines) > Math.max(LARGEST_FRESH_START, best.cost - 1)) continue;
      const fresh = await this.failsAlike(lines, start.fault, true);
      if (!fresh) continue;
      freshStarts++;
      const shrunk = await shrunkFrom(fresh);
      if (shrunk.cost < best.cost) best = shrunk;
    }
    return best.isFair ? best.failure : this.shrinkFrom(best.failure, false);
  }

  /** Whether the program is ever right at another size than the usual. Any valid input can show that it is. */
  async copesWithOtherSizes({ trial, fault }: Failure): Promise<boolean> {
    const simpler = this.puzzle.moves.flatMap((move) => firstOf(move(trial.lines), SIZE_PROBES));
    for (const lines of [...simpler, ...this.puzzle.generated('tricky', SIZE_PROBES)]) {
      if (this.wasRightAtOtherSize) break;
      if (lines.length > 0) await this.failsAlike(lines, fault, false);
    }
    return this.wasRightAtOtherSize;
  }

  private *smallInputs(): Iterable<Lines> {
    let seed = 1;
    for (const [scale, count] of SMALL_INPUTS) {
      yield* this.puzzle.generated(scale, count, seed + 100);
      seed += count;
    }
  }

  private async shrinkFrom(start: Failure, onlyTypical: boolean): Promise<Failure> {
    let best = start;
    const holds = async (lines: Lines): Promise<boolean> => {
      const failure = await this.failsAlike(lines, start.fault, onlyTypical);
      best = failure ?? best;
      return failure !== undefined;
    };
    await shrink(start.trial.lines, this.puzzle.moves, holds, this.settings.signal);
    return best;
  }

  private async failsAlike(
    lines: Lines,
    { part, kind }: Fault,
    onlyTypical: boolean,
  ): Promise<Failure | undefined> {
    const trial = await this.put(lines, onlyTypical);
    const fault = trial && this.examiner.fault(trial, [part]);
    if (trial && !fault) this.wasRightAtOtherSize ||= this.puzzle.departsFrom(lines) !== undefined;
    return trial && fault?.kind === kind ? { trial, fault } : undefined;
  }

  private async *failures(inputs: Iterable<Lines>, onlyTypical: boolean): AsyncIterable<Failure> {
    for (const lines of inputs) {
      if (this.settings.signal.aborted) return;
      const trial = await this.put(lines, onlyTypical);
      const fault = trial && this.examiner.fault(trial);
      if (trial && fault) yield { trial, fault };
      else if (trial) this.agreed++;
    }
  }

  /** Runs the program on a candidate, if that is fair to it. Gives the trial if it shows anything. */
  private async put(lines: Lines, onlyTypical: boolean): Promise<Trial | undefined> {
    const expected = this.puzzle.answers(lines);
    if (!expected || (onlyTypical && !this.puzzle.isTypical(lines))) return undefined;
    if (this.settings.keepSize && this.puzzle.departsFrom(lines) !== undefined) return undefined;
    const trial = await this.examiner.put(lines, expected);
    if (this.examiner.isConclusive(trial)) return trial;
    if (trial.run.ending !== 'stopped') this.cutShort++;
    return undefined;
  }
}
