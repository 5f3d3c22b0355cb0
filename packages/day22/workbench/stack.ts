/** The settled pile, brick by brick, for explaining it. */
import { binarySearch, sortedBy, sum, type Point3 } from '@aoc/core';
import { spreadBricksUnder } from '../src/general/spread';
import { settle, type Snapshot } from '../src/index';

export interface SettledBrick {
  readonly low: Point3;
  readonly high: Point3;
  /** From 1, in file order. */
  readonly number: number;
  /** Its children in the pile's tree: they fall with it, and take their own along. */
  readonly children: SettledBrick[];
  falls: number;
  /** Empty on the ground. It is worked out on each call, as thousands of long bricks may each rest on thousands. */
  restsOn(): SettledBrick[];
}

/** In the order in which they land. */
export function stackOf(snapshot: Snapshot): SettledBrick[] {
  const { bricks, under } = snapshot;
  const pile = settle(snapshot);
  const marks = sortedBy(
    bricks.map(({ mark }) => mark),
    Number,
  );
  const stack = bricks.map(({ low, high, mark }, index): SettledBrick => {
    const { top } = pile[index];
    const bottom = top - (high.z - low.z);
    return {
      low: { ...low, z: bottom },
      high: { ...high, z: top },
      number: 1 + binarySearch(0, marks.length, (rank) => marks[rank] >= mark),
      children: [],
      falls: 0,
      restsOn() {
        const below = under ? sortedBy(new Set(under[index]), Number) : spreadBricksUnder(bricks, index);
        return below.filter((other) => pile[other].top === bottom - 1).map((other) => stack[other]);
      },
    };
  });
  const settledAs = new Map(pile.map((support, index) => [support, stack[index]]));
  for (const [{ parent }, brick] of settledAs) settledAs.get(parent)?.children.push(brick);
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
export const lineOf = (ends: readonly Point3[]): string =>
  ends.map(({ x, y, z }) => `${x},${y},${z}`).join('~');

export const MOST_LISTED = 3;

/** The first few names of `count` bricks. */
export function listed(bricks: readonly SettledBrick[], count = bricks.length): string {
  const names = bricks.slice(0, MOST_LISTED).map(nameOf).join(' ');
  return count > MOST_LISTED ? `${names} +${count - MOST_LISTED}` : names;
}
