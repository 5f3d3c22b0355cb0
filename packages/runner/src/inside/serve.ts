/** The day's thread: it takes the command's calls, one at a time. */
import { syncBuiltinESMExports } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { serialize } from 'node:v8';
import threads, { type MessagePort } from 'node:worker_threads';
import type { Calendar } from '@aoc/calendar/engine';
import type { Call, Order, Report, Thrown } from '../protocol';
import { Keyboard } from './keyboard';
import { describeOutput, divertOutput } from './output';
import { report } from './report';
import { Tasks } from './tasks';

export function serve(days: Calendar): void {
  const port = threads.parentPort as MessagePort;
  const [tasks, keyboard] = [new Tasks(days), new Keyboard().install()];
  divertOutput();
  // A file that is also its own worker tells the two apart by these.
  Object.assign(threads, { isMainThread: true, parentPort: null, workerData: null });
  syncBuiltinESMExports();

  const exitListeners = process.listenerCount('exit');
  port.on('message', async (order: Exclude<Order, 'end'>) => {
    // From here on, only the day's own timers and requests keep the thread alive.
    port.unref();
    if (order === 'finish') return keyboard.close();
    describeOutput(order);
    keyboard.allow(order.hasKeyboard);
    report({ kind: 'started' });
    const ending = await perform(tasks, order, keyboard);
    // A rejection that nobody handles shows now, and is this call's.
    await setImmediate();
    const hasWork = process.getActiveResourcesInfo().some((resource) => resource !== 'Immediate');
    if (hasWork || process.listenerCount('exit') > exitListeners) report({ kind: 'busy' });
    port.ref();
    report(ending);
  });
}

async function perform(tasks: Tasks, { task, args, isFilmed }: Call, keyboard: Keyboard): Promise<Report> {
  let onStall = (): void => undefined;
  const stalled = new Promise((_, reject) => {
    onStall = () => reject(keyboard.refusal() ?? Object.assign(new Error(), { code: 'stalled' }));
    process.once('beforeExit', onStall);
  });
  try {
    const done = tasks.perform(
      task,
      args,
      isFilmed ? (change) => report({ kind: 'frame', change }) : undefined,
    );
    const value = await Promise.race([done, stalled]);
    return { kind: 'done', value: serialize(value).toString('base64') };
  } catch (error) {
    return { kind: 'threw', error: fieldsOf(error) };
  } finally {
    process.off('beforeExit', onStall);
  }
}

function fieldsOf(error: unknown): Thrown {
  if (!(error instanceof Error)) return { name: 'Error', message: `the day threw ${String(error)}` };
  const { name, message, stack, code, place } = error as Error & Record<string, unknown>;
  return {
    name,
    message,
    stack,
    ...(typeof code === 'string' && { code }),
    ...(name === 'InputError' && { place }),
  };
}
