import { defineReference, rectangle } from '@aoc/testkit/reference';

type Beam = [x: number, y: number, dx: number, dy: number];

/** The headings in which a beam leaves a tile. */
function leaving(tile: string, dx: number, dy: number): number[][] {
  if (tile === '/') return [[-dy, -dx]];
  if (tile === '\\') return [[dy, dx]];
  if (tile === '|' && dx !== 0) return [-1, 1].map((way) => [0, way]);
  if (tile === '-' && dy !== 0) return [-1, 1].map((way) => [way, 0]);
  return [[dx, dy]];
}

function litTiles(rows: string[], entering: Beam): number {
  const beams = [entering];
  const seen = new Set<string>();
  const lit = new Set<string>();
  for (const [x, y, dx, dy] of beams) {
    const tile = rows[y]?.[x];
    const beam = `${x},${y},${dx},${dy}`;
    if (tile === undefined || seen.has(beam)) continue;
    seen.add(beam);
    lit.add(`${x},${y}`);
    for (const [outX, outY] of leaving(tile, dx, dy)) beams.push([x + outX, y + outY, outX, outY]);
  }
  return lit.size;
}

function edgeBeams(rows: string[]): Beam[] {
  const beams: Beam[] = [];
  for (let y = 0; y < rows.length; y++) beams.push([0, y, 1, 0], [rows[0].length - 1, y, -1, 0]);
  for (let x = 0; x < rows[0].length; x++) beams.push([x, 0, 0, 1], [x, rows.length - 1, 0, -1]);
  return beams;
}

export default defineReference({
  parse: (lines) => rectangle(lines, /^[./\\|-]+$/),
  part1: (rows) => litTiles(rows, [0, 0, 1, 0]),
  part2: (rows) => edgeBeams(rows).reduce((most, beam) => Math.max(most, litTiles(rows, beam)), 0),
});
