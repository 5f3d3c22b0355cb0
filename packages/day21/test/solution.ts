import type { Solution } from '@aoc/testkit';

/** Walks 327 steps in 5 x 5 tiles, and fits a quadratic to the counts at 65, 196 and 327. */
export const solution: Solution = (text, part, fault) => {
  const { abs } = Math;
  const [side, middle] = [655, 327];
  const inOneTile = fault === 'corners are the plots over 65 steps away';
  const ignoresDetours = fault === 'walled-in plots count';
  const isRock = (x: number, y: number): boolean => text[(y % 131) * 132 + (x % 131)] === '#';
  const atDistance = new Array<number>(middle + 1).fill(0);
  const seen = new Uint8Array(side * side);
  let layer = [middle * side + middle];
  seen[layer[0]] = 1;
  for (let steps = 0; steps <= (part === 1 ? 64 : middle); steps++) {
    const next: number[] = [];
    for (const cell of layer) {
      const x = cell % side;
      const y = (cell - x) / side;
      if (inOneTile && Math.max(abs(x - middle), abs(y - middle)) > 65) continue;
      if (!isRock(x, y)) atDistance[steps]++;
      else if (!ignoresDetours) continue;
      if (abs(x - middle) === middle || abs(y - middle) === middle) continue;
      for (const to of [cell - 1, cell + 1, cell - side, cell + side]) if (seen[to]++ === 0) next.push(to);
    }
    layer = next;
  }
  const count = (steps: number): number => (steps < 0 ? 0 : atDistance[steps] + count(steps - 2));
  if (part === 1) return count(64);
  const tiles = (26501365 - 65) / 131;
  if (inOneTile) {
    const [even, odd] = [count(326), count(327)];
    return (
      (tiles + 1) ** 2 * odd +
      tiles ** 2 * even -
      (tiles + 1) * (odd - count(65)) +
      tiles * (even - count(64))
    );
  }
  const [a, b, c] = [65, 196, 327].map(count);
  return a + (b - a) * tiles + ((c - 2 * b + a) * tiles * (tiles - 1)) / 2;
};
