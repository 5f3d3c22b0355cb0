import type { Job, Update } from './messages';

/** The worker, as the page sees it. A running job can be stopped only by ending the worker. */
export class Solver {
  private worker: Worker | undefined;
  private isBusy = false;

  constructor(private readonly onUpdate: (update: Update) => void) {}

  start(job: Job): void {
    this.stop();
    this.worker ??= this.newWorker();
    this.isBusy = true;
    this.worker.postMessage(job);
  }

  stop(): void {
    if (!this.isBusy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }

  private newWorker(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Update>) => {
      if (worker !== this.worker) return;
      // A worker remembers a failed load, so only a new one can try again.
      if (data.kind === 'failure' && data.isLoadFailure) this.stop();
      else if (!['day', 'frame', 'result'].includes(data.kind)) this.isBusy = false;
      this.onUpdate(data);
    });
    worker.addEventListener('error', () => {
      if (worker !== this.worker) return;
      this.stop();
      this.onUpdate({
        kind: 'failure',
        message:
          'the solver could not be loaded. Check your connection, and that the page is served over http.',
      });
    });
    return worker;
  }
}
