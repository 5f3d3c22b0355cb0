/** A loop is drawn as the outline of a region of squares, whose corners are the centres of the tiles. */
import { defineGenerator, drawGrid, scaledSide, times, type Random } from '@aoc/core/generate';

const JUNK = '|-LJ7F|-LJ7F..';
/** The pipe for each set of open sides: north 1, east 2, south 4, west 8. A crossing can only be S. */
const PIPES = '   L |F  J- 7  S';

/** Square (x, y) lies to the north-west of the centre of tile (x, y). */
class Region {
  private readonly squares: Uint8Array;
  private readonly stride: number;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.stride = width + 1;
    this.squares = new Uint8Array(this.stride * (height + 1));
  }

  /** Adds squares for as long as the outline stays one loop. `allows` is told if a square would enclose a tile. */
  grow(
    random: Random,
    x: number,
    y: number,
    allows: (x: number, y: number, encloses: boolean) => boolean,
  ): void {
    const { squares, stride } = this;
    const around = [-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -1 - stride];
    const frontier: number[] = [];
    const add = (at: number): void => {
      squares[at] = 1;
      frontier.push(at - stride, at + 1, at + stride, at - 1);
    };
    add(y * stride + x);
    while (frontier.length > 0) {
      // Taking one of the latest squares makes long, winding arms.
      const [at] = frontier.splice(random.integer(Math.max(0, frontier.length - 12), frontier.length - 1), 1);
      const column = at % stride;
      const row = (at - column) / stride;
      if (squares[at] || column < 1 || row < 1 || column >= this.width || row >= this.height) continue;
      let runs = 0;
      let encloses = false;
      for (let index = 0; index < 8; index++) {
        if (!squares[at + around[index]]) continue;
        if (!squares[at + around[(index + 1) % 8]]) runs++;
        else if (index % 2 === 0 && squares[at + around[(index + 2) % 8]]) encloses = true;
      }
      if (runs === 1 && allows(column, row, encloses)) add(at);
    }
  }

  /** The open sides of the outline on a tile. */
  sides(x: number, y: number): number {
    const { squares, stride } = this;
    const at = y * stride + x;
    const [nw, ne, sw, se] = [squares[at], squares[at + 1], squares[at + stride], squares[at + stride + 1]];
    return (nw ^ ne) | ((ne ^ se) << 1) | ((sw ^ se) << 2) | ((nw ^ sw) << 3);
  }
}

function outline(width: number, height: number, sides: (x: number, y: number) => number): [number, number][] {
  return times(height, (y) =>
    times(width, (x): [number, number] => [x, y]).filter(([x]) => sides(x, y) !== 0),
  ).flat();
}

/** The loop keeps `margin` tiles from the edge, and within `radius` sides of the centre. */
function roundMaze(random: Random, side: number, margin: number, radius: number): string {
  const region = new Region(side, side);
  const centre = side >> 1;
  // As in real inputs: most of the enclosed tiles lie in the middle.
  region.grow(random, centre, centre, (x, y, encloses) => {
    if (Math.min(x, y) <= margin || Math.max(x, y) >= side - margin) return false;
    const distance = Math.sqrt((x - centre) * (x - centre) + (y - centre) * (y - centre)) / side;
    return encloses ? distance < 0.07 + 0.5 / side || random.chance(0.015) : distance < radius;
  });
  const isOffEdge = (tile: number[]): boolean => tile.every((place) => place > 0 && place < side - 1);
  const [startX, startY] = random.pick(outline(side, side, (x, y) => region.sides(x, y)).filter(isOffEdge));
  return drawGrid(side, side, (x, y) => {
    const fromStart = Math.abs(x - startX) + Math.abs(y - startY);
    if (fromStart === 0) return 'S';
    return PIPES[region.sides(x, y)].trim() || (fromStart === 1 ? '.' : random.pick(JUNK));
  });
}

function tricky(random: Random): string {
  const [width, height] = [random.integer(3, 9), random.integer(3, 8)];
  const [seedX, seedY] = [random.integer(1, width - 2), random.integer(1, height - 2)];
  const [first, second] = [new Region(width, height), new Region(width, height)];
  // Two regions that touch only at a corner make two loops through that tile.
  const isDouble = random.chance(0.15);
  first.grow(random, seedX, seedY, (x, y) => random.chance(0.7) && (!isDouble || (x <= seedX && y <= seedY)));
  if (isDouble)
    second.grow(random, seedX + 1, seedY + 1, (x, y) => x > seedX && y > seedY && random.chance(0.7));
  const sides = (x: number, y: number): number => first.sides(x, y) | second.sides(x, y);
  const [startX, startY] = isDouble ? [seedX, seedY] : random.pick(outline(width, height, sides));
  const damage = random.chance(0.2) ? 0.1 : 0;
  return drawGrid(width, height, (x, y) => {
    const fromStart = Math.abs(x - startX) + Math.abs(y - startY);
    if (fromStart === 0) return 'S';
    if (sides(x, y) !== 0 && !random.chance(damage)) return PIPES[sides(x, y)];
    if (fromStart === 1 && random.chance(0.6)) return y === startY ? '-' : '|';
    return random.pick(JUNK + 'IO');
  });
}

export default defineGenerator({
  typical: (random, scale) => roundMaze(random, scaledSide(140, scale, 7), 1, 0.49),
  tricky,
  // Many real loops touch the edge of the grid.
  rare: [(random) => roundMaze(random, 140, 0, 0.52)],
});
