import type { Input } from './input';
import { Scanner } from './scanner';

/**
 * One record for each line that is not blank. `orElse` names all that could have come where a line goes on
 * after its record, such as "a number or the end of the line".
 * @example readLines(input, (scan) => scan.integers()) // [[1, 2], [3]]
 */
export function readLines<T>(input: Input, readRecord: (scan: Scanner) => T, orElse?: string): T[] {
  return new Scanner(input).repeat((scan) => {
    const record = readRecord(scan);
    scan.endLine(orElse);
    return record;
  });
}
