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
import { defineDay, integerRoot, Scanner, Work, workParameter, type Exact, type Input } from '@aoc/core';
import { productOverRaces, spendOnRace } from './general/long-numbers';

/** A line's numbers. They are left as text, since the two parts read it differently. */
interface Row {
  readonly text: string;
  /** How many numbers it has, and how many digits in all. */
  readonly count: number;
  readonly digits: number;
}

export type Sheet = readonly [times: Row, records: Row];
export type Race = readonly [time: string, record: string];

/** Time:  9  14  23 */
function readRow(scan: Scanner, label: string, most = Infinity): Row {
  scan.keyword(label);
  scan.expect(':');
  const start = scan.at;
  let [count, digits] = [0, 0];
  do digits += scan.digits().length;
  while (++count < most && scan.seesDigit());
  return { text: scan.input.slice(start, scan.at), count, digits };
}

function readSheet(input: Input): Sheet {
  const scan = new Scanner(input);
  const times = readRow(scan, 'Time');
  scan.endLine('a number or the end of the line');
  if (scan.atEnd()) throw scan.expected('a line of distances');
  const records = readRow(scan, 'Distance', times.count);
  if (records.count < times.count) throw scan.expected('a distance for each time');
  scan.endLine('the end of the line, as each time has its distance');
  if (!scan.atEnd()) throw scan.expected('the end of the input');
  return [times, records];
}

export function* separateRaces([times, records]: Sheet): Generator<Race> {
  const eachRecord = records.text.matchAll(/\d+/g);
  for (const [time] of times.text.matchAll(/\d+/g)) yield [time, String(eachRecord.next().value?.[0])];
}

export function joinedRace([times, records]: Sheet): Race {
  return [times.text.replace(/ +/g, ''), records.text.replace(/ +/g, '')];
}

export function waysToWin(race: Race): bigint {
  const [time, record] = race.map(BigInt);
  const square = time * time - 4n * record - 1n;
  if (square < 0n) return 0n;
  const root = integerRoot(square);
  return root % 2n === time % 2n ? root + 1n : root;
}

function productOfWays(sheet: Sheet, limit: bigint): Exact {
  const work = new Work(limit, 'multiplying the ways to win of every race');
  return productOverRaces(separateRaces(sheet), waysToWin, work);
}

function waysOfJoinedRace([times, records]: Sheet, limit: bigint): Exact {
  spendOnRace(times.digits, records.digits, new Work(limit, 'solving the joined race'));
  return waysToWin(joinedRace([times, records]));
}

export default defineDay({
  day: 6,
  title: 'Wait For It',
  pure: true,
  params: { work: workParameter(4_000_000_000) },
  parse: readSheet,
  part1: (sheet, { work }) => productOfWays(sheet, work),
  part2: (sheet, { work }) => waysOfJoinedRace(sheet, work),
});
