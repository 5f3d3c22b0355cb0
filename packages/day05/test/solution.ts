import type { Solution } from '@aoc/testkit';

const numbers = (line: string): number[] => (line.match(/\d+/g) ?? []).map(Number);

export const solution: Solution = (text, part, fault) => {
  const [first, ...sections] = text.trim().split('\n\n');
  const seeds = numbers(first);
  const seedExcess = fault === "a seed range's end off by one" ? 1 : 0;
  const ruleExcess = fault === "a range's end off by one" ? 1 : 0;
  let ranges = seeds.flatMap((seed, at) => {
    if (part === 1) return [[seed, seed + 1]];
    return at % 2 === 0 ? [[seed, seed + seeds[at + 1] + seedExcess]] : [];
  });
  for (const section of sections) {
    const moved: number[][] = [];
    for (const [destination, source, length] of section.split('\n').slice(1).map(numbers)) {
      ranges = ranges.flatMap(([start, end]) => {
        const [from, to] = [Math.max(start, source), Math.min(end, source + length + ruleExcess)];
        if (from >= to) return [[start, end]];
        moved.push([from - source + destination, to - source + destination]);
        return [
          [start, from],
          [to, end],
        ].filter(([low, high]) => low < high);
      });
    }
    ranges.push(...moved);
  }
  return Math.min(...ranges.map(([start]) => start));
};
