const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a task that is told of Ctrl-C and its like, so that it can end in good order. */
export async function withInterrupt<T>(task: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  for (const signal of SIGNALS) process.on(signal, abort);
  try {
    return await task(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, abort);
  }
}

/** Ctrl-C does this, and nothing else, until the function that is given back is called. */
export function divertCtrlC(action: () => void): () => void {
  const others = process.listeners('SIGINT');
  process.on('SIGINT', action);
  for (const listener of others) process.off('SIGINT', listener);
  return () => {
    for (const listener of others) process.on('SIGINT', listener);
    process.off('SIGINT', action);
  };
}
