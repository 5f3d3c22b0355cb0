import { Grid, manhattan, point, type Point } from '@aoc/core';
import { counted } from '@aoc/core/explain';
import { clearCells, defineShrinker, gridSize, type Experiment, type Lines } from '@aoc/core/shrink';
import type { Garden } from '../src/garden';
import day from '../src/index';
import { isWalledIn, spellPlace, trapsWithin, type Trap } from './traps';
import { isTypical, MIDDLE, redrawn } from './typical';

const MOST_LISTED_ROCKS = 8;
/** Rocks this near to a pocket are cleared to open it. */
const POCKET_RADIUS = 6;

/** The plots inside the diamond that can be reached, but not within its 65 steps. */
function pocketsInDiamond(garden: Garden): Trap[] {
  return trapsWithin(garden, MIDDLE).filter((trap) => !isWalledIn(trap));
}

/** Likewise outside it, for a walk that enters by a corner with the 64 steps that part 2 leaves it. */
function pocketsInCorners({ grid }: Garden): Trap[] {
  const [right, bottom] = [grid.width - 1, grid.height - 1];
  return [point(0, 0), point(right, 0), point(0, bottom), point(right, bottom)]
    .flatMap(({ x, y }) => trapsWithin({ grid, start: grid.index(x, y) }, MIDDLE - 1))
    .filter((trap) => !isWalledIn(trap));
}

const walledInPlots = (garden: Garden): Trap[] => trapsWithin(garden, Infinity);

/** Of several plots in a pocket, the one that is deepest in it. */
function spellDetour(pockets: readonly Trap[], from: string): string {
  const { at, straight, distance } = pockets.reduce((a, b) =>
    b.distance - b.straight > a.distance - a.straight ? b : a,
  );
  return `the plot at ${spellPlace(at)} is ${distance} steps from ${from}, where without rocks it would be ${straight}`;
}

function summary(rows: Lines, garden: Garden): string {
  const rocks = Grid.of(rows, '.#S').findAll('#');
  const [walledIn, inDiamond] = [walledInPlots(garden), pocketsInDiamond(garden)];
  const notes = [
    ...(walledIn.length > 0 ? [`rocks wall in the plot at ${spellPlace(walledIn[0].at)}`] : []),
    ...(inDiamond.length > 0 ? [spellDetour(inDiamond, 'S')] : []),
  ];
  const places =
    rocks.length > 0 && rocks.length <= MOST_LISTED_ROCKS ? ` (${rocks.map(spellPlace).join('; ')})` : '';
  const contents = rocks.length === 0 ? 'no rocks' : counted(rocks.length, 'rock') + places;
  return `A ${gridSize(rows)} garden with ${contents}${notes.length > 0 ? `, in which ${notes.join(', and ')}` : ''}.`;
}

function* changesTo(rows: Lines, garden: Garden): Iterable<Experiment> {
  const isNear = (traps: readonly Trap[], radius: number, at: Point): boolean =>
    traps.some((trap) => manhattan(trap.at, at) <= radius);
  const walledIn = walledInPlots(garden);
  if (walledIn.length > 0) {
    yield {
      failing: rows,
      passing: redrawn(rows, (tile, at) => (isNear(walledIn, 0, at) ? '#' : tile)),
      cause: `The program is right once the walled-in plots, such as the one at ${spellPlace(walledIn[0].at)}, are made rocks. It seems to count plots that no walk can reach.`,
    };
  }
  for (const [pockets, from] of [
    [pocketsInDiamond(garden), 'S'],
    [pocketsInCorners(garden), 'the nearest corner'],
  ] as const) {
    if (pockets.length === 0) continue;
    yield {
      failing: rows,
      passing: redrawn(rows, (tile, at) => (tile === '#' && isNear(pockets, POCKET_RADIUS, at) ? '.' : tile)),
      cause: `The program is right once a pocket is opened: ${spellDetour(pockets, from)}. It seems to take for granted that no detour carries a plot across the edge of the clear diamond, but in some real gardens one does.`,
    };
  }
}

// Correct programs rely on the size and on the place of S, so only rocks can go.
export default defineShrinker(day, {
  isTypical,
  moves: [clearCells('.', 'S')],
  hint: 'Look at the row and the column of S in your input. Then count the plots for walks that end just at the edge of one, two and three copies of the grid, and see how those counts grow.',
  summary,
  experiments: (failing, _passing, garden) => (isTypical(failing, garden) ? changesTo(failing, garden) : []),
});
