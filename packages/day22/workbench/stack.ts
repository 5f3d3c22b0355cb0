/** The settled pile, brick by brick, for explaining it. */
import { sum } from '@aoc/core';
import type { Bricks, Cube } from '../src/bricks';
import type { Pile } from '../src/pile';

/** Finding supporters compares each brick with the whole level under it, up to this many pairs in all. */
const MOST_PAIRS = 10_000_000;

interface Ends {
  readonly low: Cube;
  readonly high: Cube;
}

export interface SettledBrick extends Ends {
  /** From 1, in file order. */
  readonly number: number;
  /** Empty on the ground, and missing if there were too many bricks to compare. */
  readonly restsOn: readonly SettledBrick[] | undefined;
  /** Its children in the pile's tree: they fall with it, and take their own along. */
  readonly children: SettledBrick[];
  falls: number;
}

function footprintsMeet(a: Ends, b: Ends): boolean {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/** In the order in which they land. */
export function stackOf({ low, high, lowestFirst }: Bricks, { parents, tops }: Pile): SettledBrick[] {
  const byNumber = new Map<number, SettledBrick>();
  const byTop = new Map<number, SettledBrick[]>();
  let pairs = 0;
  for (const number of lowestFirst) {
    const top = tops[number];
    const ends = {
      low: { x: low.x[number], y: low.y[number], z: top - (high.z[number] - low.z[number]) },
      high: { x: high.x[number], y: high.y[number], z: top },
    };
    const level = byTop.get(ends.low.z - 1) ?? [];
    pairs += level.length;
    const isAffordable = pairs <= MOST_PAIRS || level.length === 0;
    const restsOn = isAffordable ? level.filter((other) => footprintsMeet(ends, other)) : undefined;
    const brick = { number, ...ends, restsOn, children: [], falls: 0 };
    byNumber.set(number, brick);
    if (!byTop.has(top)) byTop.set(top, []);
    byTop.get(top)?.push(brick);
    byNumber.get(parents[number])?.children.push(brick);
  }
  const stack = [...byNumber.values()];
  for (const brick of stack.toReversed()) brick.falls = sum(brick.children.map(({ falls }) => falls + 1));
  return stack;
}

/** The bricks that fall when this one is removed, or the nearest `most` of them. */
export function fallingWith(removed: SettledBrick, most = Infinity): SettledBrick[] {
  const found = [removed];
  for (const brick of found) {
    for (const child of brick.children) {
      if (found.length > most) return found.slice(1);
      found.push(child);
    }
  }
  return found.slice(1);
}

/** Tells neighbours apart in a drawing. The letters come round again after 26 bricks. */
export const letterOf = ({ number }: SettledBrick): string => String.fromCharCode(65 + ((number - 1) % 26));

export const nameOf = (brick: SettledBrick): string => `${brick.number}${letterOf(brick)}`;

/** A brick's two ends, as the input writes them. */
export const lineOf = (ends: readonly Cube[]): string =>
  ends.map(({ x, y, z }) => `${x},${y},${z}`).join('~');

export const MOST_LISTED = 3;

/** The first few names of `count` bricks. */
export function listed(bricks: readonly SettledBrick[], count = bricks.length): string {
  const names = bricks.slice(0, MOST_LISTED).map(nameOf).join(' ');
  return count > MOST_LISTED ? `${names} +${count - MOST_LISTED}` : names;
}
