/**
 * Finds where a closed trench meets itself. Moves in one direction are joined into runs, so that rows
 * (horizontal runs) and columns take turns. A line sweeps from left to right, knowing the rows it cuts:
 *
 *     ----:--+        The trench is simple exactly if no two of those rows are ever at one
 *         :  |        height, and no column has one strictly between its own two ends.
 *     ----:--|---     Columns need no test against each other: where two overlap, the
 *         :  +---     row at the end of one of them gives it away.
 */
import { IntList, opposite, OFFSETS } from '@aoc/core';
import { rankRuns, type MoveArrays } from './ranks';

/** Two runs that share a cell, each named by its first move. */
export type Contact = readonly [number, number];

/** The rows that the sweep line cuts, by the rank of their height. A Fenwick tree counts those in a range. */
class CutRows {
  /** Per height, the row there, or -1. */
  readonly rowAt: Int32Array;
  private readonly tree: Int32Array;

  constructor(heights: number) {
    this.rowAt = new Int32Array(heights).fill(-1);
    this.tree = new Int32Array(heights + 1);
  }

  /** Enters a row at a free height or, given -1, frees a taken one. */
  set(height: number, row: number): void {
    const { tree } = this;
    const size = tree.length;
    const change = row < 0 ? -1 : 1;
    this.rowAt[height] = row;
    for (let node = height + 1; node < size; node += node & -node) tree[node] += change;
  }

  /** A row strictly between two heights, or -1. */
  between(one: number, other: number): number {
    const { tree, rowAt } = this;
    const top = one < other ? one : other;
    let low = top + 1;
    let high = one + other - top;
    let count = 0;
    // The two descents end where they meet, which for a short column is soon.
    for (; high > low; high &= high - 1) count += tree[high];
    for (; low > high; low &= low - 1) count -= tree[low];
    return count === 0 ? -1 : rowAt[rowAt.findIndex((row, height) => height > top && row >= 0)];
  }
}

/** The moves must close, and none may have length 0. */
export function findContact(moves: MoveArrays): Contact | undefined {
  const { directions } = moves;
  // The first move of each row, and of each column.
  const [rowStarts, columnStarts] = [new IntList(), new IntList()];
  for (let move = 0, before = directions.length - 1; move < directions.length; before = move++) {
    const direction = directions[move];
    if (direction === opposite(directions[before])) return [before, move];
    if (direction !== directions[before]) (OFFSETS[direction].y === 0 ? rowStarts : columnStarts).push(move);
  }
  const [rows, columns] = [rowStarts.view(), columnStarts.view()];
  const xs = rankRuns(moves, columns, 'x');
  const ys = rankRuns(moves, rows, 'y');
  // Column i follows row i, unless the first run to begin is a column.
  const lag = rows[0] < columns[0] ? 0 : 1;
  return sweep(columns, xs, inRing(rows, lag), inRing(ys, lag));
}

/** The values, begun `lag` places early and run on past the end, so that neighbours need no wrapping. */
function inRing(values: Int32Array, lag: number): Int32Array {
  const ring = new Int32Array(values.length + 2);
  ring.set(values, lag);
  if (lag === 1) ring[0] = values[values.length - 1];
  ring[values.length + lag] = values[0];
  return ring;
}

/** Column i is entered from `rows[i]` and left by `rows[i + 1]`, which are at the heights `ys`. */
function sweep(columns: Int32Array, xs: Int32Array, rows: Int32Array, ys: Int32Array): Contact | undefined {
  const cut = new CutRows(xs.length);
  const order = orderByRank(xs);
  // The far end of the row at a column's end e is at `farXs[column + 2 * e]`.
  const farXs = inRing(xs, 1);
  for (let x = 0, stop = 0; x < order.length; x = stop) {
    // Rows that end at this x stay until all its columns are tested, as a shared end is a contact too.
    for (; stop < order.length && xs[order[stop]] === x; stop++) {
      for (let row = order[stop], far = row, last = row + 1; row <= last; row++, far += 2) {
        if (farXs[far] < x) continue;
        const other = cut.rowAt[ys[row]];
        if (other >= 0) return [rows[row], rows[other]];
        cut.set(ys[row], row);
      }
    }
    for (let at = x; at < stop; at++) {
      const column = order[at];
      const row = cut.between(ys[column], ys[column + 1]);
      if (row >= 0) return [columns[column], rows[row]];
    }
    for (let at = x; at < stop; at++) {
      const column = order[at];
      if (farXs[column] < x) cut.set(ys[column], -1);
      if (farXs[column + 2] < x) cut.set(ys[column + 1], -1);
    }
  }
  return undefined;
}

/** A rank counts the smaller values, so it is also the first place of its equals in sorted order. */
function orderByRank(ranks: Int32Array): Int32Array {
  const order = new Int32Array(ranks.length);
  const placed = new Int32Array(ranks.length);
  for (let index = 0; index < ranks.length; index++) order[ranks[index] + placed[ranks[index]]++] = index;
  return order;
}
