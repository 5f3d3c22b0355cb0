import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, part, fault) => {
  const numbers = (side: string): string[] =>
    fault === 'a split on single spaces' ? side.split(' ') : side.trim().split(/ +/);
  const matches = text
    .trim()
    .split('\n')
    .map((line) => {
      const [winning, held] = line.split(': ')[1].split(' | ').map(numbers);
      return held.filter((number) => winning.includes(number)).length;
    });
  if (part === 1) return matches.reduce((sum, count) => sum + (count > 0 ? 2 ** (count - 1) : 0), 0);
  const copies = matches.map(() => 1);
  for (const [card, count] of matches.entries()) {
    for (let won = card + 1; won <= card + count; won++)
      copies[won] += fault === 'copies win nothing' ? 1 : copies[card];
  }
  return copies.reduce((sum, count) => sum + count);
};
