import { Input } from '@aoc/core';
import { defineGenerator, drawGrid, scaledSide, times, type Random } from '@aoc/core/generate';
import { readPlatform } from '../src/platform';
import { LONGEST_PERIOD, shortPeriod } from './typical';

/** A real platform is 16% fixed and 20% round rocks. */
const REAL_MIX = '####OOOOO................';

/**
 * Parts of a platform cycle on their own, so the period of a large random one is a huge common multiple.
 * Past this side, walls divide it into chambers whose periods all divide LONGEST_PERIOD.
 */
const LARGEST_CHAMBER = 150;

function chamber(random: Random, side: number, suits: (period: number) => boolean): string {
  for (;;) {
    const text = drawGrid(side, side, () => random.pick(REAL_MIX));
    const period = shortPeriod(readPlatform(new Input(text)));
    if (period !== undefined && suits(period)) return text;
  }
}

export default defineGenerator({
  typical(random, scale) {
    const side = scaledSide(100, scale, 10);
    // With a period of 1 or 2, a wrong remainder would too often give the right answer.
    if (side <= LARGEST_CHAMBER) return chamber(random, side, (period) => period >= (side < 50 ? 3 : 7));

    const across = Math.ceil(side / LARGEST_CHAMBER);
    const pitch = Math.round((side + 1) / across);
    const chambers = times(across * across, () =>
      chamber(random, pitch - 1, (period) => period >= 3 && LONGEST_PERIOD % period === 0),
    );
    return drawGrid(across * pitch - 1, across * pitch - 1, (x, y) => {
      const column = x % pitch;
      const row = y % pitch;
      if (column === pitch - 1 || row === pitch - 1) return '#';
      return chambers[Math.floor(y / pitch) * across + Math.floor(x / pitch)][row * pitch + column];
    });
  },

  // Any rectangle, down to one cell; some are full, and some have no round or no fixed rocks.
  tricky(random) {
    const mix = random.chance(0.6) ? REAL_MIX : random.pick(['O.', '#.', '#O', 'O', '#O.', '#OOOO..']);
    const side = (): number => (random.chance(0.25) ? random.integer(1, 3) : random.integer(4, 14));
    return drawGrid(side(), side(), () => random.pick(mix));
  },
});
