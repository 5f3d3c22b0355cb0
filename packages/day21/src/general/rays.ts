/**
 * Guesses the directions in which the garden is crossed fastest. Far from S, a shortest path mostly repeats
 * one or two loops, each from a plot to its copy in another tile. The loops worth repeating are those whose
 * velocities (tiles per step) are corners of the convex hull of them all. A bad guess only fails the proof.
 */
import type { Work } from '@aoc/core';
import { UNREACHED, type Survey, type Tile } from './survey';

/** A move between tiles, and the steps it takes. */
export interface Ray extends Tile {
  readonly steps: number;
}

export const cross = (a: Tile, b: Tile): number => a.x * b.y - a.y * b.x;

/** For each tile on the survey's rim that was reached, the index of its plot nearest to S. */
export function rimPlots(survey: Survey): number[] {
  const { radius } = survey;
  const plots: number[] = [];
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x += Math.abs(y) === radius ? 1 : 2 * radius) {
      let [least, nearest] = [UNREACHED, -1];
      survey.eachReached({ x, y }, (distance, index) => {
        if (distance < least) [least, nearest] = [distance, index];
      });
      if (nearest >= 0) plots.push(nearest);
    }
  }
  return plots;
}

/** The loops on shortest paths to these plots: the fastest for each direction of the lower half-plane. */
export function loopsTowards(plots: readonly number[], survey: Survey, work: Work): Ray[] {
  const { distances, stride } = survey;
  const { width, height } = survey.garden.grid;
  const loops: Ray[] = [];
  const lastCopy = new Int32Array(width * height);
  for (const plot of plots) {
    work.spend(distances[plot]);
    lastCopy.fill(0);
    for (let at = plot; distances[at] > 0; at = survey.stepBack(at)) {
      const [column, row] = [at % stride, Math.floor(at / stride)];
      const cell = (row % height) * width + (column % width);
      const copy = lastCopy[cell];
      lastCopy[cell] = at;
      if (copy === 0) continue;
      const sign = Math.sign(copy - at);
      const x = (sign * ((copy % stride) - column)) / width;
      const y = (sign * (Math.floor(copy / stride) - row)) / height;
      keepFastest(loops, { x, y, steps: distances[copy] - distances[at] });
    }
  }
  return loops;
}

export const span = ({ x, y }: Tile): number => Math.max(Math.abs(x), Math.abs(y));

/** Keeps `loops` sorted by angle. Of two that are equally fast, the shorter stays. */
function keepFastest(loops: Ray[], loop: Ray): void {
  const at = loops.findIndex((other) => cross(other, loop) <= 0);
  if (at < 0) loops.push(loop);
  else if (cross(loops[at], loop) < 0) loops.splice(at, 0, loop);
  else {
    const gain = span(loop) * loops[at].steps - span(loops[at]) * loop.steps;
    if (gain > 0 || (gain === 0 && loop.steps < loops[at].steps)) loops[at] = loop;
  }
}

/** The corners of the hull, once round in order of angle, each less than a half turn from the next. */
export function fastestRays(loops: readonly Ray[]): Ray[] {
  // A garden that is endless in one direction only gets a ray across it, along which nothing is reached.
  const half = loops.length === 1 ? [loops[0], { x: -loops[0].y, y: loops[0].x, steps: 1 }] : loops;
  let rays = [...half, ...half.map(({ x, y, steps }) => ({ x: -x, y: -y, steps }))];
  for (;;) {
    const corners = rays.filter((ray, index, all) => {
      const [before, after] = [all[(index + all.length - 1) % all.length], all[(index + 1) % all.length]];
      const roundabout = before.steps * cross(ray, after) + after.steps * cross(before, ray);
      return ray.steps * cross(before, after) < roundabout;
    });
    if (corners.length === rays.length) return rays;
    rays = corners;
  }
}
