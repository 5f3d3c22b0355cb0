import { Input } from '@aoc/core';
import { defineGenerator, drawGrid, type Random } from '@aoc/core/generate';
import { parseGarden } from './garden';
import { Survey, UNREACHED } from './survey';

const SIDE = 131;
const MIDDLE = 65;

const apart = (a: number, b: number): number => (a < b ? b - a : a - b);

function scatterRocks(random: Random): string {
  const density = random.integer(14, 18) / 100;
  // Real inputs have a few plots that four rocks wall in. This one is away from the lanes and the diamond.
  const [pocketX, pocketY] = [random.integer(3, 25), random.integer(3, 25)];
  return drawGrid(SIDE, SIDE, (x, y) => {
    const [dx, dy] = [apart(x, MIDDLE), apart(y, MIDDLE)];
    if (dx + dy === 0) return 'S';
    const onLane = dx === 0 || dy === 0 || dx === MIDDLE || dy === MIDDLE;
    const fromDiamond = apart(dx + dy, MIDDLE);
    if (onLane || fromDiamond <= 3) return '.';
    const fromPocket = apart(x, pocketX) + apart(y, pocketY);
    if (fromPocket <= 1) return fromPocket === 0 ? '.' : '#';
    return random.chance(fromDiamond <= 7 ? density / 3 : density) ? '#' : '.';
  });
}

/** Whether no detour carries a plot out of a diamond of 65 + 131k steps, as the usual formula assumes. */
function fillsDiamonds(text: string): boolean {
  const { distances, stride } = new Survey(parseGarden(new Input(text)), 1);
  const centre = SIDE + MIDDLE + 1;
  const diamond = (steps: number): number => ((steps + MIDDLE) / SIDE) | 0;
  return distances.every((distance, index) => {
    const manhattan = apart(index % stride, centre) + apart((index / stride) | 0, centre);
    return distance >= UNREACHED || diamond(distance) === diamond(manhattan);
  });
}

function typical(random: Random): string {
  for (;;) {
    const text = scatterRocks(random);
    if (fillsDiamonds(text)) return text;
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

export default defineGenerator({
  typical,
  tricky,
  scales: {
    min: 1,
    max: 1,
    why: 'correct solutions rely on a side of 131, as 26501365 is 65 + 202300 × 131',
  },
});
