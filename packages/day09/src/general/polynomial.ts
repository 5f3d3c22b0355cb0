import type { Exact, Work } from '@aoc/core';

const SAFE = Number.MAX_SAFE_INTEGER;
/** How many values of a history are used to guess its degree. */
const PROBE = 64;

/**
 * The value that lies just outside n values, where `value(0)` is the nearest and `value(n - 1)` the farthest:
 *
 *     C(n,1) v0 - C(n,2) v1 + C(n,3) v2 - …
 *
 * The work grows as n log² n.
 */
export function extrapolate(n: number, value: (distance: number) => Exact, work: Work): bigint {
  const bits = 32 - Math.clz32(n);
  work.spend(8 * n * bits * bits);
  // Binary splitting: each weight is the one before times a small fraction. Adding up halves over a
  // common denominator multiplies numbers of like size, which is far quicker than forming every weight.
  const terms = (from: number, to: number): { above: bigint; below: bigint; sum: bigint } => {
    if (to - from === 1) {
      const above = BigInt(from - n);
      return { above, below: BigInt(to), sum: above * BigInt(value(from)) };
    }
    const near = terms(from, (from + to) >> 1);
    const far = terms((from + to) >> 1, to);
    return {
      above: near.above * far.above,
      below: near.below * far.below,
      sum: near.sum * far.below + near.above * far.sum,
    };
  };
  const { sum, below } = terms(0, n);
  return -sum / below;
}

/**
 * How many values at either end settle a long history: its degree plus one, if that is low and doubles can
 * show it, and otherwise all of them. Only the last diagonal of the table of differences is kept.
 */
export function valuesNeeded(length: number, value: (index: number) => number, work: Work): number {
  const diagonal = new Float64Array(PROBE);
  let depth = 0;
  for (let index = 0; index < length; index++) {
    if (index === PROBE) while (depth > 1 && diagonal[depth - 1] === 0) depth--;
    work.spend(depth + 1);
    let difference = value(index);
    for (let level = 0; level < depth; level++) {
      if (Math.abs(difference) > SAFE) return length;
      const deeper = difference - diagonal[level];
      diagonal[level] = difference;
      difference = deeper;
    }
    if (Math.abs(difference) > SAFE) return length;
    if (index < PROBE) diagonal[depth++] = difference;
    else if (difference !== 0) return length;
  }
  return depth;
}
