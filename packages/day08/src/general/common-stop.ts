/**
 * The first step that is in every schedule. The cycles' stops are combined by the Chinese remainder theorem, for
 * as long as the combinations can be listed; those are then sieved by the cycles that are left.
 */
import { compare, crt, gcd, groupBy, lcm, sortedBy, sum, type Exact, type Work } from '@aoc/core';
import { stopsAt, type Schedule } from './schedule';

/** The steps that leave one of these remainders. */
interface Remainders {
  readonly modulus: bigint;
  readonly remainders: readonly bigint[];
}

/** The most 64-bit words in a list of remainders. A walk that would make it longer is left to the sieve. */
const MOST_WORDS = 1 << 18;
/** In steps of work: looking up one stop, and one use of the Chinese remainder theorem. */
const LOOKUP_COST = 5;
const CRT_COST = 150;

export function firstCommonStop(schedules: readonly Schedule[], work: Work): Exact | undefined {
  // Until the last walk has entered its cycle, only the stops of its lead-in can be meetings.
  const last = schedules.reduce((a, b) => (b.cycleStart > a.cycleStart ? b : a));
  const early = last.leadIn.find((step) =>
    schedules.every((schedule) => {
      work.spend(LOOKUP_COST);
      return stopsAt(schedule, step);
    }),
  );
  if (early !== undefined) return early;

  let common: Remainders = { modulus: 1n, remainders: [0n] };
  const leftOver: Schedule[] = [];
  for (const schedule of sortedBy(schedules, ({ stops }) => stops.length)) {
    const combined = combine(common, schedule, work);
    if (combined === undefined) leftOver.push(schedule);
    else if (combined.remainders.length === 0) return undefined;
    else common = combined;
  }
  return sieve(common, leftOver, BigInt(last.cycleStart), work);
}

const wordsOf = (value: bigint): number => Math.ceil(value.toString(16).length / 16);

/** The steps of `common` that are also stops of a cycle, unless they are too many to list. */
function combine(common: Remainders, { period, stops }: Schedule, work: Work): Remainders | undefined {
  const words = wordsOf(common.modulus);
  work.spend(CRT_COST + LOOKUP_COST * (3 * stops.length + words * (common.remainders.length + 1)));
  if (stops.length > MOST_WORDS) return undefined;

  // Two congruences have a common solution just if they agree modulo the gcd of their moduli.
  const modulus = BigInt(period);
  const shared = gcd(common.modulus, modulus);
  const stopsByClass = groupBy(stops, (stop) => stop % Number(shared));
  const partners = common.remainders.map((remainder) => stopsByClass.get(Number(remainder % shared)) ?? []);
  const pairs = sum(partners.map((list) => list.length));
  if (pairs * words > MOST_WORDS) return undefined;

  work.spend(pairs * (CRT_COST + LOOKUP_COST * words));
  const remainders = common.remainders.flatMap((remainder, index) =>
    partners[index].flatMap(
      (stop) =>
        crt({ remainder, modulus: common.modulus }, { remainder: BigInt(stop % period), modulus })
          ?.remainder ?? [],
    ),
  );
  return { modulus: lcm(common.modulus, modulus), remainders };
}

/** Tries the steps of `common` in order, from `first` until all the cycles have come round together. */
function sieve(
  common: Remainders,
  cycles: readonly Schedule[],
  first: bigint,
  work: Work,
): bigint | undefined {
  const { modulus } = common;
  const remainders = common.remainders.toSorted(compare);
  const periods = cycles.map(({ period }) => BigInt(period));
  const end = first + periods.reduce(lcm, modulus);
  const cost = LOOKUP_COST + 2 * wordsOf(modulus);
  const suitsAll = (step: bigint): boolean =>
    cycles.every((cycle, index) => {
      work.spend(cost);
      return stopsAt(cycle, cycle.cycleStart + Number((step - BigInt(cycle.cycleStart)) % periods[index]));
    });
  for (let base = first - (first % modulus); base < end; base += modulus) {
    for (const remainder of remainders) {
      const step = base + remainder;
      if (step >= first && suitsAll(step)) return step;
    }
  }
  return undefined;
}
