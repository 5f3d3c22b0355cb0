import type { Lines } from '@aoc/core/shrink';
import type { Run, Runner } from './program';
import type { Answers, Puzzle } from './puzzle';
import type { Wishes } from './reading/layout';
import type { Sample } from './reading/places';

export interface Settings extends Wishes {
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  /** Also hold the program to inputs that go beyond what real ones do, in size or in kind. */
  readonly tricky?: boolean;
  /** Try only inputs of the size that all real ones have. */
  readonly keepSize?: boolean;
  /** Called before each run. */
  onRun?(runs: number, lines: Lines): void;
  /** Called with an early finding, if a long run is still to come. */
  onFinding?(finding: string): void;
}

/** One run of the program, on an input whose answers we know. */
export interface Trial extends Sample {
  readonly lines: Lines;
  /** Exactly what the program was given. */
  readonly source: string | Uint8Array;
  readonly ms: number;
}

interface TrialOptions {
  /** The exact bytes to give, if not the lines as `save` writes them. */
  readonly source?: string | Uint8Array;
  /** Allow the whole time limit, however quick the program has been. */
  readonly isPatient?: boolean;
  readonly mayBeOdd?: boolean;
}

/** Once the program's pace is known, a run may take this many times the slowest so far. */
const PATIENCE = 10;
const LEAST_TIMEOUT_MS = 2000;
/** A round of inputs ends after this long, once every kind has had a turn. */
const ROUND_MS = 4500;
const [LF, CR] = [10, 13];
const STOPPED: Run = { ending: 'stopped', status: 0, stdout: '', stderr: '' };

export const hasEnded = ({ run }: Trial): boolean => run.ending === 'exit';

/** The program under diagnosis. It knows only its runs so far. */
export class Subject {
  readonly trials: Trial[] = [];
  private slowestMs: number | undefined;

  constructor(
    readonly puzzle: Puzzle,
    private readonly runner: Runner,
    readonly settings: Settings,
    private readonly ownFile?: Uint8Array,
  ) {}

  /** With the line ends of the user's own file, and a final one only if that has one: a program may rely on both. */
  save(lines: Lines): string {
    const file = this.ownFile;
    const lineEnd = file?.includes(CR) && file.includes(LF) ? '\r\n' : '\n';
    return lines.join(lineEnd) + (file === undefined || file.at(-1) === LF ? lineEnd : '');
  }

  async put(lines: Lines, expected: Answers, options: TrialOptions = {}): Promise<Trial> {
    const { source = this.save(lines), isPatient } = options;
    const { timeoutMs, signal, onRun } = this.settings;
    const patience = Math.max(LEAST_TIMEOUT_MS, PATIENCE * ((!isPatient && this.slowestMs) || Infinity));
    onRun?.(this.trials.length + 1, lines);
    const started = performance.now();
    const run = signal.aborted ? STOPPED : await this.runner(source, Math.min(timeoutMs, patience), signal);
    const ms = performance.now() - started;
    if (run.ending === 'exit') this.slowestMs = Math.max(this.slowestMs ?? 0, ms);
    const trial = { lines, source, expected, run, ms };
    if (run !== STOPPED) this.trials.push(trial);
    return trial;
  }

  /** Runs the program on a candidate, if it may be held to that: one with every answer, and typical unless said otherwise. */
  async tryOn(lines: Lines, options: TrialOptions = {}): Promise<Trial | undefined> {
    const { puzzle, settings } = this;
    const expected = settings.signal.aborted ? undefined : await puzzle.answers(lines);
    if (!expected || !(options.mayBeOdd || puzzle.isTypical(lines))) return undefined;
    if (settings.keepSize && puzzle.departsFrom(lines) !== undefined) return undefined;
    return this.put(lines, expected, options);
  }

  /** Takes one input of each kind in turn. A kind ends when the program does not finish on one. */
  async tryInTurn(kinds: readonly Iterable<Lines>[], isEnough?: (trial: Trial) => unknown): Promise<void> {
    const until = performance.now() + ROUND_MS;
    const left = new Set(kinds.map((kind) => kind[Symbol.iterator]()));
    while (left.size > 0 && !this.settings.signal.aborted) {
      for (const kind of left) {
        const { done, value } = kind.next();
        const trial = done ? undefined : await this.tryOn(value);
        if (done || (trial && (!hasEnded(trial) || performance.now() > until))) left.delete(kind);
        if (trial && isEnough?.(trial)) return;
      }
    }
  }
}
