import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { bodyOf, type Hailstone } from '../src/hail';
import { lineOf } from './hail-text';
import { companions, FEWEST_STONES, suitsCommonMethods } from './methods';

/** The hailstone with this velocity that the rock hits at this time. */
function hitBy(rock: Hailstone, time: number, velocity: number[]): Record<keyof Hailstone, number[]> {
  return {
    position: velocity.map((speed, axis) => rock.position[axis] + time * (rock.velocity[axis] - speed)),
    velocity,
  };
}

/** As in real inputs, starts gather round the test area, so hailstones that are hit early are the fast ones. */
function typicalStone(random: Random, rock: Hailstone, time: number): Hailstone {
  const velocity = times(3, (axis) => {
    const start = random.integer(25e12, 275e12) + random.integer(25e12, 275e12);
    const speed = Math.round(rock.velocity[axis] + (rock.position[axis] - start) / time);
    return Math.max(-999, Math.min(999, speed)) || 1;
  });
  return hitBy(rock, time, velocity);
}

export default defineGenerator({
  typical(random, scale) {
    const position = times(3, () => random.integer(130e12, 470e12));
    const velocity = position.map(
      (start) => Math.round((300e12 - start) / 7e11) + random.integer(-30, 30) || 1,
    );
    const rock = bodyOf({ position, velocity });
    for (;;) {
      const hitTimes = random.distinct(scaledCount(300, scale, FEWEST_STONES), () =>
        random.integer(4e10, 1e12),
      );
      const stones = hitTimes.map((time) => bodyOf(typicalStone(random, { position, velocity }, time)));
      // Among few hailstones, velocities are not shared by chance as they are in a real input.
      if (!suitsCommonMethods(rock, stones)) stones.splice(3, 2, ...companions(rock, stones));
      if (suitsCommonMethods(rock, stones)) return joinLines(stones.map(lineOf));
    }
  },

  // Small numbers make for parallel, collinear and standing paths, collisions, and hits at half times.
  tricky(random) {
    const reach = random.integer(1, 3);
    const axes = random.pick([1, 2, 3, 3, 3, 3, 3, 3]);
    const small = (): number[] => times(3, (axis) => (axis < axes ? random.integer(-reach, reach) : 0));
    const centre = random.pick([0, 0, 2e14, 4e14]);
    const rock = { position: small().map((value) => value + centre), velocity: small() };
    const earliest = random.chance(0.1) ? -1 : 0;
    const stones = times(random.integer(1, 9), () => {
      const time = random.integer(earliest, 5);
      if (random.chance(0.8)) return hitBy(rock, time, small());
      return hitBy(
        rock,
        time + 0.5,
        small().map((value, axis) => rock.velocity[axis] + 2 * value),
      );
    });
    if (random.chance(0.15)) {
      const [stone, field] = [random.pick(stones), random.integer(0, 5)];
      (field < 3 ? stone.position : stone.velocity)[field % 3]++;
    }
    if (random.chance(0.15)) stones.unshift(random.pick(stones));
    return joinLines(stones.map(lineOf));
  },
});
