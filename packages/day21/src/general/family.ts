/** Endless sets of plots, described finitely, and how many of them a walk can end on. */
import { gcd, IntList, type Work } from '@aoc/core';

/**
 * Some plots, counted by distance, and their copies. With the periods p and q, a plot at distance d has
 * one copy at d + a·p + b·q for every a, b ≥ 0. With one period there is no b, and with none no a either.
 */
export class Family {
  readonly counts = new IntList();

  constructor(readonly periods: readonly number[]) {}

  add(distance: number, plots: number): this {
    while (this.counts.length <= distance) this.counts.push(0);
    this.counts.set(distance, this.counts.get(distance) + plots);
    return this;
  }
}

/** The plots whose distance is at most `steps` and of the same parity. */
export function countEndings(families: readonly Family[], steps: bigint, work: Work): bigint {
  let total = 0n;
  for (const family of families) {
    // Taking a and b to be even or odd, case by case, leaves doubled periods, which keep the parity.
    let budgets = [steps];
    for (const period of family.periods)
      budgets = budgets.concat(budgets.map((left) => left - BigInt(period)));
    for (const budget of budgets) if (budget >= 0n) total += countAtDoubledPeriods(family, budget, work);
  }
  return total;
}

function countAtDoubledPeriods({ counts, periods }: Family, budget: bigint, work: Work): bigint {
  const parity = Number(budget & 1n);
  if (periods.length === 0) return BigInt(sumAlternate(counts, parity, Number(budget)));
  const unit = periods.map(BigInt).reduce(gcd);
  const sides = periods.map((period) => BigInt(period) / unit);
  const digits = budget.toString(16).length;
  // Plots that leave the same number of whole units to spare have the same number of copies.
  const band = 2 * Number(unit);
  let spare = budget / (2n * unit);
  let last = Number(budget % (2n * unit));
  let total = 0n;
  for (let first = parity; first < counts.length && spare >= 0n; first = last + 2, last += band, spare--) {
    const plots = sumAlternate(counts, first, last);
    if (plots === 0) continue;
    work.spend(digits);
    total += BigInt(plots) * latticePoints(sides, spare);
  }
  return total;
}

function sumAlternate(counts: IntList, first: number, last: number): number {
  let sum = 0;
  for (let at = first; at <= last && at < counts.length; at += 2) sum += counts.get(at);
  return sum;
}

/** The number of a ≥ 0 with a·p ≤ most, or of pairs a, b ≥ 0 with a·p + b·q ≤ most. */
function latticePoints(sides: readonly bigint[], most: bigint): bigint {
  const columns = most / sides[0] + 1n;
  return sides.length === 1 ? columns : columns + floorSum(columns, sides[0], most % sides[0], sides[1]);
}

/** The sum of ⌊(slope·i + offset) / divisor⌋ for 0 ≤ i < count: strip the whole parts, swap the axes, repeat. */
function floorSum(count: bigint, slope: bigint, offset: bigint, divisor: bigint): bigint {
  const whole = (slope / divisor) * ((count * (count - 1n)) / 2n) + (offset / divisor) * count;
  const top = (slope % divisor) * count + (offset % divisor);
  return top < divisor ? whole : whole + floorSum(top / divisor, divisor, top % divisor, slope % divisor);
}
