/** Gives the terminal to the film player, until it is closed. */
import { emitKeypressEvents, type Key } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Player } from '@aoc/render/terminal/player';
import { withInterrupt } from './interrupt';
import type { Channel } from './terminal';

const TICK_MS = 25;
/** The alternate screen, with no cursor and no wrapping; and back. */
const [ENTER, LEAVE] = ['\x1b[?1049h\x1b[?25l\x1b[?7l', '\x1b[?7h\x1b[?25h\x1b[?1049l'];
const KEY_NAMES: Readonly<Record<string, string>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  pageup: 'PageUp',
  pagedown: 'PageDown',
  home: 'Home',
  end: 'End',
  tab: 'Tab',
  return: 'Enter',
  enter: 'Enter',
  escape: 'Escape',
  backspace: 'Backspace',
};

/** `outdated` closes it too. */
export async function play(player: Player, out: Channel, outdated?: AbortSignal): Promise<void> {
  const { stdin, stdout } = process;
  let [hadCtrlC, keys, drawn] = [false, 0, ''];
  const onKey = (character: string | undefined, { name = '', ctrl }: Key): void => {
    keys++;
    hadCtrlC ||= ctrl === true && name === 'c';
    if (!ctrl) player.press(KEY_NAMES[name] ?? character ?? '');
  };
  const draw = (): void => {
    const size = { columns: stdout.columns || out.columns, rows: stdout.rows || 24 };
    const { index, isPlaying } = player.playback;
    const state = [keys, index, isPlaying, size.columns, size.rows].join();
    if (state === drawn) return;
    drawn = state;
    const lines = player.screen({ ...size, hasColour: out.hasColour });
    out.write(`\x1b[H${lines.map((line) => `\x1b[K${line}`).join('\n')}`);
  };
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on('keypress', onKey).resume();
  out.write(ENTER);
  try {
    await withInterrupt(async (signal) => {
      while (player.isOpen && !hadCtrlC && !signal.aborted && !outdated?.aborted) {
        const before = performance.now();
        draw();
        await sleep(TICK_MS);
        player.playback.pass(performance.now() - before);
      }
    });
  } finally {
    out.write(LEAVE);
    stdin.setRawMode(false).off('keypress', onKey).pause();
  }
  // In raw mode it was only a key, but it must also end `--watch`.
  if (hadCtrlC) process.emit('SIGINT', 'SIGINT');
}
