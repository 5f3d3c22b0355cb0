import type { ChildProcess } from 'node:child_process';
import { on } from 'node:events';
import type { Entry } from '@aoc/calendar/engine';
import type { Part } from '@aoc/core';
import { answersIn, type Run, type Runner } from '@aoc/diagnose';
import type { Context } from '../context';
import { startWorker, type Report } from '../worker';

const NOTHING: Run = { ending: 'exit', status: 0, stdout: '', stderr: '', answers: {} };

/** Runs one of the user's days as a program. Its process is kept from run to run, and replaced when one does not end. */
export class DayRunner {
  private worker: ChildProcess | undefined;

  constructor(
    private readonly context: Context,
    private readonly day: Entry,
    private readonly part: Part | undefined,
  ) {}

  readonly run: Runner = async (input, timeoutMs, signal) => {
    const job = { input: Buffer.from(input), part: this.part };
    const cutOff = new AbortController();
    const stop = (): void => cutOff.abort();
    let timer: NodeJS.Timeout | undefined;
    const begin = (worker: ChildProcess): void => {
      timer = setTimeout(stop, timeoutMs);
      worker.send(job);
    };
    if (this.worker) begin(this.worker);
    const worker = (this.worker ??= startWorker(this.context, this.day));
    signal.addEventListener('abort', stop);

    let run = NOTHING;
    try {
      for await (const [report] of on(worker, 'message', {
        signal: cutOff.signal,
        close: ['exit'],
      }) as AsyncIterable<[Report]>) {
        if (report.kind === 'ready') begin(worker);
        else if (report.kind === 'failed') return { ...run, status: 1, stderr: report.stack };
        else run = { ...run, answers: answersIn(report.result) };
        if (report.kind === 'done') return run;
      }
      this.close();
      return { ...run, status: worker.signalCode ?? 1, stderr: 'The process ended before the day did.' };
    } catch (error) {
      this.close();
      if (!cutOff.signal.aborted) throw error;
      return { ...run, ending: signal.aborted ? 'stopped' : 'timeout' };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  };

  close(): void {
    this.worker?.kill('SIGKILL');
    this.worker = undefined;
  }
}
