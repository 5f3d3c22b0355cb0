import type { Calendar } from '@aoc/calendar/engine';
import type { Change } from '@aoc/core/film';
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
  /** Our 25 days are as they were released, so they may be tried in this process first. */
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
  /** Without this, `show` does nothing. */
  onFrame?(change: Change): void;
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
  /** Those that were started ahead of time. */
  private readonly spares: (DayProcess | Promise<DayProcess>)[];
  /** Every one so far. */
  private readonly used: DayProcess[] = [];
  private tasksHere: Tasks | undefined;
  private isClosed = false;

  constructor(
    readonly setup: Setup,
    ahead?: DayProcess,
  ) {
    this.spares = ahead ? [ahead] : [];
  }

  private get process(): DayProcess | undefined {
    return this.used.at(-1);
  }

  /** Changes when a process is lost, with whatever was kept in it. */
  get generation(): number {
    return this.used.length + Number(this.process?.isAlive === false);
  }

  /** Starts processes now, so that later calls need not wait for them. */
  standBy(count: number): void {
    while (!this.isClosed && this.spares.length < count) this.spares.push(this.setup.startProcess());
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
    const { out, err, onKeyboard, onFrame, during = (_, run) => run() } = audience;
    if (this.setup.inPlace) {
      this.tasksHere ??= new (await import('./inside/tasks')).Tasks(this.setup.days);
      return (await this.tasksHere.perform(task, args, onFrame)) as Awaited<ReturnType<Tasks[Name]>>;
    }

    const process = await this.liveProcess();
    const sizeOf = (output?: Output): Size | undefined =>
      output?.isTerminal ? { columns: output.columns, rows: output.rows } : undefined;
    const sizes = { out: sizeOf(out), err: sizeOf(err) };
    const ending = await during(step, () =>
      process.call(
        { task, args, sizes, hasKeyboard: onKeyboard !== undefined, isFilmed: onFrame !== undefined },
        {
          onPrint: (stream, text) => audience[stream]?.write(text),
          onKeyboard: (is) => onKeyboard?.(is),
          onFrame,
        },
        step === 'loading' ? Math.max(leftMs, LEAST_LOADING_MS) : leftMs,
      ),
    );
    limit?.spend(ending.kind === 'time' ? Infinity : ending.ms);
    if (ending.kind !== 'done') throw failureOf(ending, step, limit);
    return (await import('node:v8')).deserialize(Buffer.from(ending.value, 'base64'));
  }

  /** Lets the process go, so that the next call finds no values that earlier runs have left in a day's variables. */
  async renew(): Promise<void> {
    await this.process?.close(new Stop());
  }

  /** Waits for what a day has left running, so that its failure is that day's, and not the next one's. */
  async settle(): Promise<void> {
    const { process } = this;
    if (!process || (process.isAlive && !process.isBusy)) return;
    await this.renew();
    const error = process.lateError;
    process.lateError = undefined;
    if (error) throw failureOf({ kind: 'threw', error, ms: 0 }, 'finishing', undefined);
  }

  /** Ends all processes. The call under way and all later ones fail with an error for which `isStop` holds. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(
      [...this.used, ...this.spares].map(async (process) => (await process).close(new Stop())),
    );
  }

  private async liveProcess(): Promise<DayProcess> {
    while (!this.process?.isAlive && !this.isClosed) {
      this.standBy(1);
      this.used.push(await this.spares[0]);
      void this.spares.shift();
    }
    if (this.isClosed || !this.process) throw new Stop();
    return this.process;
  }
}
