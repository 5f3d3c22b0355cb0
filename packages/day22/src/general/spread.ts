/** Bricks of any length, any distance apart. Only their ends are compared, pair by pair. */
import { groupBy, InputError, maxBy, sortedBy, type Input, type Point3 } from '@aoc/core';
import { overlapError, type Brick } from '../bricks';

type Axis = keyof Point3;

/** Comparing all pairs of this many takes about ten seconds at worst. */
const MOST_SPREAD_BRICKS = 20_000;

/** The indexes of all the earlier bricks that this one covers in part, as seen from above. */
export function spreadBricksUnder(bricks: readonly Brick[], index: number): number[] {
  const under: number[] = [];
  for (let earlier = 0; earlier < index; earlier++)
    if (footprintsMeet(bricks[index], bricks[earlier])) under.push(earlier);
  return under;
}

function footprintsMeet(a: Brick, b: Brick): boolean {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/** Refuses too many bricks, and two that share a cube. */
export function checkSpread(input: Input, bricks: readonly Brick[]): void {
  if (bricks.length > MOST_SPREAD_BRICKS)
    throw new InputError(
      `the input has ${bricks.length} bricks, and the limit is ${MOST_SPREAD_BRICKS} if they are long or far apart`,
    );
  // Two straight bricks stretch along two axes at most, so if they meet, both lie in one plane.
  checkPlanes(input, bricks, 'x', 'y', 'z');
  checkPlanes(input, bricks, 'y', 'x', 'z');
  checkPlanes(input, bricks, 'z', 'x', 'y');
}

/** Moves a line `along` each plane in which `fixed` is constant. A brick can meet only those that the line cuts. */
function checkPlanes(input: Input, bricks: readonly Brick[], fixed: Axis, across: Axis, along: Axis): void {
  const flat = bricks.filter(({ low, high }) => low[fixed] === high[fixed]);
  const planes = groupBy(flat, ({ low }) => low[fixed]);
  for (const [, plane] of sortedBy(planes, ([position]) => position)) {
    let cut: Brick[] = [];
    for (const brick of sortedBy(plane, ({ low }) => low[along])) {
      cut = cut.filter(({ high }) => high[along] >= brick.low[along]);
      const met = cut.filter(
        ({ low, high }) => low[across] <= brick.high[across] && brick.low[across] <= high[across],
      );
      if (met.length > 0)
        throw overlapError(
          input,
          brick,
          maxBy(met, ({ low }) => low[across]),
        );
      cut.push(brick);
    }
  }
}
