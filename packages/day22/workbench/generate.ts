import { maxOf, times } from '@aoc/core';
import { defineGenerator, joinLines, scaledCount, type Random } from '@aoc/core/generate';

/** The lower and the upper end, each as x, y and z. */
type Brick = [number[], number[]];

const Z = 2;
const AXES = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, Z];
const LENGTHS = [1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4];

/** Hangs bricks in free space over a square floor, about `perLevel` of them at each height. */
function hang(random: Random, count: number, side: number, perLevel: number): Brick[] {
  const tops = new Array<number>(side * side).fill(0);
  return times(count, (index): Brick => {
    const axis = random.pick(AXES);
    const extra = Math.min(side, random.chance(0.01) ? 5 : random.pick(LENGTHS)) - 1;
    const [dx, dy, dz] = times(3, (each) => (each === axis ? extra : 0));
    const x = random.integer(0, side - 1 - dx);
    const y = random.integer(0, side - 1 - dy);
    const cells = times(dx + dy + 1, (step) => y * side + x + step * (dy > 0 ? side : 1));
    const z =
      1 +
      Math.max(
        Math.floor(index / perLevel),
        maxOf(cells, (cell) => tops[cell]),
      );
    for (const cell of cells) tops[cell] = z + dz;
    return [
      [x, y, z],
      [x + dx, y + dy, z + dz],
    ];
  });
}

function write(random: Random, bricks: Brick[]): string {
  return joinLines(random.shuffled(bricks).map((ends) => ends.join('~')));
}

export default defineGenerator({
  // A few bricks get a smaller floor, or they would hardly touch.
  typical(random, scale) {
    const count = scaledCount(1300, scale, 3);
    const side = Math.max(3, Math.min(10, Math.floor(Math.sqrt(1.5 * count))));
    return write(random, hang(random, count, side, 4));
  },

  // Stretching an axis makes bricks huge and far apart, and leaves them straight and clear of each other.
  tricky(random) {
    const count = random.integer(1, random.chance(0.3) ? 30 : 12);
    const bricks = hang(random, count, random.integer(1, 5), random.pick([0.5, 2, 30]));
    const stretch = times(3, (axis) => (random.chance(0.3) ? (axis === Z ? 1e13 : 1e15) : 1));
    const shift = times(3, (axis) => (axis !== Z && random.chance(0.15) ? random.pick([-2, 4e15]) : 0));
    const moved = (end: number[]): number[] => end.map((value, axis) => value * stretch[axis] + shift[axis]);
    const eitherWay = ([a, b]: Brick): Brick =>
      random.chance(0.3) ? [moved(b), moved(a)] : [moved(a), moved(b)];
    return write(random, bricks.map(eitherWay));
  },
});
