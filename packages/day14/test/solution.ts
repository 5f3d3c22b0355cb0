import type { Solution } from '@aoc/testkit';

const CYCLES = 1_000_000_000;

type Rows = string[][];

function tiltNorth(rows: Rows): Rows {
  for (let x = 0; x < rows.length; x++) {
    for (let y = 0, free = 0; y < rows.length; y++) {
      if (rows[y][x] === '#') free = y + 1;
      if (rows[y][x] !== 'O') continue;
      rows[y][x] = '.';
      rows[free++][x] = 'O';
    }
  }
  return rows;
}

function turnClockwise(rows: Rows): Rows {
  return rows.map((row, y) => row.map((_, x) => rows[rows.length - 1 - x][y]));
}

function load(rows: Rows): number {
  return rows.reduce(
    (total, row, y) => total + row.filter((cell) => cell === 'O').length * (rows.length - y),
    0,
  );
}

export const solution: Solution = (text, part, fault) => {
  let rows = text
    .trim()
    .split('\n')
    .map((line) => [...line]);
  if (part === 1) return load(tiltNorth(rows));

  const seen = new Map<string | number, number>();
  const loads: number[] = [];
  for (let round = 0; ; round++) {
    loads.push(load(rows));
    const key = fault === 'a repeated load is taken for a repeated state' ? loads[round] : rows.join();
    const leadIn = seen.get(key);
    if (leadIn !== undefined) {
      const left = fault === 'the remainder ignores the lead-in' ? CYCLES : CYCLES - leadIn;
      return loads[leadIn + (left % (round - leadIn))];
    }
    seen.set(key, round);
    for (let side = 0; side < 4; side++) rows = turnClockwise(tiltNorth(rows));
  }
};
