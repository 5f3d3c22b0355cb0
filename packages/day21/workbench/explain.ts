import type { Work } from '@aoc/core';
import { counted, defineExplainer, method, recordLines, text, type Block } from '@aoc/core/explain';
import { ROCK, type Garden } from '../src/garden';
import { endlessLayers } from '../src/general/endless-walk';
import day from '../src/index';
import { endingsByRings, isSquareWithLanes } from '../src/lanes';
import { layersWithin } from '../src/walk';
import { byDistance, byRow, endlessMap, gridMap } from './explain-plots';
import { TileCounts } from './explain-tiles';
import { isWalledIn, spellPlace, trapsWithin } from './traps';

function rule(steps: bigint, answer: string | null, where: string): Block {
  if (answer === '0') return text('S is walled in, so no step can be taken.');
  return text(
    `A walk can waste two steps by going back and forth, so a plot ${where} counts if its distance from S is ` +
      `${steps % 2n === 0n ? 'even' : 'odd'} and at most ${steps}.${steps % 2n === 0n ? ' That includes S.' : ''}`,
  );
}

function whyNotByTile({ grid, start }: Garden): string {
  const rock = grid.cells.findIndex(
    (cell, at) => cell === ROCK && (grid.x(at) === grid.x(start) || grid.y(at) === grid.y(start)),
  );
  if (rock >= 0)
    return `In real gardens the row and the column of S are clear, but here there is a rock at ${spellPlace(grid.pointAt(rock))}. Formulas that rely on those lanes may go wrong.`;
  return 'Real gardens are square, but this one is not. Formulas that rely on that may go wrong.';
}

/** The counts to which many programs fit a quadratic. */
function shorterWalks(garden: Garden, steps: bigint): Block[] {
  const side = BigInt(garden.grid.width);
  if (steps < 4n * side) return [];
  const rows = [0n, 1n, 2n, 3n]
    .map((tiles) => (steps % side) + tiles * side)
    .map((fewer) => [String(fewer), String(endingsByRings(garden, fewer))]);
  const title = `Shorter walks, to check a fitted quadratic: ${steps} is ${steps % side} + ${steps / side} × ${side}`;
  return [{ kind: 'table', title, columns: ['Steps', 'Plots'], rows }];
}

function tileByTile(garden: Garden, steps: bigint): Block[] {
  const side = BigInt(garden.grid.width);
  const tiles = new TileCounts(garden);
  const leftOver = `The tile with S, for ${counted(steps % side, 'step')} (${steps} mod ${side})`;
  return [
    method(
      true,
      `Call each copy of the grid a tile. The row and column of S are clear, so a tile that lies one farther out is reached ${side} steps later, at the same place. The tiles reached form a diamond, with only a few kinds of tile in it.`,
    ),
    ...(steps < side ? [endlessMap(garden, steps)] : gridMap(garden, steps % side, leftOver)),
    text(
      "A tile's ring is how many tiles it lies from that of S, across plus down. In a full tile, no plot is too far.",
    ),
    tiles.diamond(steps),
    tiles.miniature(steps),
    tiles.kinds(steps),
    ...shorterWalks(garden, steps),
  ];
}

function plotByPlot(garden: Garden, steps: bigint, answer: bigint, work: Work): Block[] {
  return [
    method(false, whyNotByTile(garden)),
    endlessMap(garden, steps),
    byDistance(endlessLayers(garden, work), steps, answer),
  ];
}

export default defineExplainer(day, {
  part1({ model, input, params: { steps1 }, answer }) {
    return [
      rule(steps1, answer, 'of the grid'),
      ...gridMap(model, steps1, `A walk of ${counted(steps1, 'step')}`),
      byDistance(layersWithin(model), steps1, BigInt(answer ?? 0)),
      byRow(model, steps1, answer !== '0', recordLines(input)),
    ];
  },
  part2: ({ model, params: { steps2 }, answer, work }) => [
    rule(steps2, answer, 'of the endless garden'),
    ...(isSquareWithLanes(model)
      ? tileByTile(model, steps2)
      : plotByPlot(model, steps2, BigInt(answer ?? 0), work)),
  ],
  remark({ model }, part) {
    const { grid } = model;
    const walledIn = trapsWithin(model, Infinity).find(isWalledIn);
    if (walledIn) return `rocks wall in the plot at ${spellPlace(walledIn.at)}`;
    const needsOnlyParity = part === 2 && grid.width % 2 === 1 && !grid.cells.includes(ROCK);
    return needsOnlyParity
      ? 'the garden has no rocks, and tiles side by side have opposite parity'
      : undefined;
  },
});
