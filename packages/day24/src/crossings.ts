/**
 * Part 1. Each path is clipped to the test area once. Two of the segments cross if each has its ends on
 * opposite sides of the other's line. Doubles decide that unless an end is too near a line to tell.
 *
 * The error bound, with u = 2^-53 and M the largest magnitude of a start or a limit of the area:
 *
 *     a time        one rounded difference, one division       2u of itself
 *     an end        start + time · velocity, at most 2M away   7uM per coordinate
 *     a direction   scaled to components of at most 1          u per component
 *     an offset     dx · y - dy · x at the start               6uM
 *     a side        dx · y - dy · x - offset at an end         30uM, and is itself about 4M at most
 *
 * So if the product of two sides exceeds 1024uM², each exceeds 250uM, and its sign is true. A path kept
 * though it just misses the area has its ends' sides within 48uM of each other, so it never surely crosses.
 */
import { add, narrow, type Exact, type Work } from '@aoc/core';
import { STONE_SIZE, stoneAt, type Hail } from './hail';
import { Meeting, meeting, type Area } from './paths';

const DOUBT = 2 ** -43;
/** Two times that differ by this factor are truly in that order. */
const SURELY_LATER = 1 + 2 ** -50;
const NEVER = Infinity;

/** A pair decided in doubles is one step; one decided in BigInt is this many, and more for a huge area. */
const EXACT_STEPS = 200;

/** Where a segment's numbers are: its line, its ends, and the hailstone that it belongs to. */
export enum Field {
  Dx,
  Dy,
  Offset,
  FromX,
  FromY,
  ToX,
  ToY,
  Stone,
  Count,
}

/** Told of each path in the area: how many earlier ones it meets, and how many of its pairs needed BigInt. */
type Report = (stone: number, crossings: number, exactPairs: number) => void;

export function countCrossings(hail: Hail, area: Area, work: Work, report?: Report): number {
  const { segments, magnitude } = clipPaths(hail, narrow(area.min), narrow(area.max));
  const count = segments.length / Field.Count;
  work.spend((count * (count - 1)) / 2);

  const doubt = magnitude * magnitude * DOUBT;
  const exactSteps = EXACT_STEPS + 2 * `${area.min}${area.max}`.length;
  const doubtful: number[] = [];
  let crossings = 0;
  for (let at = 0; at < segments.length; at += Field.Count) {
    let met = sureCrossings(segments, at, doubt, doubtful);
    const exactPairs = doubtful.length;
    if (exactPairs > 0) {
      work.spend(exactPairs * exactSteps);
      const stone = stoneAt(hail, segments[at + Field.Stone]);
      for (const other of doubtful.splice(0)) {
        if (meeting(stone, stoneAt(hail, segments[other + Field.Stone]), area) === Meeting.Inside) met++;
      }
    }
    report?.(segments[at + Field.Stone], met, exactPairs);
    crossings += met;
  }
  return crossings;
}

/** How many earlier segments surely cross this one. Those too close to call are added to `doubtful`. */
function sureCrossings(segments: Float64Array, at: number, doubt: number, doubtful: number[]): number {
  const dx = segments[at + Field.Dx];
  const dy = segments[at + Field.Dy];
  const offset = segments[at + Field.Offset];
  const fromX = segments[at + Field.FromX];
  const fromY = segments[at + Field.FromY];
  const toX = segments[at + Field.ToX];
  const toY = segments[at + Field.ToY];
  let crossings = 0;
  for (let other = 0; other < at; other += Field.Count) {
    const otherDx = segments[other + Field.Dx];
    const otherDy = segments[other + Field.Dy];
    const otherOffset = segments[other + Field.Offset];
    const ours =
      (otherDx * fromY - otherDy * fromX - otherOffset) * (otherDx * toY - otherDy * toX - otherOffset);
    const theirs =
      (dx * segments[other + Field.FromY] - dy * segments[other + Field.FromX] - offset) *
      (dx * segments[other + Field.ToY] - dy * segments[other + Field.ToX] - offset);
    // NaN, from an area past the range of doubles, is doubtful too. The signs are added up without a branch.
    if (Math.abs(ours) > doubt && Math.abs(theirs) > doubt) crossings += +(ours < 0) & +(theirs < 0);
    else doubtful[doubtful.length] = other;
  }
  return crossings;
}

/** The segments of the paths that may reach the area, and the M of the error bound. */
export function clipPaths(
  { count, numbers }: Hail,
  min: Exact,
  max: Exact,
): { segments: Float64Array; magnitude: number } {
  const segments = new Float64Array(count * Field.Count);
  let magnitude = Math.max(-Number(min), Number(max));
  let at = 0;
  for (let stone = 0; stone < count; stone++) {
    const x = numbers[stone * STONE_SIZE];
    const y = numbers[stone * STONE_SIZE + 1];
    const vx = numbers[stone * STONE_SIZE + 3];
    const vy = numbers[stone * STONE_SIZE + 4];
    if ((vx === 0 && (x < min || x > max)) || (vy === 0 && (y < min || y > max))) continue;
    const enters = Math.max(0, timeTo(vx > 0 ? min : max, x, vx, 0), timeTo(vy > 0 ? min : max, y, vy, 0));
    const speed = Math.max(Math.abs(vx), Math.abs(vy));
    const leaves =
      speed === 0
        ? 0
        : Math.min(timeTo(vx > 0 ? max : min, x, vx, NEVER), timeTo(vy > 0 ? max : min, y, vy, NEVER));
    if (enters > leaves * SURELY_LATER) continue;

    // A standing hailstone has no line: its sides come out as 0, so that all its pairs are doubtful.
    const dx = vx / (speed || 1);
    const dy = vy / (speed || 1);
    segments[at + Field.Dx] = dx;
    segments[at + Field.Dy] = dy;
    segments[at + Field.Offset] = dx * y - dy * x;
    segments[at + Field.FromX] = x + enters * vx;
    segments[at + Field.FromY] = y + enters * vy;
    segments[at + Field.ToX] = x + leaves * vx;
    segments[at + Field.ToY] = y + leaves * vy;
    segments[at + Field.Stone] = stone;
    at += Field.Count;
    magnitude = Math.max(magnitude, Math.abs(x), Math.abs(y));
  }
  return { segments: segments.subarray(0, at), magnitude };
}

function timeTo(edge: Exact, start: number, velocity: number, ifStanding: number): number {
  if (velocity === 0) return ifStanding;
  return (typeof edge === 'number' ? edge - start : Number(add(edge, -start))) / velocity;
}
