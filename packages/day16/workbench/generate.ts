import { defineGenerator, drawGrid, scaledSide, type Random } from '@aoc/core/generate';
import { Input } from '@aoc/core';
import { parseContraption } from '../src/contraption';
import { tilesLit } from '../src/index';

const DEVICES = '/\\|-';
const MOST_ATTEMPTS = 50;

/** One tile in ten is a device, and the first is a mirror. A small grid needs more for its beams to loop. */
function scatter(random: Random, side: number): string {
  const density = Math.min(0.4, Math.max(0.1, 3 / side));
  return drawGrid(side, side, (x, y) => {
    if (x === 0 && y === 0) return '\\';
    return random.chance(density) ? random.pick(DEVICES) : '.';
  });
}

/** In a real input the first beam does not slip out early: it lights much of the grid. */
function spreadsWidely(text: string): boolean {
  const grid = parseContraption(new Input(text));
  return tilesLit(grid, 0) > 0.4 * grid.width * grid.height;
}

export default defineGenerator({
  typical(random, scale) {
    const side = scaledSide(110, scale, 3);
    let text = scatter(random, side);
    for (let attempt = 1; attempt < MOST_ATTEMPTS && !spreadsWidely(text); attempt++)
      text = scatter(random, side);
    return text;
  },

  // Crowded grids have closed loops, splitters met end-on, and several hubs.
  tricky(random) {
    const devices = random.pick([DEVICES, DEVICES, '//\\\\//\\\\|-', '|-', '/\\', '/\\-']);
    const density = random.pick([0.15, 0.3, 0.6, 1]);
    const tile = (): string => (random.chance(density) ? random.pick(devices) : '.');
    return drawGrid(random.integer(1, 9), random.integer(1, 9), tile);
  },
});
