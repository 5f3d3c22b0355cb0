import { setImmediate as breathe } from 'node:timers/promises';
import type { Lines, Move } from '@aoc/core/shrink';

/** After a step that leaves no more than this share, a move starts again from its boldest proposal. */
const BIG_STEP = 0.9;

export function sizeOf(lines: Lines): number {
  return lines.reduce((size, line) => size + line.length + 1, 0);
}

/**
 * Greedy shrinking: takes any proposal for which `holds` is true, until no move has one. No input is tried
 * twice and none is longer than the last, so it ends. When `signal` aborts, it gives the best so far.
 */
export async function shrink(
  start: Lines,
  moves: readonly Move[],
  holds: (candidate: Lines) => Promise<boolean>,
  signal: AbortSignal,
): Promise<Lines> {
  const tried = new Set([start.join('\n')]);
  let best = start;

  /** Takes a move's first good proposal from number `from` on, and gives its number. */
  async function step(move: Move, from: number): Promise<number | undefined> {
    let number = -1;
    for (const candidate of move(best)) {
      if (++number < from || candidate.length === 0 || sizeOf(candidate) > sizeOf(best)) continue;
      const text = candidate.join('\n');
      if (tried.has(text)) continue;
      tried.add(text);
      await breathe(); // lets Ctrl-C and the time limit in while candidates are being turned down unrun
      if (signal.aborted) break;
      if (await holds(candidate)) {
        best = candidate;
        return number;
      }
    }
    return undefined;
  }

  for (let atStart: Lines | undefined; atStart !== best && !signal.aborted;) {
    atStart = best;
    for (const move of moves) {
      for (let from: number | undefined = 0; from !== undefined && !signal.aborted;) {
        const before = sizeOf(best);
        from = await step(move, from);
        // After a small step, the proposals already turned down would mostly be turned down again.
        if (from !== undefined && sizeOf(best) <= before * BIG_STEP) from = 0;
      }
    }
  }
  return best;
}
