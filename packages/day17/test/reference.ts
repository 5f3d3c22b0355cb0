import { defineReference, rectangle, type ReferenceAnswer } from '@aoc/testkit/reference';

/** A place, a heading, and how many steps have been taken in that heading. */
type State = [x: number, y: number, dx: number, dy: number, steps: number];

/** Goes one block at a time, trying every state of one cost before any dearer one. */
function leastHeatLoss(rows: string[], least: number, most: number): ReferenceAnswer {
  if (rows.join('').length === 1) return 0;
  const seen = new Set<string>();
  const waiting: State[][] = [[]];
  waiting[0].push([0, 0, 1, 0, 0], [0, 0, 0, 1, 0]);
  for (let loss = 0; loss < waiting.length; loss++) {
    for (const state of waiting[loss] ?? []) {
      if (seen.has(state.join())) continue;
      seen.add(state.join());
      const [x, y, dx, dy, steps] = state;
      if (y === rows.length - 1 && x === rows[0].length - 1 && steps >= least) return loss;
      const moves: State[] = [];
      if (steps < most) moves.push([x + dx, y + dy, dx, dy, steps + 1]);
      if (steps >= least) moves.push([x + dy, y + dx, dy, dx, 1], [x - dy, y - dx, -dy, -dx, 1]);
      for (const move of moves) {
        const digit = rows[move[1]]?.[move[0]];
        if (digit !== undefined) (waiting[loss + Number(digit)] ??= []).push(move);
      }
    }
  }
  return 'none';
}

export default defineReference({
  parse: (lines) => rectangle(lines, /^\d+$/),
  part1: (rows) => leastHeatLoss(rows, 1, 3),
  part2: (rows) => leastHeatLoss(rows, 4, 10),
});
