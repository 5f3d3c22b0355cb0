/** For an input that fits no day: the small repairs that might make it fit one. */
import type { Glance } from '@aoc/core/usual';

/** Some days are told by their first lines, so those are mended where the others can just be left out. */
const HEADING_LINES = 2;
const MENDED_COLUMNS = 80;
const STAND_INS = 'abcdefghijklmnopqrstuvwxyzTDL0.#,:=- ';

interface Repair {
  /** The index of the line that was changed. */
  readonly index: number;
  readonly glance: Glance;
}

export function* withoutOneLine(glance: Glance): Iterable<Repair> {
  // What is left must be enough to tell a day by.
  if (glance.lines.length < 3) return;
  for (const index of glance.lines.keys())
    yield { index, glance: { ...glance, lines: glance.lines.toSpliced(index, 1) } };
}

export function* withOneCharacterMended(glance: Glance): Iterable<Repair> {
  for (const [index, line] of glance.lines.slice(0, HEADING_LINES).entries()) {
    const mended = (text: string): Repair => ({
      index,
      glance: { ...glance, lines: glance.lines.with(index, text) },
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
