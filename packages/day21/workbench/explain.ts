import { Work } from '@aoc/core';
import { counted, defineExplainer, method, text, type Block } from '@aoc/core/explain';
import { byDistance, endlessMap, gridMap } from './explain-plots';
import { canCountByTile, TileCounts } from './explain-tiles';
import { countEndings, type Family } from './family';
import { PLOT, ROCK, type Garden } from './garden';
import day from './index';
import { chooseMethod, TASK } from './method';
import { Survey, UNREACHED } from './survey';
import { walkEndlessly, walkWithinGrid } from './walk';

/** Sums over families that the solver has counted already need no limit of their own. */
const endingsOf = (families: readonly Family[], steps: bigint): bigint =>
  countEndings(families, steps, new Work(10n ** 15n, TASK));

function rule(steps: bigint, answer: string | null, where: string): Block {
  if (answer === '0') return text('S is walled in, so no step can be taken.');
  return text(
    `Spare steps go to and fro in pairs, so a plot ${where} counts if its distance from S is ` +
      `${steps % 2n === 0n ? 'even' : 'odd'} and at most ${steps}.${steps % 2n === 0n ? ' That includes S.' : ''}`,
  );
}

function whyNoLanes({ grid, start }: Garden): string {
  const rock = grid.cells.findIndex(
    (cell, at) => cell === ROCK && (grid.x(at) === grid.x(start) || grid.y(at) === grid.y(start)),
  );
  if (rock < 0) return 'The garden is too large to map by its lanes.';
  return `The rock at line ${grid.y(rock) + 1}, column ${grid.x(rock) + 1} blocks a lane through S.`;
}

function familyTable(families: readonly Family[], steps: bigint): Block[] {
  const rows = families.flatMap((family) => {
    const { counts, periods } = family;
    const plots = counts.reduce((sum, count) => sum + count, 0);
    if (plots === 0) return [];
    const distances = `${counts.findIndex(Boolean)} to ${counts.findLastIndex(Boolean)}`;
    const copies = periods.map((period, index) => ` + ${period}${'ab'[index]}`).join('');
    return [
      [copies ? `d${copies}` : 'no copies', distances, String(plots), String(endingsOf([family], steps))],
    ];
  });
  return [
    text('The plots fall into families: some plots at distances d, and their copies for all a, b ≥ 0.'),
    { kind: 'table', columns: ['Copies at', 'd', 'Plots', 'Counted, with copies'], rows, total: 'sum' },
  ];
}

/** The counts to which many programs fit a quadratic. */
function shorterWalks({ grid }: Garden, families: readonly Family[], steps: bigint): Block[] {
  const side = BigInt(grid.width);
  if (grid.width !== grid.height || steps < 4n * side) return [];
  const rows = [0n, 1n, 2n, 3n]
    .map((tiles) => (steps % side) + tiles * side)
    .map((fewer) => [String(fewer), String(endingsOf(families, fewer))]);
  const title = `To check a fit: ${steps} is ${steps % side} + ${steps / side} × ${side}`;
  return [{ kind: 'table', title, columns: ['Steps', 'Plots'], rows }];
}

function endlessCount(garden: Garden, steps: bigint, work: Work): Block[] {
  const chosen = chooseMethod(garden, steps, work);
  const map = endlessMap(garden, steps);
  if (chosen.name === 'walk') {
    const { table, ranOut } = byDistance(steps, (onLayer) => walkEndlessly(garden, steps, work, onLayer));
    const why = ranOut ? 'Rocks fence S in' : 'No search small enough to pay proved that distances repeat';
    return [method(false, `${whyNoLanes(garden)} ${why}, so the plots were walked.`), ...map, table];
  }
  const why =
    chosen.name === 'lanes'
      ? 'The row and column of S are clear, so one block between these lanes gives every distance.'
      : `${whyNoLanes(garden)} But distances repeat far out, as the shortest-path equations proved.`;
  const tiles = chosen.name === 'lanes' && canCountByTile(garden) ? new TileCounts(garden) : undefined;
  return [
    method(true, why),
    ...map,
    ...(tiles ? [tiles.miniature(steps), tiles.kinds(steps)] : familyTable(chosen.families, steps)),
    ...shorterWalks(garden, chosen.families, steps),
  ];
}

export default defineExplainer(day, {
  part1: ({ model, params: { steps1 }, answer }) => [
    rule(steps1, answer, 'of the grid'),
    gridMap(model, steps1),
    byDistance(steps1, (onLayer) => walkWithinGrid(model, steps1, onLayer)).table,
  ],
  part2: ({ model, params: { steps2, work }, answer }) => [
    rule(steps2, answer, 'of the endless garden'),
    ...endlessCount(model, steps2, new Work(work, TASK)),
  ],
  remark({ model }, part) {
    const { grid } = model;
    // A survey of one tile has the grid's own indexes.
    const { distances } = new Survey(model, 0);
    const cutOff = grid.cells.findIndex((cell, at) => cell === PLOT && distances[at] === UNREACHED);
    if (cutOff >= 0)
      return `rocks wall in the plot at line ${grid.y(cutOff) + 1}, column ${grid.x(cutOff) + 1}`;
    const rocks = grid.cells.filter((cell) => cell === ROCK).length;
    const parity = part === 2 && grid.width % 2 === 1 ? ', and tiles side by side have opposite parity' : '';
    return `the garden has ${rocks === 0 ? 'no rocks' : counted(rocks, 'rock')}${parity}`;
  },
});
