import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, part, fault) => {
  let sum = 0;
  for (const [index, line] of text.trim().split('\n').entries()) {
    const most: Record<string, number> = { red: 0, green: 0, blue: 0 };
    for (const [, count, colour] of line.matchAll(/(\d+) (\w+)/g)) {
      if (fault === 'cubes not put back') most[colour] += Number(count);
      else most[colour] = Math.max(most[colour], Number(count));
    }
    const excess = Math.max(most['red'] - 12, most['green'] - 13, most['blue'] - 14);
    if (part === 2) sum += most['red'] * most['green'] * most['blue'];
    else if (fault === 'a full bag refused' ? excess < 0 : excess <= 0) sum += index + 1;
  }
  return sum;
};
