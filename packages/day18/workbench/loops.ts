/** Ways to make a trench smaller. A loop's last corner leads back to its first, so it cannot come open. */
import { compare, EAST, NORTH, SOUTH, times, WEST } from '@aoc/core';
import { stretches, smallerValues } from '@aoc/core/shrink';
import type { Corner } from './corners';

export type Loop = readonly Corner[];

/** The least distance between the sides of a real trench: there is ground between any two. */
export const CLEARANCE = 2;

/** The move from a corner to the next. Corners are counted round and round. */
export function moveFrom(loop: Loop, corner: number): { direction: number; length: bigint } {
  const [from, to] = [corner, corner + 1].map((at) => loop[(at + loop.length) % loop.length]);
  const [axis, forwards, backwards] = from[0] === to[0] ? [1, SOUTH, NORTH] : [0, EAST, WEST];
  const step = to[axis] - from[axis];
  return step < 0n ? { direction: backwards, length: -step } : { direction: forwards, length: step };
}

export function turnsAt(loop: Loop, corner: number): boolean {
  return ((moveFrom(loop, corner - 1).direction ^ moveFrom(loop, corner).direction) & 1) === 1;
}

export function arrivesUpwards(loop: Loop, corner: number): boolean {
  return moveFrom(loop, corner - 1).direction === NORTH;
}

/** Joins corners that are not in line by an elbow, which goes along `axis` first. */
function joined(corners: Loop, axis: number): Loop {
  return corners.flatMap(([x, y], at): Corner[] => {
    const [toX, toY] = corners[(at + 1) % corners.length];
    if (x === toX && y === toY) return [];
    return x === toX || y === toY ? [[x, y]] : [[x, y], axis === 0 ? [toX, y] : [x, toY]];
  });
}

/** As real trenches are: one move to a side, and the last one upwards. */
function madeTypical(loop: Loop): Loop {
  const turns = loop.filter((_, at) => turnsAt(loop, at));
  const start = Math.max(
    0,
    turns.findIndex((_, at) => arrivesUpwards(turns, at)),
  );
  return [...turns.slice(start), ...turns.slice(0, start)];
}

/** The loop with a stretch of corners, or all but that stretch, replaced by a short cut. */
export function* shortCuts(loop: Loop): Iterable<Loop> {
  // Where a side takes several moves, that may be the very thing that a program gets wrong.
  const hasSplitSides = loop.some((_, at) => !turnsAt(loop, at));
  function* cuts(): Iterable<readonly [number, number]> {
    yield* stretches(loop.length);
    // A notch or a step, wherever it lies.
    for (const size of [4, 3, 2]) for (let at = 0; at + size <= loop.length; at++) yield [at, at + size];
  }
  for (const [start, end] of cuts()) {
    for (const kept of [loop.slice(start, end), loop.toSpliced(start, end - start)]) {
      for (const axis of [0, 1]) {
        const cut = joined(kept, axis);
        const forms = hasSplitSides ? [madeTypical(cut), cut] : [madeTypical(cut)];
        yield* forms.filter((form) => form.length >= 4 && form.length < loop.length && isRectilinear(form));
      }
    }
  }
}

function isRectilinear(loop: Loop): boolean {
  return loop.every(([x, y], at) => {
    const [toX, toY] = loop[(at + 1) % loop.length];
    return (x === toX) !== (y === toY);
  });
}

/** The same shape with narrower gaps between its coordinates: all gaps at once, then one by one. */
export function* squeezes(loop: Loop): Iterable<Loop> {
  const levels = [0, 1].map((axis) => [...new Set(loop.map((corner) => corner[axis]))].sort(compare));
  const withGaps = (resize: (gap: bigint, axis: number, index: number) => bigint): Loop => {
    const [xs, ys] = levels.map((values, axis) => {
      let place = 0n;
      return new Map(
        values.map((value, at) => [
          value,
          at === 0 ? 0n : (place += resize(value - values[at - 1], axis, at)),
        ]),
      );
    });
    return loop.map(([x, y]) => [xs.get(x) ?? x, ys.get(y) ?? y]);
  };
  const least = BigInt(CLEARANCE);
  yield withGaps((gap) => (gap > least ? least : gap));
  for (const [axis, values] of levels.entries()) {
    for (let at = 1; at < values.length; at++) {
      const width = values[at] - values[at - 1];
      for (const smaller of width <= least ? [0n] : smallerValues(width, least))
        yield withGaps((gap, along, index) => (along === axis && index === at ? smaller : gap));
    }
  }
}

/** A simple loop of any number of moves from 4 up: a band of stairs, down one side and up the other. */
export function staircase(moves: number): Loop {
  const steps = Math.ceil((moves >> 1) / 2);
  const foot = BigInt(2 * steps + 2);
  const down = times(steps - 1, (step): Corner => [BigInt(2 * step + 4), BigInt(2 * step + 2)]);
  const up = down.map(([x, y]): Corner => [y, x]).reverse();
  const loop = joined([[0n, 0n], ...down.slice((moves >> 1) & 1), [foot, foot], ...up], 0);
  return moves & 1 ? loop.toSpliced(1, 0, [2n, 0n]) : loop;
}
