import type { Network } from '../network';

/** What a step counts against the work limit: more in a network too large for the processor's caches. */
export function stepCost({ names }: Network): number {
  return Math.min(40, 1 + (names.size >> 15));
}
