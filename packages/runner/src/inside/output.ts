/** What a day prints goes to the command. A worker's own streams would hold it back while the day computes. */
import { StringDecoder } from 'node:string_decoder';
import { WriteStream } from 'node:tty';
import type { Call } from '../protocol';
import { report } from './report';

const STREAMS = [
  ['out', 'stdout'],
  ['err', 'stderr'],
] as const;

export function divertOutput(): void {
  const { clearLine, clearScreenDown, cursorTo, moveCursor, getColorDepth, hasColors, getWindowSize } =
    WriteStream.prototype;
  const ofTerminal = {
    clearLine,
    clearScreenDown,
    cursorTo,
    moveCursor,
    getColorDepth,
    hasColors,
    getWindowSize,
  };
  for (const [stream, name] of STREAMS) {
    const decoder = new StringDecoder();
    Object.assign(process[name], ofTerminal)._writev = (writes, done) => {
      const bytes = Buffer.concat(writes.map(({ chunk, encoding }) => Buffer.from(chunk, encoding)));
      try {
        report({ kind: 'printed', stream, text: decoder.write(bytes) });
      } finally {
        done(); // also if the stack overflowed just here
      }
    };
  }
}

/** Lets the day see whether its output ends up on a terminal, for colours and drawings. */
export function describeOutput({ sizes }: Call): void {
  for (const [stream, name] of STREAMS)
    Object.assign(process[name], { isTTY: sizes[stream] && true, ...sizes[stream] });
}
