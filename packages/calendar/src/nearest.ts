/** For an input that fits no day: the small repairs that might make it fit one. */
import type { Glance, LooksUsual } from '@aoc/core/usual';

/** Some days are told by their first lines, so those are mended where the others can just be left out. */
const HEADING_LINES = 2;
/** Thousands of repairs are tried, so each is judged on only this many lines. */
const JUDGED_LINES = 8;
const MENDED_COLUMNS = 80;
const STAND_INS = 'abcdefghijklmnopqrstuvwxyzTDL0.#,:=- ';

/** At most one line in so many may be left out, or what remains could be of any day. */
const LINES_PER_ODD_LINE = 4;

interface Repair {
  /** The index of the line that was changed. */
  readonly index: number;
  readonly glance: Glance;
}

/** A line of words in a grid is no row, so its letters must not pass for tiles, such as the "S" of a start. */
function keeping(glance: Glance, kept: readonly number[]): Glance {
  const lines = glance.lines.filter((_, index) => kept.includes(index));
  const lengths = new Set(lines.map((line) => line.length));
  const strays = glance.lines.filter((line) => !lengths.has(line.length));
  const isIn = (some: readonly string[], tile: string): boolean => some.some((line) => line.includes(tile));
  const has = (tile: string): boolean => (isIn(strays, tile) ? isIn(lines, tile) : glance.has(tile));
  return { ...glance, lines, has: (characters) => [...characters].some(has) };
}

/**
 * The indexes of a few lines without which the glance fits a day. Trying every set of them would take too long, so
 * this starts from two lines that fit, and adds each other line that keeps it so.
 */
export function linesToLeaveOut(glance: Glance, fits: LooksUsual): number[] | undefined {
  const all = [...glance.lines.keys()];
  if (all.length < 3) return undefined;
  const fitsWith = (kept: readonly number[]): boolean => fits(keeping(glance, kept));
  let best: number[] = [];
  for (const kept of all.slice(1).flatMap((index) => [
    [0, index],
    [index - 1, index],
  ])) {
    if (kept.every((index) => best.includes(index)) || !fitsWith(kept)) continue;
    // Twice, as a line may fit only among many: a full row of a sparse grid, say.
    for (const index of [...all, ...all])
      if (!kept.includes(index) && fitsWith([...kept, index])) kept.push(index);
    if (kept.length > best.length) best = kept;
  }
  const odd = all.filter((index) => !best.includes(index));
  return odd.length <= Math.max(1, all.length / LINES_PER_ODD_LINE) ? odd : undefined;
}

export function* withOneCharacterMended(glance: Glance): Iterable<Repair> {
  for (const [index, line] of glance.lines.slice(0, HEADING_LINES).entries()) {
    const mended = (text: string): Repair => ({
      index,
      glance: { ...glance, lines: glance.lines.slice(0, JUDGED_LINES).with(index, text) },
    });
    for (let at = 0; at < line.length; at++) {
      const [before, after] = [line.slice(0, at), line.slice(at + 1)];
      for (const standIn of ['', ...(at < MENDED_COLUMNS ? STAND_INS : '1,=')])
        yield mended(before + standIn + after);
      for (const standIn of at < MENDED_COLUMNS ? STAND_INS : '')
        yield mended(before + standIn + line.slice(at));
    }
  }
}
