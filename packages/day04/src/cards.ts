import { Byte, Scanner, type Input } from '@aoc/core';

/** Numbers below this index a table; the rest are sorted. */
const TABLE_SIZE = 1000;
const SHORTEST_LARGE_NUMBER = '1000 '.length;

/** The usual form: after the colon, each number is one space and two columns. */
const TIDY_CARDS = /^(?:Card +\d{1,9}:(?: [ \d]\d)+ \|(?: [ \d]\d)+\n)+$/;

export interface Cards {
  /** Per card, how many distinct numbers stand on both sides. */
  readonly matches: Int32Array;
  readonly mostMatches: number;
}

export function parseCards(input: Input): Cards {
  const scan = new Scanner(input);
  const matcher = new Matcher(scan);
  const matches = new Int32Array(input.lineCount);
  const tidy = input.textIf(TIDY_CARDS);
  let count = 0;
  let mostMatches = 0;
  for (; !scan.atEnd(); count++) {
    matches[count] = tidy === undefined ? matcher.readCard() : matcher.readTidyCard(tidy);
    mostMatches = Math.max(mostMatches, matches[count]);
  }
  return { matches: matches.subarray(0, count), mostMatches };
}

/** Counts the matches of one card after another. */
class Matcher {
  /** Each card marks its small winning numbers with a new stamp, so the table never needs clearing. */
  private readonly stamps = new Int32Array(TABLE_SIZE);
  private stamp = 0;
  /** The card's large numbers: the winning ones, then the held ones. */
  private readonly large: Float64Array;
  private largeCount = 0;

  constructor(private readonly scan: Scanner) {
    this.large = new Float64Array(Math.ceil(scan.bytes.length / SHORTEST_LARGE_NUMBER));
  }

  readTidyCard(text: string): number {
    const { scan, stamps } = this;
    const { bytes } = scan;
    const stamp = ++this.stamp;
    const bar = text.indexOf('|', scan.at);
    const end = text.indexOf('\n', bar);
    // The low four bits of a digit are its value, and those of a space are 0.
    for (let at = text.indexOf(':', scan.at) + 2; at < bar; at += 3)
      stamps[(bytes[at] & 15) * 10 + (bytes[at + 1] & 15)] = stamp;
    let matches = 0;
    for (let at = bar + 2; at < end; at += 3) {
      const number = (bytes[at] & 15) * 10 + (bytes[at + 1] & 15);
      if (stamps[number] !== stamp) continue;
      stamps[number] = 0;
      matches++;
    }
    scan.at = end + 1;
    return matches;
  }

  readCard(): number {
    const { scan } = this;
    scan.keyword('Card');
    scan.integer('a card id');
    scan.expect(Byte.Colon);
    const matches = this.readBothSides();
    scan.endLine('a number or the end of the line');
    return matches;
  }

  private readBothSides(): number {
    this.stamp++;
    this.largeCount = 0;
    this.readSide(this.stamp);
    if (!this.scan.accept(Byte.Bar)) throw this.scan.expected('a number or "|"');
    const largeWinning = this.largeCount;
    // A held number wipes its stamp, so a repeat does not match again.
    const matches = this.readSide(0);
    if (largeWinning === 0) return matches;
    const { large, largeCount } = this;
    return (
      matches +
      countShared(large.subarray(0, largeWinning).sort(), large.subarray(largeWinning, largeCount).sort())
    );
  }

  /** Gives each small number `newStamp`, and counts those that bore this card's stamp before. */
  private readSide(newStamp: number): number {
    const { scan, stamps, stamp } = this;
    const { bytes } = scan;
    let stamped = 0;
    let at = scan.at;
    // Nearly every byte of the input passes through this loop, so it reads the digits itself.
    for (let byte = bytes[at]; ;) {
      while (byte === Byte.Space) byte = bytes[++at];
      const start = at;
      let number = 0;
      for (; byte >= Byte.Zero && byte <= Byte.Nine; byte = bytes[++at])
        number = number * 10 + (byte - Byte.Zero);
      if (at === start) break;
      if (number < TABLE_SIZE) {
        stamped += +(stamps[number] === stamp);
        stamps[number] = newStamp;
      } else this.keepLarge(start);
    }
    scan.at = at;
    return stamped;
  }

  /** The scanner reads the number again, to check it against the limit. */
  private keepLarge(offset: number): void {
    this.scan.at = offset;
    this.large[this.largeCount++] = this.scan.integer();
  }
}

/** How many distinct values two sorted lists share. */
function countShared(winning: Float64Array, held: Float64Array): number {
  let shared = 0;
  for (let w = 0, h = 0; w < winning.length && h < held.length;) {
    if (winning[w] < held[h]) w++;
    else {
      if (winning[w] === held[h] && (h === 0 || held[h] !== held[h - 1])) shared++;
      h++;
    }
  }
  return shared;
}
