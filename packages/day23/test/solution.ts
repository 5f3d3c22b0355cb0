import type { Solution } from '@aoc/testkit';

/** Joins the junctions by their corridors, and tries every walk. */
export const solution: Solution = (text, part, fault) => {
  const stride = text.indexOf('\n') + 1;
  const moves = Object.entries({ '^': -stride, '>': 1, v: stride, '<': -1 });
  const exits = (tile: number): [string, number][] =>
    moves.filter(([, step]) => (text[tile + step] ?? '#') !== '#');
  const junctions = [1, text.lastIndexOf('.')];
  for (let tile = 0; tile < text.length; tile++)
    if (text[tile] === '.' && exits(tile).length > 2) junctions.push(tile);

  const slippery = part === 1 || fault === 'slopes still count';
  const corridors = junctions.map((junction) =>
    exits(junction).flatMap(([, first]) => {
      let [before, tile, length] = [junction, junction + first, 1];
      for (; !junctions.includes(tile); length++) {
        const [[slope, step]] = exits(tile).filter(([, onward]) => tile + onward !== before);
        if (slippery && text[tile] !== '.' && text[tile] !== slope) return [];
        [before, tile] = [tile, tile + step];
      }
      return [{ to: junctions.indexOf(tile), length }];
    }),
  );

  const visited = junctions.map(() => false);
  const longestFrom = (junction: number): number => {
    if (junction === 1) return 0;
    let longest = -Infinity;
    visited[junction] = true;
    for (const { to, length } of corridors[junction]) {
      if (!visited[to]) longest = Math.max(longest, length + longestFrom(to));
    }
    visited[junction] = false;
    return longest;
  };
  return longestFrom(0);
};
