import { defineReference, malformed, rectangle } from '@aoc/testkit/reference';

/** Each tile as a picture of 3 × 3 dots, so that water can run between pipes that touch. */
const PICTURES: Readonly<Record<string, string>> = {
  '|': '.#..#..#.',
  '-': '...###...',
  L: '.#..##...',
  J: '.#.##....',
  '7': '...##..#.',
  F: '....##.#.',
};

type Dot = readonly [number, number];

const neighbours = ([x, y]: Dot): Dot[] => [
  [x + 1, y],
  [x - 1, y],
  [x, y + 1],
  [x, y - 1],
];

function flood(from: Dot, isOpen: (dot: Dot) => boolean): Map<string, Dot> {
  const reached = new Map([[from.join(), from]]);
  for (const dot of reached.values())
    for (const next of neighbours(dot).filter(isOpen)) reached.set(next.join(), next);
  return reached;
}

/** Tries each shape for S. The pipe through it is a loop if none of its dots is an end. */
function loops(rows: string[]): Map<string, Dot>[] {
  const startY = rows.findIndex((row) => row.includes('S'));
  return Object.keys(PICTURES).flatMap((shape) => {
    const isPipe = ([x, y]: Dot): boolean => {
      const tile = rows[Math.floor(y / 3)]?.[Math.floor(x / 3)];
      return PICTURES[tile === 'S' ? shape : tile]?.[(y % 3) * 3 + (x % 3)] === '#';
    };
    const pipe = flood([3 * rows[startY].indexOf('S') + 1, 3 * startY + 1], isPipe);
    return [...pipe.values()].every((dot) => neighbours(dot).filter(isPipe).length === 2) ? [pipe] : [];
  });
}

function withLoop(rows: string[], measure: (loop: Map<string, Dot>) => number): number | 'none' | 'several' {
  const found = loops(rows);
  if (found.length === 1) return measure(found[0]);
  return found.length === 0 ? 'none' : 'several';
}

export default defineReference({
  parse(lines) {
    const rows = rectangle(lines, /^[-|LJ7F.IOS]+$/i).map((row) => row.toUpperCase());
    return rows.join('').split('S').length === 2 ? rows : malformed();
  },
  part1: (rows) => withLoop(rows, (loop) => loop.size / 3 / 2),
  part2: (rows) =>
    withLoop(rows, (loop) => {
      const isOnPaper = ([x, y]: Dot): boolean =>
        x >= 0 && y >= 0 && x < 3 * rows[0].length && y < 3 * rows.length;
      const outside = flood([0, 0], (dot) => isOnPaper(dot) && !loop.has(dot.join()));
      const centres = rows.flatMap((row, y) => [...row].map((_, x) => `${3 * x + 1},${3 * y + 1}`));
      return centres.filter((centre) => !loop.has(centre) && !outside.has(centre)).length;
    }),
});
