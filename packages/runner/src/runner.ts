import type { Calendar } from '@aoc/calendar/engine';
import type { DayProcess } from './day-process';
import { failureOf } from './failure';
import type { Tasks } from './inside/tasks';
import type { Step, TimeLimit } from './limits';
import type { Size, Stream } from './protocol';

export interface Setup {
  readonly days: Calendar;
  startProcess(): DayProcess | Promise<DayProcess>;
  /** The days run in this process after all, where a debugger or a profiler sees them. No limit holds there. */
  readonly inPlace?: boolean;
  /** Our 25 days cannot have been edited, so they may be tried in this process first. */
  readonly trustsOurDays?: boolean;
}

interface Output extends Size {
  readonly isTerminal: boolean;
  write(text: string): void;
}

/** Whoever follows a run. What the day prints to a stream that is left out here is dropped. */
export interface Audience extends Partial<Record<Stream, Output>> {
  during?<T>(step: Step, task: () => Promise<T>): Promise<T>;
  /** The day may read standard input only if this is given. */
  onKeyboard?(isWaiting: boolean): void;
}

export interface CallOptions {
  readonly limit?: TimeLimit;
  readonly audience?: Audience;
}

/** Loading includes compiling, which a short limit is not meant for. */
const LEAST_LOADING_MS = 2000;

class Stop extends Error {}

export const isStop = (error: unknown): boolean => error instanceof Stop;

/** Runs days apart from the command. Its process serves one call after another, and is replaced when it is lost. */
export class Runner {
  private losses = 0;
  private tasksHere: Tasks | undefined;
  private isClosed = false;

  /** `process` is one that was started ahead of time. */
  constructor(
    readonly setup: Setup,
    private process?: DayProcess,
  ) {}

  /** Changes when a process is lost, with whatever was kept in it. */
  get generation(): number {
    return this.losses + Number(this.process?.isAlive === false);
  }

  /** Starts the process now, so that the first call need not wait for it. */
  async prepare(): Promise<void> {
    if (this.process?.isAlive === false) [this.process, this.losses] = [undefined, this.losses + 1];
    if (!this.setup.inPlace && !this.isClosed) this.process ??= await this.setup.startProcess();
  }

  /** Calls a method of `Tasks`. If a limit ends it, the error is a `CutOff`. */
  async call<Name extends keyof Tasks>(
    step: Step,
    task: Name,
    args: Parameters<Tasks[Name]>,
    { limit, audience = {} }: CallOptions = {},
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const leftMs = limit?.leftMs ?? Infinity;
    if (leftMs <= 0) throw failureOf({ kind: 'time', ms: 0 }, step, limit);
    await this.prepare();
    if (this.isClosed) throw new Stop();
    const { process } = this;
    if (!process) {
      this.tasksHere ??= new (await import('./inside/tasks')).Tasks(this.setup.days);
      return Reflect.apply(this.tasksHere[task], this.tasksHere, args);
    }

    const { out, err, onKeyboard, during = (_, run) => run() } = audience;
    const sizeOf = (output?: Output): Size | undefined =>
      output?.isTerminal ? { columns: output.columns, rows: output.rows } : undefined;
    const ending = await during(step, () =>
      process.call(
        { task, args, sizes: { out: sizeOf(out), err: sizeOf(err) }, hasKeyboard: onKeyboard !== undefined },
        { onPrint: (stream, text) => audience[stream]?.write(text), onKeyboard: (is) => onKeyboard?.(is) },
        step === 'loading' ? Math.max(leftMs, LEAST_LOADING_MS) : leftMs,
      ),
    );
    limit?.spend(ending.kind === 'time' ? Infinity : ending.ms);
    if (ending.kind !== 'done') throw failureOf(ending, step, limit);
    return ending.value as Awaited<ReturnType<Tasks[Name]>>;
  }

  /** Lets the process go, so that the next call gets a fresh one. */
  async rest(): Promise<void> {
    await this.process?.close(new Stop());
  }

  /** Ends the process. The call under way and all later ones fail with an error for which `isStop` holds. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.rest();
  }
}
