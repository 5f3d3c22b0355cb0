/** How to make an input smaller when nothing is known of its form. */
import { Random } from '@aoc/core/generate';
import {
  stretches,
  dropLines,
  inEachLine,
  smallerNumbers,
  withoutPieces,
  type Lines,
  type Move,
} from '@aoc/core/shrink';

const isGrid = (lines: Lines): boolean =>
  lines.length > 1 && lines.every((line) => line.length === lines[0].length && !/[ ,]/.test(line));

const dropColumns: Move = function* (rows) {
  for (const [start, end] of isGrid(rows) ? stretches(rows[0].length) : [])
    if (end - start < rows[0].length) yield rows.map((row) => row.slice(0, start) + row.slice(end));
};

/** An input of one line is a list, or a string of symbols. */
const dropFromOneLine: Move = (lines) =>
  lines.length === 1 ? inEachLine((line) => withoutPieces(line, /, ?| /.exec(line)?.[0] ?? ''))(lines) : [];

const lowerNumbers: Move = (lines) => (isGrid(lines) ? [] : smallerNumbers()(lines));

export const MOVES_FOR_ANY_DAY: readonly Move[] = [dropLines, dropColumns, dropFromOneLine, lowerNumbers];

/** Ever smaller cuts of an input, each about half of the one before. */
export function cutsOf(lines: Lines, seed: number): Lines[] {
  const random = new Random(seed);
  const cuts: Lines[] = [];
  for (let last = lines; ;) {
    const halves = [dropLines, dropColumns, dropFromOneLine].flatMap((move) => {
      const [first, second] = move(last);
      return [first, second].filter((half) => half !== undefined);
    });
    if (halves.length === 0) return cuts;
    cuts.push((last = random.pick(halves)));
  }
}
