/**
 * Part 1. Each path is clipped to the test area once. A pair counts if the first segment has its ends on opposite
 * sides of the second one's line, and the second heads towards the first one's line:
 *
 *     from o-----+-----> to     It does so if one start is to the left of the other's line,
 *               /               and the other start to the right.
 *         from o
 *
 * Doubles decide that, unless an end is too near a line to tell.
 *
 * The error bound, with u = 2^-53 and M the largest magnitude of a start or a limit of the area:
 *
 *     a time        one rounded difference, one division       2u of itself
 *     an end        start + time · velocity, at most 2M away   7uM per coordinate
 *     a direction   scaled to components of at most 1          u per component
 *     an offset     dx · y - dy · x at the start               6uM
 *     a side        dx · y - dy · x - offset at an end         30uM, and is itself about 4M at most
 *
 * So a side that exceeds 128uM has its true sign. A path kept though it just misses the area has its ends' sides
 * within 48uM of each other, so it never surely crosses a line.
 */
import { add, maxOf, narrow, sumOf, type Exact, type Work } from '@aoc/core';
import { countMeetings } from './general/meeting';
import type { Area, Hail, Hailstone } from './hail';

const DOUBT = 2 ** -46;
/** Two times that differ by this factor are truly in that order. */
const SURELY_LATER = 1 + 2 ** -50;

/** The part of a hailstone's path that is in the area. It lies on the line dx · y - dy · x = offset. */
export type Segment = { readonly stone: Hailstone } & Readonly<
  Record<'dx' | 'dy' | 'offset' | 'fromX' | 'fromY' | 'toX' | 'toY', number>
>;

/** What doubles tell about one path and all the later ones. */
interface Comparison {
  readonly stone: Hailstone;
  readonly crossings: number;
  /** The hailstones whose paths are too close to call. */
  readonly doubtful: Hail;
}

export function countCrossings(hail: Hail, area: Area, work: Work): Exact {
  return sumOf(compareInDoubles(hail, area, work), ({ stone, crossings, doubtful }) =>
    doubtful.length === 0 ? crossings : crossings + countMeetings(stone, doubtful, area, work),
  );
}

export function* compareInDoubles(hail: Hail, area: Area, work: Work): Generator<Comparison> {
  const segments = clipPaths(hail, area, work);
  if (segments.length === 0) return;
  const farthest = maxOf(segments, ({ stone: { position } }) =>
    Math.max(Math.abs(position[0]), Math.abs(position[1])),
  );
  const magnitude = Math.max(farthest, -Number(area.min), Number(area.max));
  for (const index of segments.keys()) yield compareWithLater(segments, index, magnitude);
}

function compareWithLater(segments: readonly Segment[], index: number, magnitude: number): Comparison {
  const { stone, dx, dy, offset, fromX, fromY, toX, toY } = segments[index];
  const doubt = magnitude * DOUBT;
  const doubtful: Hailstone[] = [];
  let crossings = 0;
  for (let later = index + 1; later < segments.length; later++) {
    const other = segments[later];
    // The sign of each tells on which side of the other line it lies.
    const start = other.dx * fromY - other.dy * fromX - other.offset;
    const end = other.dx * toY - other.dy * toX - other.offset;
    const otherStart = dx * other.fromY - dy * other.fromX - offset;
    // NaN, from an area past the range of doubles, is doubtful too. The signs are added up without a branch.
    if (Math.abs(start) > doubt && Math.abs(end) > doubt && Math.abs(otherStart) > doubt)
      crossings += +(start * end < 0) & +(start * otherStart < 0);
    else doubtful.push(other.stone);
  }
  return { stone, crossings, doubtful };
}

/** The segments of the paths that may reach the area. Their pairs are paid for here, so that too many fail at once. */
function clipPaths(hail: Hail, area: Area, work: Work): Segment[] {
  const [min, max] = [narrow(area.min), narrow(area.max)];
  const segments: Segment[] = [];
  for (const stone of hail) {
    const segment = clip(stone, min, max);
    if (!segment) continue;
    work.spend(segments.length);
    segments.push(segment);
  }
  return segments;
}

export function clip(stone: Hailstone, min: Exact, max: Exact): Segment | undefined {
  const [x, y] = stone.position;
  const [vx, vy] = stone.velocity;
  const onX = timeWithin(x, vx, min, max);
  const onY = timeWithin(y, vy, min, max);
  const speed = Math.max(Math.abs(vx), Math.abs(vy));
  const enters = Math.max(0, onX.enters, onY.enters);
  const leaves = Math.min(onX.leaves, onY.leaves, speed === 0 ? 0 : Infinity);
  if (enters > leaves * SURELY_LATER) return undefined;
  // A standing hailstone has no line: its sides come out as 0, so that all its pairs are doubtful.
  const dx = vx / (speed || 1);
  const dy = vy / (speed || 1);
  const [fromX, fromY] = [x + enters * vx, y + enters * vy];
  const [toX, toY] = [x + leaves * vx, y + leaves * vy];
  return { stone, dx, dy, offset: dx * y - dy * x, fromX, fromY, toX, toY };
}

type Stay = Readonly<Record<'enters' | 'leaves', number>>;

/** When one coordinate comes into the range from min to max, and when it goes out again. */
function timeWithin(start: number, velocity: number, min: Exact, max: Exact): Stay {
  if (velocity === 0) return { enters: 0, leaves: start >= min && start <= max ? Infinity : -Infinity };
  const atMin = Number(add(min, -start)) / velocity;
  const atMax = Number(add(max, -start)) / velocity;
  return { enters: Math.min(atMin, atMax), leaves: Math.max(atMin, atMax) };
}
