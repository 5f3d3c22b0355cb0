import type { Solution } from '@aoc/testkit';

/** Right, down, left, up. */
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

export const solution: Solution = (text, part, fault) => {
  const rows = text.trim().split('\n');
  const size = rows.length;
  const [least, most] = part === 1 ? [1, 3] : [4, 10];
  const seen = new Uint8Array(size * size * 4 * (most + 1));
  const buckets = [[[0, 0, 0, 0]]];
  if (fault !== 'starts only to the right') buckets[0].push([0, 0, 1, 0]);
  for (let loss = 0; loss < buckets.length; loss++) {
    for (const [x, y, heading, run] of buckets[loss] ?? []) {
      const mayStop = run >= least || fault === 'stops after a short run';
      if (x === size - 1 && y === size - 1 && mayStop) return loss;
      for (const turn of [heading, (heading + 1) % 4, (heading + 3) % 4]) {
        if (turn === heading ? run === most : run < least) continue;
        const [toX, toY, toRun] = [x + DX[turn], y + DY[turn], turn === heading ? run + 1 : 1];
        const state = ((toY * size + toX) * 4 + turn) * (most + 1) + toRun;
        if (toX < 0 || toY < 0 || toX >= size || toY >= size || seen[state]) continue;
        seen[state] = 1;
        (buckets[loss + Number(rows[toY][toX])] ??= []).push([toX, toY, turn, toRun]);
      }
    }
  }
  return -1;
};
