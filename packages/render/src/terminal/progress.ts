/** Says what is running, once it has taken a second. All output passes through here, so that the two never mix. */
import { printable } from '@aoc/core';
import { paint, type Screen } from './styled';

export interface Channel extends Screen {
  /** One that can move its cursor. */
  readonly isTerminal: boolean;
  readonly rows?: number;
  write(text: string): void;
}

const [PATIENCE_MS, TICK_MS] = [1000, 100];
const ERASE = '\x1b[K';

/** Draws after the cursor without wrapping, and puts the cursor back, so that a half-written line can go on. */
const overlay = (text: string): string => `\x1b7\x1b[?7l${text}${ERASE}\x1b[?7h\x1b8`;

interface Wait {
  text(): string;
  since: number;
  isSaid?: boolean;
}

export class Progress {
  readonly out: Channel;
  readonly err: Channel;
  /** The innermost comes last. */
  private readonly waits: Wait[] = [];
  private forKeys: Wait | undefined;
  private drawn = '';
  private written = { at: 0, endsLine: true };

  constructor(
    out: Channel,
    private readonly bare: Channel,
  ) {
    [this.out, this.err] = [out, bare].map((channel) => ({
      ...channel,
      write: (text: string) => {
        this.draw('');
        channel.write(text);
        if (text !== '') this.written = { at: performance.now(), endsLine: text.endsWith('\n') };
      },
    }));
  }

  async during<T>(text: string | (() => string), task: () => Promise<T>): Promise<T> {
    const wait = { text: typeof text === 'string' ? () => text : text, since: performance.now() };
    const ticker = setInterval(() => this.tick(), TICK_MS).unref();
    this.waits.push(wait);
    try {
      return await task();
    } finally {
      clearInterval(ticker);
      this.waits.splice(this.waits.indexOf(wait), 1);
      this.forKeys = undefined;
      if (this.waits.length === 0) this.draw('');
    }
  }

  /** Nothing is drawn where someone types. A day that has printed its own prompt needs no word from us. */
  waitForKeys(isWaiting: boolean): void {
    const [wait, now] = [this.waits.at(-1), performance.now()];
    if (!wait || isWaiting === (this.forKeys !== undefined)) return;
    this.draw('');
    const text = (): string => `${wait.text()} waits for standard input`;
    this.forKeys = isWaiting ? { text, since: now } : undefined;
    if (!isWaiting) wait.since = now;
  }

  private tick(): void {
    const now = performance.now();
    const wait = (this.forKeys ? [this.forKeys] : this.waits).findLast(
      ({ since }) => now - since >= PATIENCE_MS,
    );
    if (!wait) return;
    if (this.bare.isTerminal && !this.forKeys)
      return this.draw(`  ${Math.floor((now - wait.since) / 1000)} s  ${printable(wait.text())}`);
    const hasPrompt = this.bare.isTerminal && this.written.at > (this.waits.at(-1)?.since ?? now);
    if (!wait.isSaid && !hasPrompt)
      this.err.write(`${this.written.endsLine ? '' : '\n'}${printable(wait.text())}\n`);
    wait.isSaid = true;
  }

  private draw(text: string): void {
    if (text !== this.drawn) this.bare.write(text === '' ? ERASE : overlay(paint(this.bare, 'muted', text)));
    this.drawn = text;
  }
}
