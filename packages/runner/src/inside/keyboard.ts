/** Standard input for a day's thread, which has none of its own. The command is told when the day waits for it. */
import fs from 'node:fs';
import { Socket } from 'node:net';
import { Readable } from 'node:stream';
import { isatty, ReadStream } from 'node:tty';
import { stty } from '../stty';
import { report } from './report';

const noKeyboard = (): Error => Object.assign(new Error('there is no keyboard'), { code: 'no keyboard' });

export class Keyboard extends Readable {
  readonly fd = 0;
  readonly isTTY = isatty(0);
  isRaw = false;
  #isAllowed = false;
  #isWanted = false;
  #source: Readable | undefined;

  /** Becomes `process.stdin`, and keeps an eye on the reads that go round it. */
  install(): this {
    Object.defineProperty(process, 'stdin', { value: this });
    for (const name of ['readSync', 'readFileSync'] as const) {
      const read = fs[name];
      const watched = (...args: unknown[]): unknown => {
        const [file] = args;
        const isStdin = file === 0 || file === '/dev/stdin' || (typeof file === 'number' && isatty(file));
        return isStdin ? this.#waitFor(() => Reflect.apply(read, fs, args)) : Reflect.apply(read, fs, args);
      };
      Object.assign(fs, { [name]: watched });
    }
    return this.on('pause', () => this.#want(false)).on('resume', () => this.#want(true));
  }

  allow(isAllowed: boolean): void {
    this.#isAllowed = isAllowed;
    if (this.#isWanted) this.#want(true);
  }

  /** Why the day waits in vain, if it is for keys. */
  refusal(): Error | undefined {
    return this.#isWanted && !this.#isAllowed ? noKeyboard() : undefined;
  }

  setRawMode(isRaw: boolean): this {
    this.isRaw = isRaw;
    if (this.#source instanceof ReadStream) {
      if (isRaw) report({ kind: 'terminal', settings: stty('-g') });
      this.#source.setRawMode(isRaw);
      // Otherwise Ctrl-C would be a key like any other, which a day that computes never reads.
      if (isRaw) stty('isig');
    }
    return this;
  }

  override _read(): void {
    this.#want(true);
  }

  close(): void {
    this.#source?.destroy();
  }

  #want(isWanted: boolean): void {
    this.#isWanted = isWanted;
    if (!this.#isAllowed) return;
    if (isWanted) (this.#source ?? this.#open()).resume();
    else this.#source?.pause();
    // Only once the day has stopped computing.
    setImmediate(() =>
      report({ kind: 'keyboard', isWaiting: this.#isWanted && !this.#source?.readableEnded }),
    );
  }

  #open(): Readable {
    if (this.isTTY) this.#source = new ReadStream(0);
    else if (fs.fstatSync(0).isFile()) this.#source = fs.createReadStream('', { fd: 0, autoClose: false });
    else this.#source = new Socket({ fd: 0, readable: true, writable: false });
    this.setRawMode(this.isRaw);
    const pass = (chunk: Buffer | null): void => {
      report({ kind: 'keyboard', isWaiting: false });
      if (!this.push(chunk)) this.#source?.pause();
    };
    return this.#source.on('data', pass).on('end', () => pass(null));
  }

  #waitFor<T>(read: () => T): T {
    if (!this.#isAllowed) throw noKeyboard();
    report({ kind: 'keyboard', isWaiting: true });
    try {
      return read();
    } finally {
      report({ kind: 'keyboard', isWaiting: false });
    }
  }
}
