import { defineReference, groups, malformed, product, records } from '@aoc/testkit/reference';

/** Tries every hold of a short race. In a long one, bisects for the first that wins, and mirrors it. */
function waysToWin(time: bigint, record: bigint): bigint {
  const wins = (hold: bigint): boolean => hold * (time - hold) > record;
  if (time < 500n) {
    return BigInt(Array.from({ length: Number(time) + 1 }, (_, hold) => BigInt(hold)).filter(wins).length);
  }
  let [losing, winning] = [0n, time / 2n];
  if (!wins(winning)) return 0n;
  while (winning - losing > 1n) {
    const hold = (losing + winning) / 2n;
    if (wins(hold)) winning = hold;
    else losing = hold;
  }
  return time - 2n * winning + 1n;
}

export default defineReference({
  parse(lines) {
    const [first, second, ...rest] = records(lines);
    const times = groups(first, /^time ?: ?(\d[\d ]*)$/i)[0].split(' ');
    const distances = groups(second, /^distance ?: ?(\d[\d ]*)$/i)[0].split(' ');
    if (rest.length > 0 || times.length !== distances.length) malformed();
    if ([...times, ...distances].some((digits) => digits.length > 10_000)) malformed();
    return { times, distances };
  },
  part1: ({ times, distances }) =>
    product(times.map((time, race) => waysToWin(BigInt(time), BigInt(distances[race])))),
  part2: ({ times, distances }) => waysToWin(BigInt(times.join('')), BigInt(distances.join(''))),
});
