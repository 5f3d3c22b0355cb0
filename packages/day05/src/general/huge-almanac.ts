/** Tens of millions of rules do not fit the engine's heap as records, so they are kept as bare numbers. */
import { add, binarySearch, count, type Scanner } from '@aoc/core';
import type { Rule, Rules } from '../almanac';

const MOST_RULES_AS_RECORDS = 2 ** 22;
const MOST_MAPS = 2 ** 21;

export const isHuge = ({ input }: Scanner): boolean => input.lineCount > MOST_RULES_AS_RECORDS;

export function requireRoomForMap(scan: Scanner, mapsSoFar: number): void {
  if (mapsSoFar === MOST_MAPS) throw scan.input.expected(scan.at, `at most ${MOST_MAPS} maps`, 'one more');
}

/**
 * The engine's own sort moves bare numbers only. So one reading counts the rules, a second sorts their starts,
 * and a third puts the rest of each rule beside its start.
 */
export function packRules(scan: Scanner, readRules: (scan: Scanner) => Iterable<Rule>): Rules {
  const firstOffset = scan.at;
  const readAgain = (): Iterable<Rule> => {
    scan.at = firstOffset;
    return readRules(scan);
  };
  const length = count(readRules(scan), () => true);
  if (length === 0) return [];

  // Four columns, one after another: starts, lengths, shifts and offsets.
  const table = new Float64Array(4 * length);
  let filled = 0;
  for (const { start } of readAgain()) table[filled++] = start;
  table.subarray(0, length).sort();
  for (const { start, end, shift, offset } of readAgain()) {
    // Rules with one start take its rows in file order. A row is free while its length is 0.
    const row = binarySearch(
      0,
      length,
      (at) => table[at] > start || (table[at] === start && table[length + at] === 0),
    );
    table[length + row] = Number(add(end, -start));
    table[2 * length + row] = shift;
    table[3 * length + row] = offset;
  }
  return new PackedRules(table, length);
}

class PackedRules implements Rules {
  constructor(
    private readonly table: Float64Array,
    readonly length: number,
  ) {}

  at(row: number): Rule | undefined {
    const { table, length } = this;
    if (row >= length) return undefined;
    const end = add(table[row], table[length + row]);
    return { start: table[row], end, shift: table[2 * length + row], offset: table[3 * length + row] };
  }
}
