/**
 * Extrapolation without lanes: guess the whole distance field from a survey, then prove the guess.
 *
 * The true distances are the only solution of the shortest-path equations
 *
 *     d(S) = 0        d(plot) = 1 + the least d of its neighbours        (∞ allowed)
 *
 * Once a tile and its four neighbours are all past a ray's depth, a move along that ray adds the same steps
 * to both sides of each of its equations. So if they hold up to each ray's margin, they hold everywhere.
 */
import { neighbours, type Work } from '@aoc/core';
import { ROCK, type Garden } from '../garden';
import type { Family } from './family';
import { everyTile, familiesOfFan, fanOf, fitsWithin, HOME, originalOf, type Fan } from './fan';
import { fastestRays, loopsTowards, rimPlots } from './rays';
import { Survey, UNREACHED, type Tile } from './survey';

/** A survey holds four bytes for each cell. A garden that needs a larger one is walked. */
const MOST_SURVEYED_CELLS = 2 ** 26;

/** Every plot that can be reached, if a survey of at most `mostCells` leads to a proof. */
export function familiesByProof(garden: Garden, mostCells: number, work: Work): Family[] | undefined {
  for (let radius = 3; ; radius *= 2) {
    const cells = (2 * radius + 1) ** 2 * garden.grid.width * garden.grid.height;
    // Most of the work is kept for the walk that follows if no proof is found.
    if (cells > Math.min(mostCells, MOST_SURVEYED_CELLS, work.remaining / 4)) return undefined;
    work.spend(cells);
    const survey = new Survey(garden, radius);
    const rim = rimPlots(survey);
    if (rim.length === 0) return undefined; // S is fenced in, so a walk soon ends
    const fan = provenFan(survey, rim, work);
    if (fan) return familiesOfFan(fan, survey);
  }
}

function provenFan(survey: Survey, rim: readonly number[], work: Work): Fan | undefined {
  const rays = fastestRays(loopsTowards(rim, survey, work));
  if (rays.length === 0) return undefined;
  for (let distance = 1; ; distance *= 2) {
    const fan = fanOf(rays, distance);
    if (!fitsWithin(fan, survey.radius)) return undefined;
    if (solvesEquations(fan, survey, work)) return fan;
  }
}

export function solvesEquations(fan: Fan, survey: Survey, work: Work): boolean {
  const { width, height } = survey.garden.grid;
  const holds = (tile: Tile): boolean => {
    work.spend(width * height);
    return solvesTile(fan, survey, tile);
  };
  return (
    holds(HOME) &&
    fan.every((cone) => everyTile(cone, cone.u.depth + cone.u.margin, cone.v.depth + cone.v.margin, holds))
  );
}

/** The distance that the fan gives to each cell of a tile. */
function guessedDistances(fan: Fan, survey: Survey, tile: Tile): (x: number, y: number) => number {
  const original = originalOf(fan, tile);
  const corner = survey.corner(original);
  return (x, y) => {
    const distance = survey.distances[corner + y * survey.stride + x];
    return distance < UNREACHED ? distance + original.steps : Infinity;
  };
}

function solvesTile(fan: Fan, survey: Survey, tile: Tile): boolean {
  const { grid, start } = survey.garden;
  const { width, height } = grid;
  const here = guessedDistances(fan, survey, tile);
  const [north, east, south, west] = neighbours(tile).map((next) => guessedDistances(fan, survey, next));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (grid.at(x, y) === ROCK) continue;
      const nearest = Math.min(
        x > 0 ? here(x - 1, y) : west(width - 1, y),
        x < width - 1 ? here(x + 1, y) : east(0, y),
        y > 0 ? here(x, y - 1) : north(x, height - 1),
        y < height - 1 ? here(x, y + 1) : south(x, 0),
      );
      const isStart = tile === HOME && grid.index(x, y) === start;
      if (here(x, y) !== (isStart ? 0 : nearest + 1)) return false;
    }
  }
  return true;
}
