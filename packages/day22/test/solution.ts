import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, part, fault) => {
  const bricks = text
    .trim()
    .split('\n')
    .map((line) => line.split(/[,~]/).map(Number));
  if (fault !== 'takes the file as sorted') bricks.sort((a, b) => a[2] - b[2]);
  const heights = new Array<number>(100).fill(0);
  const owners = new Array<number>(100).fill(-1);
  const below = bricks.map(([x1, y1, z1, x2, y2, z2], brick) => {
    const cells: number[] = [];
    for (let x = x1; x <= x2; x++) for (let y = y1; y <= y2; y++) cells.push(10 * y + x);
    const floor = Math.max(...cells.map((cell) => heights[cell]));
    const supporters = cells.filter((cell) => heights[cell] === floor).map((cell) => owners[cell]);
    for (const cell of cells) [heights[cell], owners[cell]] = [floor + z2 - z1 + 1, brick];
    return supporters;
  });
  const falls = bricks.map((_, removed) => {
    const gone = new Set([removed]);
    const isGone = (brick: number): boolean => gone.has(brick);
    for (let brick = removed + 1; brick < bricks.length; brick++) {
      if (fault === 'falls with any supporter' ? below[brick].some(isGone) : below[brick].every(isGone))
        gone.add(brick);
    }
    return gone.size - 1;
  });
  return part === 1 ? falls.filter((count) => count === 0).length : falls.reduce((sum, count) => sum + count);
};
