import { isDigit, type InputError, type Scanner } from '@aoc/core';
import { positionOf } from './position';

const SHORTEST_RULE = '0 0 1\n'.length;

/** The rules of all the maps, in one table. Those of one map are together, sorted by source. */
export class Rules {
  count = 0;
  /** A rule moves the positions from its start up to, but without, its end by its shift. */
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  readonly shifts: Float64Array;
  /** Where each rule stands in the input. */
  private readonly offsets: Int32Array;

  constructor(private readonly scan: Scanner) {
    const capacity = Math.min(scan.input.lineCount, Math.ceil(scan.bytes.length / SHORTEST_RULE));
    this.starts = new Float64Array(capacity);
    this.ends = new Float64Array(capacity);
    this.shifts = new Float64Array(capacity);
    this.offsets = new Int32Array(capacity);
  }

  /** Of the rules from `first` up to `end`, the last that starts at or before a position; else `first - 1`. */
  lastStartingBy(position: number, first: number, end: number): number {
    while (first < end) {
      const middle = (first + end) >> 1;
      if (this.starts[middle] <= position) first = middle + 1;
      else end = middle;
    }
    return first - 1;
  }

  /**
   * Adds the rules of one map. The native sort moves bare numbers only, so a first reading sorts the starts,
   * and a second puts the rest of each rule beside its start.
   */
  readMap(): void {
    const { scan, starts, ends, shifts, offsets, count: first } = this;
    const firstOffset = scan.at;
    readRules(scan, (start) => (starts[this.count++] = start));
    if (this.count - first > 1) starts.subarray(first, this.count).sort();

    scan.at = firstOffset;
    readRules(scan, (start, length, shift, offset) => {
      const rule = this.lastStartingBy(start, first, this.count);
      if (offsets[rule] !== 0) throw this.overlap(offsets[rule], offset);
      ends[rule] = start + length;
      shifts[rule] = shift;
      offsets[rule] = offset;
    });

    for (let rule = first + 1; rule < this.count; rule++) {
      if (starts[rule] < ends[rule - 1]) throw this.overlap(offsets[rule - 1], offsets[rule]);
    }
  }

  private overlap(offset: number, otherOffset: number): InputError {
    const { input } = this.scan;
    return input.expected(
      Math.max(offset, otherOffset),
      'a source range apart from the others of its map',
      `one that overlaps that of line ${input.lineAt(Math.min(offset, otherOffset))}`,
    );
  }
}

type RuleVisitor = (start: number, length: number, shift: number, offset: number) => void;

/** Reads up to the next heading, and visits each rule that covers anything. */
function readRules(scan: Scanner, visit: RuleVisitor): void {
  while (!scan.atEnd() && isDigit(scan.peek())) {
    const offset = scan.at;
    const destination = scan.integer('a destination');
    const source = scan.integer('a source');
    const length = scan.integer('a length');
    scan.endLine();
    if (length > 0) visit(positionOf(source), length, destination - source, offset);
  }
}
