import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, part, fault) => {
  const rows = text.trim().split('\n');
  const galaxies = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [[x, y]] : [])));
  const extra = part === 1 ? 1 : fault === 'the expansion is added' ? 1_000_000 : 999_999;
  let total = 0;
  for (const axis of [0, 1]) {
    const places = galaxies.map((galaxy) => galaxy[axis]);
    const empty = [...rows.keys()].filter((line) => !places.includes(line));
    const moved = places.map((place) =>
      empty.reduce(
        (now, line) => (line < (fault === 'moved galaxies move again' ? now : place) ? now + extra : now),
        place,
      ),
    );
    for (const a of moved) for (const b of moved) total += Math.max(0, a - b);
  }
  return total;
};
