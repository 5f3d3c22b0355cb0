import type { Input } from './input';
import { Scanner } from './scanner';

/** Up to this size, the records of any input fit in memory with room to spare. */
const LARGEST_KEPT_BYTES = 8 * 2 ** 20;

/**
 * One record for each line that is not blank. `orElse` names all that could have come where a line goes on
 * after its record, such as "a number or the end of the line".
 * @example readLines(input, (scan) => scan.integers()) // [[1, 2], [3]]
 */
export function readLines<T>(input: Input, readRecord: (scan: Scanner) => T, orElse?: string): T[] {
  return new Scanner(input).repeat(wholeLine(readRecord, orElse));
}

/** As `readLines`, for a day that only passes over its records and must take inputs of any size. */
export function streamLines<T>(input: Input, readRecord: (scan: Scanner) => T, orElse?: string): Iterable<T> {
  return streamRecords(input, wholeLine(readRecord, orElse));
}

/**
 * The records of a whole input, where `readRecord` takes a record and what parts it from the next. Those of
 * a huge input are checked now but not kept: each pass over them reads them afresh.
 */
export function streamRecords<T>(input: Input, readRecord: (scan: Scanner) => T): Iterable<T> {
  const scan = new Scanner(input);
  if (input.bytes.length <= LARGEST_KEPT_BYTES) return scan.repeat(readRecord, () => true);
  while (!scan.atEnd()) readRecord(scan);
  return {
    *[Symbol.iterator]() {
      for (const again = new Scanner(input); !again.atEnd();) yield readRecord(again);
    },
  };
}

function wholeLine<T>(readRecord: (scan: Scanner) => T, orElse?: string): (scan: Scanner) => T {
  return (scan) => {
    const record = readRecord(scan);
    scan.endLine(orElse);
    return record;
  };
}
