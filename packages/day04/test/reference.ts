import { defineReference, groups, integer, records, sum } from '@aoc/testkit/reference';

const numbersIn = (text: string): bigint[] => (text.match(/\d+/g) ?? []).map(integer);

export default defineReference({
  parse: (lines) =>
    records(lines).map((line) => {
      const [, winning, held] = groups(line, /^card (\d+) ?:([\d ]*)\|([\d ]*)$/i).map(numbersIn);
      return new Set(held.filter((number) => winning.includes(number))).size;
    }),
  part1: (matches) => sum(matches.map((count) => (count > 0 ? 2n ** BigInt(count - 1) : 0n))),
  part2(matches) {
    // From the last card back: one copy of a card is itself, and all that the cards it wins turn into.
    const yields: bigint[] = [];
    for (const count of matches.toReversed()) yields.unshift(1n + sum(yields.slice(0, count)));
    return sum(yields);
  },
});
