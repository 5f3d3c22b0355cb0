/**
 * Finds where a closed trench meets itself. Moves in one direction are joined into stretches, so that rows
 * (horizontal stretches) and columns take turns. A line sweeps from left to right, knowing the rows it cuts:
 *
 *     ----:--+        The trench is simple exactly if no two of those rows are ever at one
 *         :  |        height, and no column has one strictly between its own two ends.
 *     ----:--|---     Columns need no test against each other: where two overlap, the
 *         :  +---     row at the end of one of them gives it away.
 *
 * There may be ten million moves, so the stretches are kept in flat arrays.
 */
import { compare, NoAnswer, OFFSETS, opposite, times } from '@aoc/core';
import type { Move } from '../plan';
import { CutRows } from './cut-rows';
import { Axis, type Ranking } from './ranks';

/** Two stretches that share a cell, each named by the index of a move. */
type Contact = readonly [number, number];

export function requireNoContact<Line>(plan: readonly Line[], moveOf: (line: Line) => Move): void {
  // One step out and one back is the only about-turn that digs no cell twice.
  if (plan.length === 2 && moveOf(plan[0]).length === 1) return;
  const contact = findContact(plan, moveOf);
  if (!contact) return;
  const lines = contact.map((move) => moveOf(plan[move]).line).sort(compare);
  throw new NoAnswer(
    'none',
    `the trench digs a cell twice: its stretches from lines ${lines.join(' and ')} meet`,
  );
}

/** The moves must close, and none may have length 0. */
export function findContact<Line>(plan: readonly Line[], moveOf: (line: Line) => Move): Contact | undefined {
  // Rows and columns take turns, so at most half of the moves begin one of each.
  const [xs, ys] = times(2, () => new Axis(plan.length >> 1));
  let heading = moveOf(plan[plan.length - 1]).direction;
  for (let move = 0, before = plan.length - 1; move < plan.length; before = move++) {
    const { direction, length } = moveOf(plan[move]);
    if (direction === opposite(heading)) return [before, move];
    const way = OFFSETS[direction];
    if (direction !== heading) (way.y === 0 ? ys : xs).stop(move);
    (way.y === 0 ? xs : ys).advance((way.x + way.y) * length);
    heading = direction;
  }
  return sweep(xs.stops.view(), xs.ranking(), ys.stops.view(), ys.ranking().ranks);
}

function sweep(
  columns: Int32Array,
  { order, ranks: xs }: Ranking,
  rows: Int32Array,
  ys: Int32Array,
): Contact | undefined {
  const count = columns.length;
  // A column has the ends 0 and 1. At each there is a row, which leads to another column.
  const lag = rows[0] < columns[0] ? 0 : count - 1;
  const rowAt = (column: number, end: number): number => (column + end + lag) % count;
  const farX = (column: number, end: number): number => xs[(column + 2 * end - 1 + count) % count];
  const cut = new CutRows(count);
  for (let x = 0, start = 0, stop = 0; start < count; x++, start = stop) {
    // Rows that begin at this x come in first, and those that end go out last, as a shared end is a contact too.
    for (; stop < count && xs[order[stop]] === x; stop++) {
      for (let end = 0; end <= 1; end++) {
        if (farX(order[stop], end) < x) continue;
        const row = rowAt(order[stop], end);
        const other = cut.at(ys[row]);
        if (other !== undefined) return [rows[row], rows[other]];
        cut.add(ys[row], row);
      }
    }
    for (let at = start; at < stop; at++) {
      const row = cut.between(ys[rowAt(order[at], 0)], ys[rowAt(order[at], 1)]);
      if (row !== undefined) return [columns[order[at]], rows[row]];
    }
    for (let at = start; at < stop; at++)
      for (let end = 0; end <= 1; end++) if (farX(order[at], end) < x) cut.remove(ys[rowAt(order[at], end)]);
  }
  return undefined;
}
