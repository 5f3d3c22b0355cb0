/**
 * The first integer from `start` up to `end` for which a test holds, or `end` if there is none. Once the test
 * holds, it must hold for all that follow.
 * @example binarySearch(0, 100, (n) => n * n >= 50) // 8
 */
export function binarySearch(start: number, end: number, holds: (value: number) => boolean): number {
  while (start < end) {
    const middle = start + Math.floor((end - start) / 2);
    if (holds(middle)) end = middle;
    else start = middle + 1;
  }
  return start;
}
