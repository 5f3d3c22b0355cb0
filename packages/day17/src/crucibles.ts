/**
 * The hot loops: trying all the runs of a whole line at once. The best run into a block starts within a window
 * of 3 or 7 blocks behind it, and that window slides along the line, so a block costs a few steps.
 * `| 0` tells the engine that a number fits 32 bits, so that it stays in a register, unchecked.
 */
import { UNREACHED } from './city';

/** Part of a row or column: `count` states with the axis of the line itself, `step` apart. */
export interface Line {
  readonly first: number;
  readonly step: number;
  readonly count: number;
}

export interface Crucible {
  readonly shortest: number;
  readonly longest: number;
  /** Lowers losses by the runs that go along the line, away from its first state. */
  runAlong(digits: Uint8Array, losses: Int32Array, line: Line): void;
  /** Lowers losses by the runs that come in from the side, out of the lines that the sweep has passed. */
  runInto(digits: Uint8Array, losses: Int32Array, line: Line, sweep: Sweep): void;
}

/** What a sweep carries from one line to the next. */
interface Sweep {
  /** What leads from a state to the same place on the next line. */
  readonly ahead: number;
  /** `WINDOW_SIZE` numbers for each place on a line, all `UNREACHED` at first. */
  readonly windows: Int32Array;
  readonly linesPassed: number;
}

export const WINDOW_SIZE = 16;

/** With no branch, which the processor would guess wrong half the time: the sign of the gap is a mask. */
function min(a: number, b: number): number {
  const gap = (b - a) | 0;
  return (a + (gap & (gap >> 31))) | 0;
}

/** `oneLeft` is the least loss of a run that may go on for one more block at least, and so on. */
export const CRUCIBLE: Crucible = {
  shortest: 1,
  longest: 3,

  runAlong(digits, losses, { first, step, count }) {
    let oneLeft = UNREACHED | 0;
    let twoLeft = UNREACHED | 0;
    let threeLeft = UNREACHED | 0;
    const stop = (first + count * step) | 0;
    for (let state = first | 0; state !== stop; state = (state + step) | 0) {
      const digit = digits[state >> 1];
      losses[state] = min(losses[state], (oneLeft + digit) | 0);
      const turning = losses[state ^ 1];
      oneLeft = min(turning, (twoLeft + digit) | 0);
      twoLeft = min(turning, (threeLeft + digit) | 0);
      threeLeft = turning;
    }
  },

  // A window is two numbers: the losses of the runs that entered the last line with one and with two blocks left.
  runInto(digits, losses, { first, step, count }, { ahead, windows }) {
    for (let state = first | 0, at = 0; at < 2 * count; at += 2, state = (state + step) | 0) {
      const digit = digits[state >> 1];
      const turning = losses[(state - ahead) | 0];
      losses[state ^ 1] = min(losses[state ^ 1], (min(turning, windows[at]) + digit) | 0);
      windows[at] = (min(turning, windows[at | 1]) + digit) | 0;
      windows[at | 1] = (turning + digit) | 0;
    }
  },
};

// The fields of an ultra crucible's window. Pairs and quads are rings, with a place for each recent line.
const SUM = 0;
const KEY = 1;
const PAIRS = 2;
const QUADS = 8;

/**
 * With `sum` the running total of the digits, a run from a to b loses sum[b] - sum[a]. So the best run into b
 * loses sum[b] plus the least key, loss[a] - sum[a], of the 7 blocks at which it can start. That sliding minimum
 * comes from doubling: two keys make a pair, two pairs a quad, and two quads that overlap make the window.
 *
 *     keys    a a a a a a a . . . b
 *     quads   -------
 *                   -------
 */
export const ULTRA_CRUCIBLE: Crucible = {
  shortest: 4,
  longest: 10,

  runAlong(digits, losses, { first, step, count }) {
    if (count <= 4) return;
    let startSum = 0;
    let endSum = 0;
    for (let block = 0; block < 4; block++) endSum = (endSum + digits[(first + block * step) >> 1]) | 0;
    // The number tells how many blocks ago each was made.
    let key1, pair1, pair2, quad1, quad2, quad3;
    key1 = pair1 = pair2 = quad1 = quad2 = quad3 = UNREACHED | 0;
    const stop = (first + (count - 4) * step) | 0;
    for (let start = first | 0; start !== stop; start = (start + step) | 0) {
      const end = (start + (step << 2)) | 0;
      startSum = (startSum + digits[start >> 1]) | 0;
      endSum = (endSum + digits[end >> 1]) | 0;
      const key = (losses[start ^ 1] - startSum) | 0;
      const pair = min(key, key1);
      const quad = min(pair, pair2);
      losses[end] = min(losses[end], (min(quad, quad3) + endSum) | 0);
      key1 = key;
      pair2 = pair1;
      pair1 = pair;
      quad3 = quad2;
      quad2 = quad1;
      quad1 = quad;
    }
  },

  runInto(digits, losses, { first, step }, { ahead, windows, linesPassed }) {
    const pairs = PAIRS + (linesPassed & 1);
    const newQuad = QUADS + (linesPassed & 7);
    const nearQuad = QUADS + ((linesPassed - 3) & 7);
    const farQuad = QUADS + ((linesPassed - 6) & 7);
    for (let state = first | 0, at = 0; at < windows.length; at += WINDOW_SIZE, state = (state + step) | 0) {
      const sumBefore = windows[at | SUM];
      const sum = (sumBefore + digits[state >> 1]) | 0;
      const key = (losses[(state - ahead) | 0] - sumBefore) | 0;
      const pair = min(key, windows[at | KEY]);
      windows[at | newQuad] = min(pair, windows[at | pairs]);
      windows[at | pairs] = pair;
      windows[at | KEY] = key;
      windows[at | SUM] = sum;
      const leastKey = min(windows[at | nearQuad], windows[at | farQuad]);
      losses[state ^ 1] = min(losses[state ^ 1], (leastKey + sum) | 0);
    }
  },
};
