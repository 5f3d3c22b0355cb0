/** The settled pile, brick by brick, for explaining it. */
import { GROUND, SIDES } from './bricks';
import type { Snapshot } from './snapshot';
import type { Pile } from './support-tree';

/** Finding supporters compares each brick with the whole level under it, up to this many pairs in all. */
const MOST_PAIRS = 10_000_000;

export interface SettledBrick {
  /** From 1, in file order. */
  readonly number: number;
  /** The two ends, as x, y and z. */
  readonly low: readonly number[];
  readonly high: readonly number[];
  /** Empty on the ground, and missing if there were too many bricks to compare. */
  readonly restsOn: readonly SettledBrick[] | undefined;
  /** Its children in the support tree: they fall with it, and take their own along. */
  readonly dependants: SettledBrick[];
  falls: number;
}

function footprintsMeet(low: readonly number[], high: readonly number[], other: SettledBrick): boolean {
  return (
    low[0] <= other.high[0] && other.low[0] <= high[0] && low[1] <= other.high[1] && other.low[1] <= high[1]
  );
}

/** In the order in which they land. */
export function stackOf({ bricks, order }: Snapshot, { supports, tops }: Pile): SettledBrick[] {
  const byNumber = new Map<number, SettledBrick>();
  const byTop = new Map<number, SettledBrick[]>();
  let pairs = 0;
  for (const number of order) {
    const [minX, minY, minZ, maxX, maxY, maxZ] = bricks.sides.subarray(number * SIDES, (number + 1) * SIDES);
    const top = tops[number];
    const low = [minX, minY, top - (maxZ - minZ)];
    const high = [maxX, maxY, top];
    const level = byTop.get(low[2] - 1) ?? [];
    pairs += level.length;
    const isAffordable = pairs <= MOST_PAIRS || level.length === 0;
    const restsOn = isAffordable ? level.filter((other) => footprintsMeet(low, high, other)) : undefined;
    const brick = { number, low, high, restsOn, dependants: [], falls: 0 };
    byNumber.set(number, brick);
    if (!byTop.has(top)) byTop.set(top, []);
    byTop.get(top)?.push(brick);
    if (supports.parents[number] !== GROUND) byNumber.get(supports.parents[number])?.dependants.push(brick);
  }
  const stack = [...byNumber.values()];
  for (const brick of stack.toReversed())
    brick.falls = brick.dependants.reduce((falls, dependant) => falls + dependant.falls + 1, 0);
  return stack;
}

/** The bricks that fall when this one is removed, or the nearest `most` of them. */
export function fallingWith(removed: SettledBrick, most = Infinity): SettledBrick[] {
  const found = [removed];
  for (const brick of found) {
    for (const dependant of brick.dependants) {
      if (found.length > most) return found.slice(1);
      found.push(dependant);
    }
  }
  return found.slice(1);
}
