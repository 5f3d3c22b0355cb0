/**
 * Sweeps: dynamic programming over the routes that never go back against one direction.
 *
 * With `sum` the running total of the digits along a line, a run from block a to block b loses
 * sum[b] - sum[a]. So the best run into b loses
 *
 *     sum[b] + the least of (loss[a] - sum[a]) over the 3 or 7 blocks a at which it can start.
 *
 * That sliding minimum comes from doubling: keys make pairs, pairs make quads, and two pairs or two
 * quads that overlap make the window.
 *
 *     keys    . . .      keys    . . . . . . .
 *     pairs   ---        quads   -------
 *               ---                    -------
 *
 * The lesser of a and b is taken with no branch, which the processor would guess wrong half the time:
 * with gap = b - a, it is a + (gap & (gap >> 31)), as the sign masks out a gap that is not negative.
 * That is written out at each use, because a helper delays the compiling of these loops on a first run.
 */
import type { Grid } from '@aoc/core';
import { UNREACHED, type Crucible, type Losses } from './city';

/** Tries every run in one direction along one line: the `count` cells from `first`, `step` apart. */
export function runAlong(
  digits: Uint8Array,
  from: Int32Array,
  to: Int32Array,
  first: number,
  step: number,
  count: number,
  shortest: number,
): void {
  if (count <= shortest) return;
  // For a window of 3 the two pairs of a quad overlap, and that is the whole window.
  const isWide = shortest > 1;
  const lead = shortest * step;
  let startSum = 0;
  let endSum = 0;
  for (let block = 0; block < shortest; block++) endSum += digits[first + block * step];
  // The window lives in local variables; the number tells how many blocks ago each was made.
  let key1 = UNREACHED;
  let pair1 = UNREACHED;
  let pair2 = UNREACHED;
  let quad1 = UNREACHED;
  let quad2 = UNREACHED;
  let quad3 = UNREACHED;
  for (let start = first, stop = first + count * step - lead; start !== stop; start = (start + step) | 0) {
    const end = (start + lead) | 0;
    startSum = (startSum + digits[start]) | 0;
    endSum = (endSum + digits[end]) | 0;
    const key = (from[start] - startSum) | 0;
    let gap = (key1 - key) | 0;
    const pair = (key + (gap & (gap >> 31))) | 0;
    gap = ((isWide ? pair2 : pair1) - pair) | 0;
    const quad = (pair + (gap & (gap >> 31))) | 0;
    gap = ((isWide ? quad3 : quad) - quad) | 0;
    const loss = (quad + (gap & (gap >> 31)) + endSum) | 0;
    gap = (to[end] - loss) | 0;
    to[end] = loss + (gap & (gap >> 31));
    key1 = key;
    pair2 = pair1;
    pair1 = pair;
    quad3 = quad2;
    quad2 = quad1;
    quad1 = quad;
  }
}

// Runs that cross from line to line need one window per lane. Its fields, of which two are rings:
const SUM = 0;
const KEY = 1;
const PAIRS = 2;
const QUADS = 8;
const WINDOW_FIELDS = 16;

/** Tries every run that enters line number `line` (from 1) from the lines before it, `ahead` apart. */
function runAcross(
  digits: Uint8Array,
  from: Int32Array,
  to: Int32Array,
  first: number,
  step: number,
  ahead: number,
  windows: Int32Array,
  line: number,
  { shortest, longest }: Crucible,
): void {
  const apart = shortest > 1 ? 2 : 1;
  const newPair = PAIRS + (line & 3);
  const oldPair = PAIRS + ((line - apart) & 3);
  const newQuad = QUADS + (line & 7);
  const nearQuad = QUADS + ((line + 1 - shortest) & 7);
  const farQuad = QUADS + ((line + 2 + apart - longest) & 7);
  for (let lane = 0, cell = first; lane < windows.length; lane += WINDOW_FIELDS, cell = (cell + step) | 0) {
    const sumBefore = windows[lane | SUM];
    const key = (from[(cell - ahead) | 0] - sumBefore) | 0;
    const sum = (sumBefore + digits[cell]) | 0;
    let gap = (windows[lane | KEY] - key) | 0;
    const pair = (key + (gap & (gap >> 31))) | 0;
    windows[lane | SUM] = sum;
    windows[lane | KEY] = key;
    windows[lane | newPair] = pair;
    gap = (windows[lane | oldPair] - pair) | 0;
    windows[lane | newQuad] = pair + (gap & (gap >> 31));
    const near = windows[lane | nearQuad];
    gap = (windows[lane | farQuad] - near) | 0;
    const loss = (near + (gap & (gap >> 31)) + sum) | 0;
    gap = (to[cell] - loss) | 0;
    to[cell] = loss + (gap & (gap >> 31));
  }
}

/** Afterwards no run can improve a loss, except one going up (by rows) or left (by columns). */
export function sweep(city: Grid, losses: Losses, crucible: Crucible, by: 'rows' | 'columns'): void {
  const { cells, width, height, stride } = city;
  const { horizontal, vertical } = losses;
  const byRows = by === 'rows';
  const along = byRows ? horizontal : vertical;
  const across = byRows ? vertical : horizontal;
  const lines = byRows ? height : width;
  const lanes = byRows ? width : height;
  const step = byRows ? 1 : stride;
  const ahead = byRows ? stride : 1;

  const windows = new Int32Array(lanes * WINDOW_FIELDS).fill(UNREACHED);
  for (let lane = 0; lane < lanes; lane++) windows[lane * WINDOW_FIELDS + SUM] = 0;
  for (let line = 0, first = city.index(0, 0); line < lines; line++, first += ahead) {
    if (line > 0) runAcross(cells, along, across, first, step, ahead, windows, line, crucible);
    runAlong(cells, across, along, first, step, lanes, crucible.shortest);
    runAlong(cells, across, along, first + (lanes - 1) * step, -step, lanes, crucible.shortest);
  }
}
