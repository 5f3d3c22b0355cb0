/** Whether two paths share a point of the test area, in integers alone. */
import { count, type Work } from '@aoc/core';
import { bodyOf, type Area, type Body, type Hail, type Hailstone } from '../hail';

/** A pair that doubles decide is one step of work. One that is decided here takes as long as this many. */
export const MEETING_STEPS = 150;

/** Only `Inside` counts. Paths that overlap along one line are `Inside` or `Outside`, not `Parallel`. */
export enum Meeting {
  Parallel,
  Past,
  Outside,
  Inside,
}

/** How many of the others have a path that shares a point of the area with this hailstone's. */
export function countMeetings(stone: Hailstone, others: Hail, area: Area, work: Work): number {
  work.spend(others.length * MEETING_STEPS);
  const body = bodyOf(stone);
  return count(others, (other) => meeting(body, bodyOf(other), area) === Meeting.Inside);
}

export function meeting(a: Body, b: Body, area: Area): Meeting {
  const [ax, ay] = a.velocity;
  const [bx, by] = b.velocity;
  const turn = ax * by - ay * bx;
  if (turn === 0n) {
    if (!startsOn(a, b) && !startsOn(b, a)) return Meeting.Parallel;
    // Along one line the two paths and the area are three intervals, which share a point if every two do.
    return reaches(a, area) && reaches(b, area) ? Meeting.Inside : Meeting.Outside;
  }

  const sign = turn < 0n ? -1n : 1n;
  const dx = (b.position[0] - a.position[0]) * sign;
  const dy = (b.position[1] - a.position[1]) * sign;
  // The times, and then the crossing, are kept multiplied by their common denominator.
  const denominator = turn * sign;
  const timeOfA = dx * by - dy * bx;
  if (timeOfA < 0n || dx * ay - dy * ax < 0n) return Meeting.Past;
  const x = a.position[0] * denominator + timeOfA * ax;
  const y = a.position[1] * denominator + timeOfA * ay;
  const [min, max] = [area.min * denominator, area.max * denominator];
  return x >= min && x <= max && y >= min && y <= max ? Meeting.Inside : Meeting.Outside;
}

function startsOn(stone: Body, path: Body): boolean {
  const [vx, vy] = path.velocity;
  const dx = stone.position[0] - path.position[0];
  const dy = stone.position[1] - path.position[1];
  if (vx === 0n && vy === 0n) return dx === 0n && dy === 0n;
  return dx * vy === dy * vx && dx * vx + dy * vy >= 0n;
}

/** The hailstone is within the area's range on one axis while near <= time · speed <= far. */
function passage(
  { position, velocity }: Body,
  axis: number,
  { min, max }: Area,
): Record<'near' | 'far' | 'speed', bigint> {
  return velocity[axis] < 0n
    ? { near: position[axis] - max, far: position[axis] - min, speed: -velocity[axis] }
    : { near: min - position[axis], far: max - position[axis], speed: velocity[axis] };
}

function reaches(stone: Body, area: Area): boolean {
  const [x, y] = [passage(stone, 0, area), passage(stone, 1, area)];
  if ([x, y].some(({ near, far, speed }) => far < 0n || (speed === 0n && near > 0n))) return false;
  return x.near * y.speed <= y.far * x.speed && y.near * x.speed <= x.far * y.speed;
}
