/**
 * Part 2 for a garden with lanes: no rock in the row or the column of S.
 *
 * The lanes' copies cut the plane into equal blocks, and no way to a plot on a lane is shorter than the lanes
 * themselves. So the best way into a block is through its corner nearest to S, and all the blocks of a quadrant
 * are alike but for the steps to that corner. In a square garden, the k + 1 blocks of ring k are k sides away:
 *
 *     S───┬───┬───┬──
 *     │ 0 │ 1 │ 2 │       A block owns the lanes on its two far sides.
 *     ├───┼───┼───┘       That leaves S, and the four lanes that lead away from it.
 *     │ 1 │ 2 │
 *     ├───┼───┘
 *     │ 2 │
 */
import { layersOfFirstRing } from './block';
import { ROCK, type Garden } from './garden';

export function hasLanes({ grid, start }: Garden): boolean {
  const { x, y } = grid.pointAt(start);
  for (let along = 0; along < grid.width; along++) if (grid.at(along, y) === ROCK) return false;
  for (let along = 0; along < grid.height; along++) if (grid.at(x, along) === ROCK) return false;
  return true;
}

export const isSquareWithLanes = (garden: Garden): boolean =>
  garden.grid.width === garden.grid.height && hasLanes(garden);

/** Gives a function that tells at once on how many plots of these layers a walk of any length can end. */
function tabulateEndings(layers: Int32Array): (steps: bigint) => bigint {
  const endings = layers.slice();
  for (let steps = 2; steps < endings.length; steps++) endings[steps] += endings[steps - 2];
  const farthest = BigInt(endings.length - 1);
  // Once every plot is within reach, only the parity matters.
  return (steps) =>
    BigInt(endings[Number(steps <= farthest ? steps : farthest - ((steps - farthest) % 2n))] ?? 0);
}

/** The inner rings are full, with every plot within reach. Only the few on the edge are counted one by one. */
export function endingsByRings(garden: Garden, steps: bigint): bigint {
  const side = BigInt(garden.grid.width);
  const layers = layersOfFirstRing(garden);
  const endings = tabulateEndings(layers);
  const spare = steps - BigInt(layers.length);
  const fullRings = spare < 0n ? 0n : spare / side + 1n;
  // The even rings have 1 + 3 + 5 + … blocks in each quadrant, and the odd ones 2 + 4 + 6 + …
  const [even, odd] = [(fullRings + 1n) / 2n, fullRings / 2n];
  let total = even * even * endings(steps) + odd * (odd + 1n) * endings(steps - side);
  for (let ring = fullRings; ring * side <= steps; ring++)
    total += (ring + 1n) * endings(steps - ring * side);
  // Every other plot counts on the four lanes that leave S, and so does S if the steps are even.
  return total + 4n * ((steps + 1n) / 2n) + (steps % 2n === 0n ? 1n : 0n);
}
