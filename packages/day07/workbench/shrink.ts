import { defineShrinker, dropLines, smallerNumbers } from '@aoc/core/shrink';

export default defineShrinker({
  isTypical: (lines) =>
    lines.every((line) => /^[2-9TJQKA]{5} ([1-9]\d{0,2}|1000)$/.test(line)) &&
    new Set(lines.map((line) => line.slice(0, 5))).size === lines.length,
  moves: [dropLines, smallerNumbers(/(?<= )\d+/g)],
  size: { usual: '1000 hands', of: (lines) => `${lines.length} hands` },
});
