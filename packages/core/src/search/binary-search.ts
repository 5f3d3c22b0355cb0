import { showValue } from '../show-value';

const SAFE = Number.MAX_SAFE_INTEGER;

/**
 * The first integer from `start` up to `end` for which a test holds, or `end` if there is none. Once the test
 * holds, it must hold for all that follow. `end` may be Infinity.
 * @example binarySearch(0, 100, (n) => n * n >= 50) // 8
 */
export function binarySearch(start: number, end: number, holds: (value: number) => boolean): number {
  if (!Number.isSafeInteger(start))
    throw new RangeError(`a search must start at a safe integer, not ${showValue(start)}`);
  if (typeof end !== 'number' || Number.isNaN(end))
    throw new RangeError(`a search must end at a number, not ${showValue(end)}`);
  if (end > SAFE) {
    // Galloping: steps that double find an end that is not far past the answer.
    end = start;
    for (let leap = 1; !holds(end); leap *= 2) {
      if (end === SAFE) throw new RangeError('the test holds for no integer below 2^53');
      [start, end] = [end + 1, Math.min(SAFE, end + leap)];
    }
  }
  while (start < end) {
    const middle = start + Math.floor((end - start) / 2);
    if (holds(middle)) end = middle;
    else start = middle + 1;
  }
  return start;
}
