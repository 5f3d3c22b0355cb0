import { defineReference, rectangle, sum, tooBig } from '@aoc/testkit/reference';

const MOST_ROUNDS = 3000;

/** Moves rocks one cell at a time, until none can move. */
function tilt(rows: string[], dx: number, dy: number): string[] {
  const cells = rows.map((row) => [...row]);
  for (let moved = true; moved;) {
    moved = false;
    for (let y = 0; y < cells.length; y++) {
      for (let x = 0; x < cells[y].length; x++) {
        if (cells[y][x] !== 'O' || cells[y + dy]?.[x + dx] !== '.') continue;
        cells[y][x] = '.';
        cells[y + dy][x + dx] = 'O';
        moved = true;
      }
    }
  }
  return cells.map((row) => row.join(''));
}

function spin(rows: string[]): string[] {
  return tilt(tilt(tilt(tilt(rows, 0, -1), -1, 0), 0, 1), 1, 0);
}

function load(rows: string[]): bigint {
  return sum(rows.map((row, y) => (row.split('O').length - 1) * (rows.length - y)));
}

export default defineReference({
  parse: (lines) => rectangle(lines, /^[O#.]+$/i).map((row) => row.toUpperCase()),
  part1: (rows) => load(tilt(rows, 0, -1)),
  part2(start, { cycles }) {
    const history: string[] = [];
    let rows = start;
    for (let round = 0n; round < cycles; round++) {
      const picture = rows.join('\n');
      const earlier = history.indexOf(picture);
      if (earlier >= 0) {
        const phase = Number((cycles - round) % BigInt(history.length - earlier));
        return load(history[earlier + phase].split('\n'));
      }
      if (history.push(picture) > MOST_ROUNDS) tooBig();
      rows = spin(rows);
    }
    return load(rows);
  },
});
