import { Input, readLines } from '@aoc/core';
import type { Lines } from '@aoc/core/shrink';
import { readHailstone, type Body, type Hailstone } from '../src/hail';

export function readHail(lines: Lines): Hailstone[] {
  return readLines(new Input(lines.join('\n')), readHailstone);
}

export function lineOf({ position, velocity }: Hailstone | Body): string {
  return `${position.join(', ')} @ ${velocity.join(', ')}`;
}
