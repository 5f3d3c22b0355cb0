/**
 * Finds where a closed trench meets itself. Moves in one direction are joined into runs, so that rows
 * (horizontal runs) and columns take turns. A line sweeps from left to right, knowing the rows it cuts:
 *
 *     ----:--+        The trench is simple exactly if no two of those rows are ever at one
 *         :  |        height, and no column has one strictly between its own two ends.
 *     ----:--|---     Columns need no test against each other: where two overlap, the
 *         :  +---     row at the end of one of them gives it away.
 */
import type { Moves } from './plan';
import { rankRuns } from './ranks';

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
    const change = row < 0 ? -1 : 1;
    this.rowAt[height] = row;
    for (let node = height + 1; node < tree.length; node += node & -node) tree[node] += change;
  }

  /** A row strictly between two heights, or -1. */
  between(top: number, bottom: number): number {
    const { tree, rowAt } = this;
    let count = 0;
    for (let node = bottom; node > 0; node &= node - 1) count += tree[node];
    for (let node = top + 1; node > 0; node &= node - 1) count -= tree[node];
    return count === 0 ? -1 : rowAt[rowAt.findIndex((row, height) => height > top && row >= 0)];
  }
}

/** The moves must close, and none may have length 0. `fitsDoubles` says that the perimeter is under 2^53. */
export function findContact({ directions, lengths }: Moves, fitsDoubles: boolean): Contact | undefined {
  // The first move of each row, and of each column.
  const starts = [new Int32Array(directions.length), new Int32Array(directions.length)];
  const counts = [0, 0];
  for (let move = 0, before = directions.length - 1; move < directions.length; before = move++) {
    const turn = directions[move] ^ directions[before];
    if (turn === 2) return [before, move];
    const axis = directions[move] & 1;
    if (turn !== 0) starts[axis][counts[axis]++] = move;
  }
  const rows = starts[0].subarray(0, counts[0]);
  const columns = starts[1].subarray(0, counts[1]);
  const xs = rankRuns(directions, lengths, columns, 0, fitsDoubles);
  const ys = rankRuns(directions, lengths, rows, 1, fitsDoubles);
  return new Sweep(rows, columns, xs, ys).run();
}

class Sweep {
  private readonly cut: CutRows;
  /** Column i follows row i - lag: 1 if the first run to begin is a column, else 0. */
  private readonly lag: number;

  constructor(
    private readonly rows: Int32Array,
    private readonly columns: Int32Array,
    private readonly xs: Int32Array,
    private readonly ys: Int32Array,
  ) {
    this.cut = new CutRows(ys.length);
    this.lag = rows[0] < columns[0] ? 0 : 1;
  }

  run(): Contact | undefined {
    const { xs } = this;
    const order = orderByRank(xs);
    for (let first = 0, end = 0; first < order.length; first = end) {
      while (end < order.length && xs[order[end]] === first) end++;
      // Rows that end at this x stay until all its columns are tested, as a shared end is a contact too.
      for (let at = first; at < end; at++) {
        const contact = this.enter(order[at]);
        if (contact) return contact;
      }
      for (let at = first; at < end; at++) {
        const contact = this.test(order[at]);
        if (contact) return contact;
      }
      for (let at = first; at < end; at++) this.leave(order[at]);
    }
    return undefined;
  }

  /** Enters the rows that go right from a column's ends. */
  private enter(column: number): Contact | undefined {
    for (let end = 0; end < 2; end++) {
      if (!this.goesRight(column, end)) continue;
      const row = this.rowAtEnd(column, end);
      const other = this.cut.rowAt[this.ys[row]];
      if (other >= 0) return [this.rows[row], this.rows[other]];
      this.cut.set(this.ys[row], row);
    }
    return undefined;
  }

  private test(column: number): Contact | undefined {
    const from = this.ys[this.rowAtEnd(column, 0)];
    const to = this.ys[this.rowAtEnd(column, 1)];
    const row = this.cut.between(Math.min(from, to), Math.max(from, to));
    return row < 0 ? undefined : [this.columns[column], this.rows[row]];
  }

  private leave(column: number): void {
    for (let end = 0; end < 2; end++) {
      if (!this.goesRight(column, end)) this.cut.set(this.ys[this.rowAtEnd(column, end)], -1);
    }
  }

  /** End 0 is where the column is entered, and end 1 where it is left. */
  private rowAtEnd(column: number, end: number): number {
    return this.wrap(column + end - this.lag);
  }

  private goesRight(column: number, end: number): boolean {
    return this.xs[this.wrap(column + 2 * end - 1)] > this.xs[column];
  }

  private wrap(run: number): number {
    const count = this.xs.length;
    return run < 0 ? run + count : run < count ? run : run - count;
  }
}

/** A rank counts the smaller values, so it is also the first place of its equals in sorted order. */
function orderByRank(ranks: Int32Array): Int32Array {
  const order = new Int32Array(ranks.length);
  const placed = new Int32Array(ranks.length);
  for (let index = 0; index < ranks.length; index++) order[ranks[index] + placed[ranks[index]]++] = index;
  return order;
}
