/**
 * Day 11: Cosmic Expansion.
 *
 * A Manhattan distance is a distance across plus a distance down, so the two axes can be taken one at a time.
 * And rather than visit the pairs, ask of each column (or row) how many pairs step from it to the next: each
 * galaxy so far, paired with each galaxy still to come.
 *
 *     galaxies per column    2     0     1     3
 *     pairs stepping on     2×4   2×4   3×3    0
 *
 * A step from an empty line is `expansion` long, and any other is 1.
 */
import {
  add,
  asciiAlphabet,
  Byte,
  defineDay,
  multiply,
  readGrid,
  Sum,
  type Exact,
  type Input,
} from '@aoc/core';

/** How many galaxies there are: in all, in each column and in each row. */
export interface Image {
  readonly galaxies: number;
  readonly columns: Int32Array;
  readonly rows: Int32Array;
}

const TILES = asciiAlphabet('.#');

function readImage(input: Input): Image {
  const grid = readGrid(input, TILES);
  const image = { galaxies: 0, columns: new Int32Array(grid.width), rows: new Int32Array(grid.height) };
  grid.forEachIndexOf(Byte.Hash, (at) => {
    image.galaxies++;
    image.columns[grid.x(at)]++;
    image.rows[grid.y(at)]++;
  });
  return image;
}

/** The distances of all pairs along one axis, given the galaxies in each of its lines. */
export function distancesAlong(lines: Int32Array, galaxies: number, expansion: Exact): Exact {
  const [shortSteps, longSteps] = [new Sum(), new Sum()];
  let soFar = 0;
  for (const count of lines) {
    soFar += count;
    (count > 0 ? shortSteps : longSteps).addProduct(soFar, galaxies - soFar);
  }
  return add(shortSteps.total, multiply(longSteps.total, expansion));
}

function sumOfDistances({ galaxies, columns, rows }: Image, expansion: Exact): Exact {
  return add(distancesAlong(columns, galaxies, expansion), distancesAlong(rows, galaxies, expansion));
}

export default defineDay({
  day: 11,
  title: 'Cosmic Expansion',
  pure: true,
  params: {
    expansion: {
      default: 1_000_000n,
      min: 1n,
      example: 10n,
      about: 'width of an empty row or column in part 2',
    },
  },
  parse: readImage,
  part1: (image) => sumOfDistances(image, 2),
  part2: (image, { expansion }) => sumOfDistances(image, expansion),
});
