/**
 * Day 6: Wait For It.
 *
 * Holding for h of a time T travels h(T - h), a parabola with its top at T/2. To beat the record D, complete
 * the square:
 *
 *     h(T - h) > D    ⇔    (2h - T)² < T² - 4D    ⇔    |2h - T| ≤ s,  where s = ⌊√(T² - 4D - 1)⌋
 *
 * The "- 1" turns < into ≤, and so shuts out a hold that only ties the record. As h steps by 1, 2h - T steps
 * by 2 and keeps the parity of T. From -s to s there are s + 1 such values if s has that parity, and else s.
 */
import { defineDay, integerRoot, productOf, Scanner, type Input } from '@aoc/core';

/** The numbers are kept as written, because their leading zeros count when part 2 joins them. */
export interface Race {
  readonly time: string;
  readonly record: string;
}

/** Time:  9  14  23 */
function readRow(scan: Scanner, label: string, mostNumbers = Infinity): string[] {
  scan.keyword(label);
  scan.expect(':');
  const numbers = [scan.digits()];
  while (numbers.length < mostNumbers && scan.seesDigit()) numbers.push(scan.digits());
  return numbers;
}

function readRaces(input: Input): Race[] {
  const scan = new Scanner(input);
  const times = readRow(scan, 'Time');
  scan.endLine('a number or the end of the line');
  if (scan.atEnd()) throw scan.expected('a line of distances');
  const records = readRow(scan, 'Distance', times.length);
  if (records.length < times.length) throw scan.expected('a distance for each time');
  scan.endLine('the end of the line, as each time has its distance');
  if (!scan.atEnd()) throw scan.expected('the end of the input');
  return times.map((time, race) => ({ time, record: records[race] }));
}

export function joined(races: readonly Race[]): Race {
  return { time: races.map(({ time }) => time).join(''), record: races.map(({ record }) => record).join('') };
}

export function waysToWin(race: Race): bigint {
  const [time, record] = [BigInt(race.time), BigInt(race.record)];
  const square = time * time - 4n * record - 1n;
  if (square < 0n) return 0n;
  const root = integerRoot(square);
  return root % 2n === time % 2n ? root + 1n : root;
}

export default defineDay({
  day: 6,
  title: 'Wait For It',
  pure: true,
  mostMiB: 1, // the joined race has as many digits as the input
  parse: readRaces,
  part1: (races) => productOf(races, waysToWin),
  part2: (races) => waysToWin(joined(races)),
});
