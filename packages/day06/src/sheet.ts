import { Byte, isDigit, Scanner, type Exact, type Input } from '@aoc/core';

const MOST_DIGITS = 10_000;
/** Any number this long is below 2^53. */
const SAFE_DIGITS = 15;

/** A line of numbers, left as text, since the two parts read it differently. */
export class Row {
  count = 0;
  /** The digits of all its numbers. */
  totalDigits = 0;
  private readonly input: Input;
  private readonly starts: Int32Array;

  /** Reads at least one number, and at most `most`. */
  constructor(scan: Scanner, label: string, most: number) {
    scan.keyword(label);
    scan.expect(Byte.Colon);
    this.input = scan.input;
    this.starts = new Int32Array(most);
    if (!isDigit(scan.peek())) throw scan.expected('a number');
    for (; this.count < most && isDigit(scan.peek()); this.count++) {
      this.starts[this.count] = scan.at;
      const digits = this.digits(this.count);
      if (digits > MOST_DIGITS) throw scan.expected(`a number of at most ${MOST_DIGITS} digits`);
      this.totalDigits += digits;
      scan.at += digits;
    }
  }

  digits(index: number): number {
    const start = this.starts[index];
    let end = start;
    while (isDigit(this.input.bytes[end])) end++;
    return end - start;
  }

  value(index: number): Exact {
    return this.read(index, index, this.digits(index));
  }

  joined(): Exact {
    return this.read(0, this.count - 1, this.totalDigits);
  }

  /** The numbers from `first` to `last`, which have this many digits, read as one. */
  private read(first: number, last: number, digits: number): Exact {
    const { input, starts } = this;
    const end = starts[last] + this.digits(last);
    if (digits > SAFE_DIGITS) return BigInt(input.slice(starts[first], end).replace(/ +/g, ''));
    let value = 0;
    for (let at = starts[first]; at < end; at++) {
      if (input.bytes[at] !== Byte.Space) value = value * 10 + (input.bytes[at] - Byte.Zero);
    }
    return value;
  }
}

export interface Sheet {
  readonly times: Row;
  readonly records: Row;
}

export function parseSheet(input: Input): Sheet {
  const scan = new Scanner(input);
  const times = new Row(scan, 'Time', input.bytes.length >> 1);
  scan.endLine('a number or the end of the line');
  if (scan.atEnd()) throw input.expected(scan.at, 'a line of distances');
  const records = new Row(scan, 'Distance', times.count);
  const asTimes = `as there ${times.count === 1 ? 'is 1 time' : `are ${times.count} times`}`;
  if (records.count < times.count) throw scan.expected(`another distance, ${asTimes}`);
  scan.endLine(`the end of the line, ${asTimes}`);
  if (!scan.atEnd()) throw scan.expected('the end of the input');
  return { times, records };
}
