import { defineGenerator, drawGrid, scaledSide, type Random } from '@aoc/core/generate';
import { drawLattice } from './lattice';

const SLOPES = '^>v<';

/** The rooms a side from which the lattice is 3, 4, 5 and 6 junctions wide. */
const LATTICE_GROWS_AT = [7, 18, 35, 60];

/** Open areas, dead ends and slopes anywhere, the openings included. */
function scatter(random: Random): string {
  const width = random.integer(random.chance(0.1) ? 1 : 4, 7);
  const height = random.integer(random.chance(0.1) ? 1 : 5, 7);
  const forest = width * height > 36 ? 0.2 : random.pick([0, 0.1, 0.2]);
  const slopes = random.pick([0, 0.1, 0.2, 0.4]);
  const openings = [random.integer(0, width - 1), random.integer(0, width - 1)];
  return drawGrid(width, height, (x, y) => {
    const isEdge = y === 0 || y === height - 1;
    if (isEdge ? x !== openings[y === 0 ? 0 : 1] : random.chance(forest)) return '#';
    return random.chance(isEdge ? slopes / 2 : slopes) ? random.pick(SLOPES) : '.';
  });
}

/** A small lattice with slopes removed or turned, corridors blocked and walls knocked through. */
function ruin(random: Random): string {
  const lattice = drawLattice(random, random.integer(7, 8), random.integer(2, 3));
  const rows = lattice.trimEnd().split('\n');
  const flattened = random.pick([0.3, 0.7, 1]);
  return drawGrid(rows.length, rows.length, (x, y) => {
    const tile = rows[y][x];
    if (y === 0 || y === rows.length - 1) return tile;
    if (random.chance(0.03)) return random.pick(tile === '#' ? '.' : `#${SLOPES}`);
    return SLOPES.includes(tile) && random.chance(flattened) ? '.' : tile;
  });
}

export default defineGenerator({
  // Past the real size only the corridors grow: a 7 x 7 lattice is too much for a program that tries every walk.
  typical(random, scale) {
    const rooms = scaledSide(70, scale, LATTICE_GROWS_AT[0]);
    return drawLattice(random, rooms, 2 + LATTICE_GROWS_AT.filter((least) => rooms >= least).length);
  },

  tricky: (random) => (random.chance(0.6) ? scatter(random) : ruin(random)),
});
