import { defineShrinker, dropLines, inEachLine, smallerNumbers, withoutPieces } from '@aoc/core/shrink';

export default defineShrinker({
  isTypical: (lines) => lines.every((line) => /^[a-z1-9]+$/.test(line) && /\d/.test(line)),
  moves: [dropLines, inEachLine((line) => withoutPieces(line, '')), smallerNumbers(/\d/g)],
  hint: 'Only two digits of each line count, and one look along the line is enough to find them.',
  size: { usual: '1000 lines', of: (lines) => `${lines.length} lines` },
});
