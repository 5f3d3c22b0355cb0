import type { Lines } from '@aoc/core/shrink';
import { outputOf, type Output } from './output';
import { crashOf, type Run, type Runner } from './program';
import type { Answers, Puzzle } from './puzzle';

export interface Settings {
  readonly part?: 1 | 2;
  /** Where the answer is in the output. */
  readonly pattern?: RegExp;
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  /** Also try inputs that go beyond what real ones do. */
  readonly tricky?: boolean;
  /** Try only inputs of the size that all real ones have. */
  readonly keepSize?: boolean;
  /** Called before each run. */
  onRun?(runs: number, lines: Lines): void;
  /** Called with an early finding, if a long run is still to come. */
  onFinding?(finding: string): void;
}

/** One run of the program, on an input whose answers we know. */
export interface Trial {
  readonly lines: Lines;
  /** Exactly what the program was given. */
  readonly source: string | Uint8Array;
  readonly expected: Answers;
  readonly run: Run;
  readonly output: Output;
  readonly ms: number;
}

interface TrialOptions {
  /** The exact bytes to give, if not the lines as `save` writes them. */
  readonly source?: string | Uint8Array;
  /** Allow the whole time limit, however quick the program has been. */
  readonly isPatient?: boolean;
}

/** Once the program's pace is known, a run may take this many times the slowest so far. */
const PATIENCE = 10;
const LEAST_TIMEOUT_MS = 2000;
const [LF, CR] = [10, 13];
const STOPPED: Run = { ending: 'stopped', status: 0, stdout: '', stderr: '' };

export const hasEnded = ({ run }: Trial): boolean => run.ending === 'exit';
export const isWhole = (trial: Trial): boolean => hasEnded(trial) && crashOf(trial.run) === undefined;

/** The program under diagnosis. It knows only how often it has run, and how long that took. */
export class Subject {
  runs = 0;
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

  async put(
    lines: Lines,
    expected: Answers,
    { source = this.save(lines), isPatient }: TrialOptions = {},
  ): Promise<Trial> {
    const { pattern, timeoutMs, signal, onRun } = this.settings;
    const patience = isPatient
      ? Infinity
      : Math.max(LEAST_TIMEOUT_MS, PATIENCE * (this.slowestMs ?? Infinity));
    if (!signal.aborted) this.runs++;
    onRun?.(this.runs, lines);
    const started = performance.now();
    const run = signal.aborted ? STOPPED : await this.runner(source, Math.min(timeoutMs, patience), signal);
    const ms = performance.now() - started;
    if (run.ending === 'exit') this.slowestMs = Math.max(this.slowestMs ?? 0, ms);
    return { lines, source, expected, run, output: outputOf(run, pattern), ms };
  }

  /** Runs the program on a candidate, if it may be held to that: one with every answer, and typical unless said otherwise. */
  async tryOn(lines: Lines, options: TrialOptions & { mayBeOdd?: boolean } = {}): Promise<Trial | undefined> {
    const { puzzle, settings } = this;
    const expected = settings.signal.aborted ? undefined : await puzzle.answers(lines);
    if (!expected || !(options.mayBeOdd || puzzle.isTypical(lines))) return undefined;
    if (settings.keepSize && puzzle.departsFrom(lines) !== undefined) return undefined;
    return this.put(lines, expected, options);
  }
}
