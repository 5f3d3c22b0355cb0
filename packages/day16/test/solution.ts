import type { Solution } from '@aoc/testkit';

/** Right, down, left, up. */
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

function turns(tile: string, heading: number): number[] {
  if (tile === '/') return [3 - heading];
  if (tile === '\\') return [heading ^ 1];
  if (tile === '|' && heading % 2 === 0) return [1, 3];
  if (tile === '-' && heading % 2 === 1) return [0, 2];
  return [heading];
}

export const solution: Solution = (text, part, fault) => {
  const rows = text.trim().split('\n');
  const size = rows.length;
  const energised = (...entry: number[]): number => {
    const seen = new Uint8Array(size * size);
    const beams = [entry];
    let count = 0;
    for (const beam of beams) {
      const [x, y, heading] = beam;
      if (x < 0 || y < 0 || x >= size || y >= size) continue;
      const before = seen[y * size + x];
      if (fault === 'stops at a lit tile' ? before : before & (1 << heading)) continue;
      if (!before) count++;
      seen[y * size + x] |= 1 << heading;
      const tile = fault === 'ignores the first tile' && beam === entry ? '.' : rows[y][x];
      for (const turn of turns(tile, heading)) beams.push([x + DX[turn], y + DY[turn], turn]);
    }
    return count;
  };
  if (part === 1) return energised(0, 0, 0);
  const last = size - 1;
  return Math.max(
    ...rows.flatMap((_, at) => [
      energised(0, at, 0),
      energised(at, 0, 1),
      energised(last, at, 2),
      energised(at, last, 3),
    ]),
  );
};
