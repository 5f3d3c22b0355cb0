import { Input, point, type Point } from '@aoc/core';
import { defineGenerator, drawGrid, joinLines, scaledSide, type Random } from '@aoc/core/generate';
import { readGarden, type Garden } from '../src/garden';
import { Survey, UNREACHED } from '../src/general/survey';
import { apart, isTypical, MIDDLE, REAL_SIDE, redrawn } from './typical';

/** The least that has room for a walled-in plot. */
const SMALLEST_SIDE = 13;

const gardenIn = (text: string): Garden => readGarden(new Input(text));

function scatterRocks(random: Random, side: number): string {
  const middle = side >> 1;
  const clearance = Math.min(3, middle >> 4);
  const density = random.integer(14, 18) / 100;
  // Real inputs have a few plots that four rocks wall in. This one is away from the lanes and the diamond.
  const farthest = Math.floor(middle * 0.39);
  const inCorner = (): number => random.integer(Math.min(3, farthest), farthest);
  const [pocketX, pocketY] = [inCorner(), inCorner()];
  return drawGrid(side, side, (x, y) => {
    const [dx, dy] = [apart(x, middle), apart(y, middle)];
    if (dx + dy === 0) return 'S';
    const onLane = dx === 0 || dy === 0 || dx === middle || dy === middle;
    const fromDiamond = apart(dx + dy, middle);
    if (onLane || fromDiamond <= clearance) return '.';
    const fromPocket = apart(x, pocketX) + apart(y, pocketY);
    if (fromPocket <= 1) return fromPocket === 0 ? '.' : '#';
    return random.chance(fromDiamond <= 2 * clearance + 1 ? density / 3 : density) ? '#' : '.';
  });
}

/** Whether no detour carries a plot out of a diamond of 65 + 131k steps. */
function fillsDiamonds(garden: Garden): boolean {
  const { distances, stride } = new Survey(garden, 1);
  const centre = REAL_SIDE + MIDDLE + 1;
  const diamond = (steps: number): number => ((steps + MIDDLE) / REAL_SIDE) | 0;
  return distances.every((distance, index) => {
    const manhattan = apart(index % stride, centre) + apart((index / stride) | 0, centre);
    return distance >= UNREACHED || diamond(distance) === diamond(manhattan);
  });
}

function typical(random: Random, scale: number): string {
  const side = scaledSide(REAL_SIDE, scale, SMALLEST_SIDE) | 1;
  for (;;) {
    const text = scatterRocks(random, side);
    // Other people's formulas are for the real side only, as 26501365 is 65 + 202300 × 131.
    if (side !== REAL_SIDE || fillsDiamonds(gardenIn(text))) return text;
  }
}

/** Any rectangle and any start. Dense rocks make winding pockets, corridors and a walled-in S. */
function tricky(random: Random): string {
  const longest = random.pick([3, 5, 8, 12]);
  const [width, height] = [random.integer(1, longest), random.integer(1, longest)];
  const [startX, startY] = [random.integer(0, width - 1), random.integer(0, height - 1)];
  const density = random.pick([0.1, 0.2, 0.3, 0.4, 0.55]);
  const clear = random.pick(['lanes', 'lanes', 'row', 'border', 'nothing', 'nothing', 'nothing']);
  return drawGrid(width, height, (x, y) => {
    if (x === startX && y === startY) return 'S';
    if (clear === 'lanes' && (x === startX || y === startY)) return '.';
    if ((clear === 'row' && y === startY) || (clear === 'border' && x * y === 0)) return '.';
    return random.chance(density) ? '#' : '.';
  });
}

/**
 * A pocket whose mouth faces away from where a walk comes in, at the top left. Its plot P is 60 steps from there
 * without rocks, so that all the rocks stay short of the clear diamond, but 66 steps with them.
 */
const POCKET = ['..###', '.#P..', '..#..', '.....'];
const POCKET_PLOT = point(2, 1);
const POCKET_DISTANCE = 60;

/** A typical garden with such a pocket, for a walk that comes from `origin` and heads `away` on both axes. */
function withPocket(random: Random, origin: Point, away: Point): string {
  for (;;) {
    const across = random.integer(10, POCKET_DISTANCE - 10);
    const [left, top] = [across - POCKET_PLOT.x, POCKET_DISTANCE - across - POCKET_PLOT.y];
    const rows = redrawn(typical(random, 1).trimEnd().split('\n'), (tile, { x, y }) => {
      const drawn = POCKET[(y - origin.y) * away.y - top]?.[(x - origin.x) * away.x - left];
      return drawn === 'P' ? '.' : (drawn ?? tile);
    });
    const text = joinLines(rows);
    if (isTypical(rows, gardenIn(text))) return text;
  }
}

const anyDiagonal = (random: Random): Point => point(random.pick([1, -1]), random.pick([1, -1]));

function pocketInDiamond(random: Random): string {
  return withPocket(random, point(MIDDLE, MIDDLE), anyDiagonal(random));
}

function pocketInCorner(random: Random): string {
  const away = anyDiagonal(random);
  return withPocket(random, point(MIDDLE * (1 - away.x), MIDDLE * (1 - away.y)), away);
}

export default defineGenerator({ typical, tricky, rare: [pocketInDiamond, pocketInCorner] });
