import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Channel } from '@aoc/render/terminal/progress';

export type { Channel };

export function formatMs(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(1)} s`;
  return `${ms.toFixed(ms >= 100 ? 0 : ms >= 1 ? 1 : ms >= 0.1 ? 2 : 3)} ms`;
}

/** Standard output (1) or error (2). `FORCE_COLOR` is ignored, as Nx sets it even for a pipe. */
export function openChannel(descriptor: 1 | 2, env: NodeJS.ProcessEnv): Channel {
  const stream = isatty(descriptor) ? process[descriptor === 1 ? 'stdout' : 'stderr'] : undefined;
  const isTerminal = stream !== undefined && env.TERM !== 'dumb';
  return {
    isTerminal,
    hasColour: isTerminal && !env.NO_COLOR,
    rows: stream?.rows,
    columns: stream?.columns || Number(env.COLUMNS) || 100,
    write: stream ? stream.write.bind(stream) : (text) => writeAll(descriptor, Buffer.from(text)),
  };
}

/** At once, and not through a stream, so that a day that prints without end must wait for the reader. */
function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EPIPE' || code === 'ECONNRESET') return; // the reader has seen enough, as `head` does
      if (code !== 'EAGAIN' && descriptor === 2) return; // there is nowhere left to say so
      if (code !== 'EAGAIN') throw error;
      pause();
    }
  }
}

/** Waits a moment for a pipe that is not ready. */
function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}
