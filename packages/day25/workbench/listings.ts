import { Names, readLines, type Input } from '@aoc/core';
import { readLine } from '../src/wiring';

/** A wire as it is listed: the name before the colon, and one after it. */
export type Listing = readonly [string, string];

/** The wires that each line lists. */
export function readListings(input: Input): Listing[][] {
  const names = new Names(input);
  return readLines(input, (scan) => {
    const listed: Listing[] = [];
    readLine(scan, names, { add: (from, to) => listed.push([names.text(from), names.text(to)]) });
    return listed;
  });
}
