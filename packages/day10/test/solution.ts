import type { Solution } from '@aoc/testkit';

/** Per heading, clockwise from north: the pipes that open that way. */
const OPENS = ['|LJ', '-LF', '|7F', '-J7'];

/** Floods the corners between the tiles from the top left, and so misses the pockets between the loop and the edge. */
function notFlooded(text: string, stride: number, loop: Set<number>): number {
  const joins = (at: number, way: number, next: number): boolean =>
    loop.has(at) &&
    loop.has(next) &&
    `${OPENS[way]}S`.includes(text[at]) &&
    `${OPENS[way ^ 2]}S`.includes(text[next]);
  // A corner is named by the tile to its north-west.
  const corners = new Set([0]);
  const isCorner = (at: number): boolean => at >= 0 && at % stride < stride - 2 && at + stride < text.length;
  for (const at of corners) {
    const [east, south, both] = [at + 1, at + stride, at + stride + 1];
    const exits = [
      [at - stride, joins(at, 1, east)],
      [at - 1, joins(at, 2, south)],
      [east, joins(east, 2, both)],
      [south, joins(south, 1, both)],
    ] as const;
    for (const [next, isClosed] of exits) if (!isClosed && isCorner(next)) corners.add(next);
  }
  const wet = new Set([...corners].flatMap((at) => [at, at + 1, at + stride, at + stride + 1]));
  return [...text].filter((tile, at) => tile !== '\n' && !loop.has(at) && !wet.has(at)).length;
}

export const solution: Solution = (text, part, fault) => {
  const stride = text.indexOf('\n') + 1;
  const steps = [-stride, 1, stride, -1];
  const start = text.indexOf('S');
  const exits = [0, 1, 2, 3].filter((way) => OPENS[way ^ 2].includes(text[start + steps[way]]));
  const loop = new Set([start]);
  for (let heading = exits[0], at = start + steps[heading]; at !== start; at += steps[heading]) {
    loop.add(at);
    heading = OPENS.findIndex((pipes, way) => way !== (heading ^ 2) && pipes.includes(text[at]));
  }
  if (part === 1) return loop.size / 2;
  if (fault === 'the outside is flooded from one corner') return notFlooded(text, stride, loop);

  const crossings = fault === 'S is always a |' || exits.includes(0) ? '|LJS' : '|LJ';
  let count = 0;
  for (let at = 0, isInside = false; at < text.length; at++) {
    if (text[at] === '\n') isInside = false;
    else if (loop.has(at)) isInside = isInside !== crossings.includes(text[at]);
    else if (isInside && (fault !== 'only ground is enclosed' || text[at] === '.')) count++;
  }
  return count;
};
