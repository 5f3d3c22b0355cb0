import { defineReference, malformed, records, sum } from '@aoc/testkit/reference';

function differences(row: bigint[]): bigint[] {
  return row.slice(1).map((value, index) => value - row[index]);
}

function next(row: bigint[]): bigint {
  return row.length === 0 ? 0n : row[row.length - 1] + next(differences(row));
}

function previous(row: bigint[]): bigint {
  return row.length === 0 ? 0n : row[0] - previous(differences(row));
}

export default defineReference({
  parse: (lines) =>
    records(lines).map((line) =>
      line.split(' ').map((word) => (/^-?\d{1,10000}$/.test(word) ? BigInt(word) : malformed())),
    ),
  part1: (rows) => sum(rows.map(next)),
  part2: (rows) => sum(rows.map(previous)),
});
