import { defineReference, integer, product, rectangle, sum } from '@aoc/testkit/reference';

interface Token {
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

function find(rows: string[], pattern: RegExp): Token[] {
  return rows.flatMap((row, y) =>
    [...row.matchAll(pattern)].map((match) => ({ text: match[0], x: match.index, y })),
  );
}

function touches(number: Token, symbol: Token): boolean {
  if (Math.abs(number.y - symbol.y) > 1) return false;
  return [...number.text].some((_, digit) => Math.abs(number.x + digit - symbol.x) <= 1);
}

export default defineReference({
  parse(lines) {
    const rows = rectangle(lines, /^[!-~]+$/);
    const numbers = find(rows, /\d+/g).map((token) => ({ ...token, value: integer(token.text) }));
    return { numbers, symbols: find(rows, /[^\d.]/g) };
  },
  part1: ({ numbers, symbols }) =>
    sum(
      numbers.filter((number) => symbols.some((symbol) => touches(number, symbol))).map(({ value }) => value),
    ),
  part2: ({ numbers, symbols }) =>
    sum(
      symbols
        .filter(({ text }) => text === '*')
        .map((star) => numbers.filter((number) => touches(number, star)).map(({ value }) => value))
        .filter((values) => values.length === 2)
        .map(product),
    ),
});
