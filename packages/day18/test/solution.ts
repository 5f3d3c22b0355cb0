import type { Solution } from '@aoc/testkit';

type Move = readonly [direction: number, length: number];

const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

/** Digs on a grid of fixed size, and floods from the cell diagonally next to the start. */
function flood(moves: Move[], fault?: string): number {
  const side = 1000;
  const start = (side * side + side) / 2;
  const steps = [1, side, -1, -side];
  const dug = new Set<number>();
  let at = start;
  for (const [direction, length] of moves) {
    for (let step = 0; step < length; step++) dug.add((at += steps[direction]));
  }
  if (fault === 'fills rows from end to end') {
    const rows = new Map<number, number[]>();
    for (const cell of dug) {
      const y = Math.floor(cell / side);
      rows.set(y, [...(rows.get(y) ?? []), cell]);
    }
    return [...rows.values()].reduce((total, row) => total + Math.max(...row) - Math.min(...row) + 1, 0);
  }
  const queue = [start + side + 1];
  for (const cell of queue) {
    if (dug.has(cell) || cell < 0 || cell >= side * side) continue;
    dug.add(cell);
    for (const step of steps) queue.push(cell + step);
  }
  return dug.size;
}

/** Takes the trench to run clockwise. */
function shoelace(moves: Move[], fault?: string): number {
  let [x, y, twice] = [0, 0, 0];
  for (const [direction, length] of moves) {
    const [toX, toY] = [x + DX[direction] * length, y + DY[direction] * length];
    const cross = x * toY - toX * y;
    twice += (fault === 'multiplies in 32 bits' ? cross | 0 : cross) + length;
    [x, y] = [toX, toY];
  }
  return twice / 2 + 1;
}

export const solution: Solution = (text, part, fault) => {
  const moves = text
    .trim()
    .split('\n')
    .map((line): Move => {
      const [letter, length, colour] = line.split(' ');
      if (part === 2) return [Number(colour[7]), parseInt(colour.slice(2, 7), 16)];
      return ['RDLU'.indexOf(letter), Number(fault === 'reads one digit' ? length[0] : length)];
    });
  return part === 1 && fault !== 'reads one digit' ? flood(moves, fault) : shoelace(moves, fault);
};
