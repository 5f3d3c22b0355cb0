import { NoAnswer, type FlatGrid } from '@aoc/core';
import { HORIZONTAL, lossAtGoal, startingLosses, stateOf, UNREACHED, VERTICAL } from './city';
import { WINDOW_SIZE, type Crucible, type Line } from './crucibles';
import { repair } from './repair';

/** Room for either crucible to zigzag down a strip, so that the sweeps reach the goal if anything does. */
const NARROWEST_STRIP = 20;

/** The sweeps' windows and the search's buckets grow with the longer side. */
const LONGEST_SIDE = 1_000_000;

function reversed({ first, step, count }: Line): Line {
  return { first: first + (count - 1) * step, step: -step, count };
}

/** By state, the least heat loss. It is exact at the goal and wherever it is less than there. */
export function leastLosses(city: FlatGrid, crucible: Crucible): Int32Array {
  const { cells, width, height, stride } = city;
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new NoAnswer('limit', `the grid has a side of over ${LONGEST_SIDE} blocks`);
  const losses = startingLosses(city);

  function row(y: number, left: number, right: number): Line {
    return { first: stateOf(city.index(left, y), HORIZONTAL), step: 2, count: Math.min(right, width) - left };
  }

  function column(x: number): Line {
    return { first: stateOf(city.index(x, 0), VERTICAL), step: 2 * stride, count: height };
  }

  /** Afterwards no run within these lines can lower a loss, but one that goes back to an earlier line. */
  function sweep(lineCount: number, lineAt: (index: number) => Line): void {
    const ahead = lineAt(1).first - lineAt(0).first;
    const windows = new Int32Array(lineAt(0).count * WINDOW_SIZE).fill(UNREACHED);
    for (let linesPassed = 0; linesPassed < lineCount; linesPassed++) {
      const line = lineAt(linesPassed);
      if (linesPassed > 0) crucible.runInto(cells, losses, line, { ahead, windows, linesPassed });
      crucible.runAlong(cells, losses, line);
      crucible.runAlong(cells, losses, reversed(line));
    }
  }

  const stripWidth = Math.max(NARROWEST_STRIP, Math.ceil(width / 3));
  const rightStrip = Math.max(0, width - stripWidth);
  sweep(height, (y) => row(y, 0, stripWidth));
  sweep(width, column);
  sweep(height, (y) => row(y, rightStrip, width));
  if (lossAtGoal(city, losses) === UNREACHED) {
    const route = `no route with straight runs of ${crucible.shortest} to ${crucible.longest} blocks`;
    throw new NoAnswer(
      'none',
      `${route} ends at the bottom right of a grid ${width} wide and ${height} high`,
    );
  }

  // The runs still untried are those that go up within the right strip, and those that end left of it going left.
  const swept = losses.slice();
  for (let x = rightStrip; x < width; x++) crucible.runAlong(cells, losses, reversed(column(x)));
  for (let y = 0; y < height; y++)
    crucible.runAlong(cells, losses, reversed(row(y, 0, rightStrip + crucible.longest)));
  repair(city, crucible, losses, swept);
  return losses;
}
