import { turnLeft } from '@aoc/core';

export const LONGEST_HEX_LENGTH = 0xfffff;

/** The colour that part 2 reads as this move. */
export function colourOf(direction: number, length: number): string {
  const digit = direction <= 3 ? turnLeft(direction) : direction;
  return `#${(length * 16 + digit).toString(16).padStart(6, '0')}`;
}
