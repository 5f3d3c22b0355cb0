import type { Body, Hailstone } from '../src/hail';

export function lineOf({ position, velocity }: Hailstone | Body): string {
  return `${position.join(', ')} @ ${velocity.join(', ')}`;
}
