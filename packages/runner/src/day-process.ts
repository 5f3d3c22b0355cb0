/** The command's end of a day's process. */
import type { ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Change } from '@aoc/core/film';
import { REPORTS_FD, type Call, type Order, type Report, type Stream, type Thrown } from './protocol';
import { stty } from './stty';

/** How long what a day has left running, such as the writing of a file, may go on after its last answer. */
const GRACE_MS = 1000;
/** The ways in which V8 begins its last words, when it ends a whole process for want of memory. */
const LAST_WORDS = /<--- Last few GCs|FATAL ERROR:|# Fatal (JavaScript|process|error in)/;

export type Ending =
  Extract<Report, { kind: 'done' | 'threw' | 'exited' }> | { readonly kind: 'time' | 'memory' };

export interface Listener {
  onPrint(stream: Stream, text: string): void;
  onKeyboard(isWaiting: boolean): void;
  onFrame?(change: Change): void;
}

export class DayProcess {
  isAlive = true;
  /** Whether the last call has left something running. */
  isBusy = false;
  /** What that has thrown, while no call was under way. */
  lateError: Thrown | undefined;
  private readonly gone: Promise<unknown>;
  private listener: Listener | undefined;
  private pending: { start(): void; settle(ending: Ending): void; fail(error: unknown): void } | undefined;
  private isDying = false;
  private terminalSettings: string | undefined;

  /** `child` comes from `start` in `supervisor.cjs`. */
  constructor(private readonly child: ChildProcess) {
    const lines = createInterface(child.stdio[REPORTS_FD] as Readable);
    lines.on('line', (line) => this.hear(() => JSON.parse(line)));
    // These carry only what goes round `process.stdout`, such as the output of a program that the day starts.
    child.stdout
      ?.setEncoding('utf8')
      .on('data', (text) => this.hear(() => ({ kind: 'printed', stream: 'out', text })));
    child.stderr?.setEncoding('utf8').on('data', (text) => {
      this.isDying ||= LAST_WORDS.test(text);
      if (!this.isDying) this.hear(() => ({ kind: 'printed', stream: 'err', text }));
    });
    const isRead =
      child.stdio[REPORTS_FD]?.destroyed || new Promise((resolve) => lines.once('close', resolve));
    const hasExited = new Promise((resolve) => {
      child.once('exit', resolve).once('error', resolve);
      if ((child.exitCode ?? child.signalCode) !== null) resolve(child.exitCode);
    });
    this.gone = hasExited.then(async (cause) => {
      await isRead;
      this.isAlive = false;
      for (const stream of child.stdio) stream?.destroy();
      if (this.terminalSettings) stty(this.terminalSettings);
      const status = child.signalCode ?? String(cause);
      this.pending?.settle(this.isDying ? { kind: 'memory' } : { kind: 'exited', status });
    });
  }

  /** One call at a time. Its clock starts when its task does, and `ms` is what that clock showed. */
  call(call: Call, listener: Listener, limitMs: number): Promise<Ending & { readonly ms: number }> {
    return new Promise((resolve, reject) => {
      let started = performance.now();
      let timer: NodeJS.Timeout | undefined;
      const forget = (): void => (clearTimeout(timer), (this.pending = undefined));
      const settle = (ending: Ending): void => {
        forget();
        const outcome = { ...ending, ms: performance.now() - started };
        if (ending.kind === 'done' || ending.kind === 'threw') resolve(outcome);
        else this.end().then(() => resolve(outcome));
      };
      const start = (): void => {
        started = performance.now();
        if (limitMs < Infinity) timer = setTimeout(settle, limitMs, { kind: 'time' });
      };
      [this.listener, this.isBusy] = [listener, false];
      this.pending = { start, settle, fail: (error) => (forget(), this.end().then(() => reject(error))) };
      this.send(call);
    });
  }

  /** Ends it in good order if it is idle. A call that is under way fails with `reason`. */
  async close(reason: Error): Promise<void> {
    if (this.pending) this.pending.fail(reason);
    else if (this.isAlive && this.isBusy) this.send('finish');
    else if (this.isAlive) this.child.kill('SIGKILL');
    this.isAlive = false;
    const timer = setTimeout(() => this.end(), GRACE_MS);
    await this.gone;
    clearTimeout(timer);
  }

  private async end(): Promise<void> {
    [this.isAlive, this.listener] = [false, undefined];
    this.send('end');
    await this.gone;
  }

  private send(order: Order): void {
    this.child.send(order, () => undefined); // if it is gone, its exit says so
  }

  /** A failure to print, as on a full disk, fails the call. */
  private hear(read: () => Report): void {
    try {
      const report = read();
      if (report.kind === 'started') this.pending?.start();
      else if (report.kind === 'printed') this.listener?.onPrint(report.stream, report.text);
      else if (report.kind === 'frame') this.listener?.onFrame?.(report.change);
      else if (report.kind === 'keyboard') this.listener?.onKeyboard(report.isWaiting);
      else if (report.kind === 'terminal') this.terminalSettings ||= report.settings;
      else if (report.kind === 'busy') this.isBusy = true;
      else void this.conclude(report);
    } catch (error) {
      this.pending?.fail(error);
    }
  }

  private async conclude(ending: Ending): Promise<void> {
    // What the day wrote to the other pipes before this is read within two turns of the event loop.
    await setImmediate();
    await setImmediate();
    if (this.pending) return this.pending.settle(ending);
    if (ending.kind !== 'exited') return;
    [this.isAlive, this.lateError] = [false, ending.error];
    this.child.kill('SIGKILL');
  }
}
