import type { Solution } from '@aoc/testkit';

export const solution: Solution = (text, part, fault) => {
  const [times, records] = text
    .trim()
    .split('\n')
    .map((line) => ((part === 1 ? line : line.replaceAll(' ', '')).match(/\d+/g) ?? []).map(Number));
  return times.reduce((product, time, race) => {
    const gap = Math.sqrt(time * time - 4 * records[race]);
    const [low, high] = [(time - gap) / 2, (time + gap) / 2];
    if (fault === 'a tie counted as a win') return product * (Math.floor(high) - Math.ceil(low) + 1);
    if (fault === 'the gap between the roots rounded') return product * Math.round(gap);
    return product * (Math.ceil(high) - Math.floor(low) - 1);
  }, 1);
};
