/** Puts inputs to a program and judges what comes back. */
import { UsageError, type Part } from '@aoc/core';
import type { Lines } from '@aoc/core/shrink';
import { find, layoutOf, type Layout } from './layout';
import { NO_OUTPUT, readByPattern, readOutput, type Found, type Output } from './output';
import type { Run, Runner } from './program';
import type { Answers, Puzzle } from './puzzle';

export interface Trial {
  readonly lines: Lines;
  readonly expected: Answers;
  readonly run: Run;
  readonly output: Output;
}

export interface Fault {
  readonly part: Part;
  /** `wrong` for a wrong answer; else how the program failed, in words. Shrinking keeps it the same. */
  readonly kind: string;
  readonly found?: Found;
}

export const WRONG = 'wrong';

export interface ExaminerSettings {
  readonly part?: Part;
  /** Where the answer is in the output. */
  readonly pattern?: RegExp;
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  /** Called before each run. */
  readonly onRun?: (runs: number, lines: Lines) => void;
}

/** Once the program's pace is known, a run may take this many times the slowest so far. */
const PATIENCE = 10;
const LEAST_TIMEOUT_MS = 2000;

const isNumber = (text: string): boolean => /^-?\d+(\.\d+)?(e[+-]?\d+)?$/.test(text);

export class Examiner {
  runs = 0;
  /** The parts being judged. */
  parts: readonly Part[] = [];
  /** Those asked for that the program does not seem to print. */
  unseenParts: readonly Part[] = [];
  private layout: Layout = {};
  private slowestMs: number | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly runner: Runner,
    private readonly settings: ExaminerSettings,
    /** Writes lines as the user's own file is written, which their program may rely on. */
    readonly save: (lines: Lines) => string,
  ) {}

  async put(lines: Lines, expected: Answers, source: string | Uint8Array = this.save(lines)): Promise<Trial> {
    const { pattern, timeoutMs, signal, onRun } = this.settings;
    if (signal.aborted)
      return {
        lines,
        expected,
        run: { ending: 'stopped', status: 0, stdout: '', stderr: '' },
        output: NO_OUTPUT,
      };
    this.runs++;
    onRun?.(this.runs, lines);
    const patience =
      this.slowestMs === undefined ? timeoutMs : Math.max(LEAST_TIMEOUT_MS, this.slowestMs * PATIENCE);
    const started = Date.now();
    const run = await this.runner(source, Math.min(timeoutMs, patience), signal);
    if (run.ending !== 'exit') return { lines, expected, run, output: NO_OUTPUT };
    this.slowestMs = Math.max(this.slowestMs ?? 0, Date.now() - started);

    const output = pattern ? readByPattern(run.stdout, pattern) : readOutput(run.stdout);
    // After a crash, only a label shows that a number is an answer and not the last thing it was working on.
    return {
      lines,
      expected,
      run,
      output: crashOf(run) === undefined ? output : { ...NO_OUTPUT, 1: output[1], 2: output[2] },
    };
  }

  /** Settles where the answers are, from trials of which the first matters most. */
  learn(trials: readonly Trial[]): void {
    const { part } = this.settings;
    this.layout = layoutOf(trials, this.puzzle.parts, part);
    const asked = this.puzzle.parts.filter((one) => one === (part ?? one));
    // A part that never comes, from a program that crashes, is where it crashes.
    const crashes = this.isConclusive(trials[0]) && crashOf(trials[0].run) !== undefined;
    this.parts = asked.filter((one) => this.layout[one] !== undefined || crashes);
    this.unseenParts = asked.filter((one) => !this.parts.includes(one));
    if (
      trials.some((trial) =>
        (crashes ? this.puzzle.parts : this.parts).some((one) => this.isAnswer(trial, one)),
      )
    )
      return;
    throw new UsageError(silenceMessage(trials[0].run, part));
  }

  answer({ output }: Trial, part: Part): Found | undefined {
    return find(output, this.layout[part]);
  }

  /** A run that was cut short shows nothing either way: a slow program is not a wrong one. */
  isConclusive({ run }: Trial): boolean {
    return run.ending === 'exit';
  }

  fault(trial: Trial, parts: readonly Part[] = this.parts): Fault | undefined {
    if (!this.isConclusive(trial)) return undefined;
    for (const part of parts.filter((one) => trial.expected[one] !== undefined)) {
      const found = this.answer(trial, part);
      if (found?.value === trial.expected[part]) continue;
      if (this.isAnswer(trial, part)) return { part, kind: WRONG, found };
      return {
        part,
        kind: crashOf(trial.run) ?? (found ? `prints ${found.value || 'nothing'}` : 'prints no answer'),
      };
    }
    return undefined;
  }

  private isAnswer(trial: Trial, part: Part): boolean {
    const found = this.answer(trial, part);
    return found !== undefined && (isNumber(found.value) || !isNumber(trial.expected[part] ?? '0'));
  }
}

/** Some programs end with a stray exit code, so that alone, with nothing on standard error, is no crash. */
function crashOf({ status, stderr, stdout }: Run): string | undefined {
  if (typeof status === 'string') return `is ended by ${status}`;
  if (status === 0 || (stderr.trim() === '' && stdout.trim() !== '')) return undefined;
  const error = stderr
    .slice(-4000)
    .match(/\b[A-Z]\w*(?:Error|Exception)\b/g)
    ?.at(-1);
  return `exits with code ${status}${error === undefined ? '' : ` (${error})`}`;
}

function silenceMessage(run: Run, part: Part | undefined): string {
  if (run.ending === 'timeout')
    return 'the program did not finish in time on any input; --timeout sets the seconds per run';
  if (run.ending === 'flood') return 'the program printed more than the limit of 16 MiB';
  const crash = crashOf(run);
  const lastWords = `${run.stdout}\n${run.stderr}`.split('\n').filter((line) => line.trim() !== '');
  return [
    crash
      ? `the program gave no answer on any input: it ${crash}`
      : `the program printed no number${part ? ` for part ${part}` : ''} on any input`,
    ...lastWords.slice(-12).map((line) => `  | ${line.trimEnd().slice(0, 160)}`),
    'It gets the input on standard input, or as a path in place of {}. See also --file-name and --answer.',
  ].join('\n');
}
