/** Orders bricks in linear time. On millions of them, a sort that compares spends its time waiting for memory. */
import { Side, SIDES, type Bricks } from './bricks';

const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
/** Added to the upper 32 bits of a safe integer, it makes them positive. */
const UPPER_BIAS = 2 ** 21;

/** The bricks by their lowest z. Whatever a brick can land on comes before it. */
export function lowestFirst(bricks: Bricks): Int32Array {
  const { count, sides } = bricks;
  const order = new Int32Array(count);
  // A counting sort, for as long as there are fewer heights than bricks.
  const nextSlot = new Int32Array(count + 2);
  let highest = 0;
  for (let at = SIDES + Side.MinZ; at < (count + 1) * SIDES; at += SIDES) {
    if (sides[at] > count)
      return sortedBy(
        bricks,
        order.map((_, index) => index + 1),
        Side.MinZ,
      );
    const z = sides[at] | 0;
    nextSlot[z + 1]++;
    if (z > highest) highest = z;
  }
  for (let z = 1; z <= highest; z++) nextSlot[z] += nextSlot[z - 1];
  for (let brick = 1; brick <= count; brick++)
    order[nextSlot[sides[brick * SIDES + Side.MinZ] | 0]++] = brick;
  return order;
}

/** A stable radix sort: by the lower 32 bits of one side, then by the rest. */
export function sortedBy({ sides }: Bricks, chosen: Int32Array, side: Side): Int32Array {
  const keys = new Int32Array(chosen.length);
  let isWide = false;
  for (let index = 0; index < keys.length; index++) {
    const value = sides[chosen[index] * SIDES + side];
    keys[index] = value;
    isWide ||= value !== value >>> 0;
  }
  const sorted = sortedByKeys(chosen.slice(), keys);
  if (!isWide) return sorted;
  for (let index = 0; index < keys.length; index++)
    keys[index] = Math.floor(sides[sorted[index] * SIDES + side] / 2 ** 32) + UPPER_BIAS;
  return sortedByKeys(sorted, keys);
}

/** Takes the keys as unsigned, and overwrites both arrays. */
function sortedByKeys(items: Int32Array, keys: Int32Array): Int32Array {
  let varying = 0;
  for (let index = 1; index < keys.length; index++) varying |= keys[index] ^ keys[0];
  let spareItems: Int32Array = new Int32Array(items.length);
  let spareKeys: Int32Array = new Int32Array(items.length);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const mostDigit = ((varying | keys[0]) >>> shift) & DIGIT_MASK;
    if (((varying >>> shift) & DIGIT_MASK) === 0) continue;
    const nextSlot = new Int32Array(mostDigit + 2);
    for (let index = 0; index < keys.length; index++) nextSlot[((keys[index] >>> shift) & DIGIT_MASK) + 1]++;
    for (let digit = 1; digit <= mostDigit; digit++) nextSlot[digit] += nextSlot[digit - 1];
    for (let index = 0; index < keys.length; index++) {
      const slot = nextSlot[(keys[index] >>> shift) & DIGIT_MASK]++;
      spareItems[slot] = items[index];
      spareKeys[slot] = keys[index];
    }
    [items, spareItems, keys, spareKeys] = [spareItems, items, spareKeys, keys];
  }
  return items;
}
