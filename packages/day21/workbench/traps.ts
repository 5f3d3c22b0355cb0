/** The plots that a count by Manhattan distance gets wrong. */
import { manhattan, type Point } from '@aoc/core';
import { PLOT, type Garden } from '../src/garden';
import { Survey } from '../src/general/survey';

export interface Trap {
  readonly at: Point;
  /** Its distance if there were no rocks. */
  readonly straight: number;
  /** Infinity if it is walled in. */
  readonly distance: number;
}

/** The plots that would be within these steps of the start if there were no rocks, but are not. */
export function trapsWithin(garden: Garden, steps: number): Trap[] {
  const { grid } = garden;
  const [start, survey] = [grid.pointAt(garden.start), new Survey(garden, 0)];
  const traps: Trap[] = [];
  grid.cells.forEach((cell, index) => {
    if (cell !== PLOT) return;
    const at = grid.pointAt(index);
    const [straight, distance] = [manhattan(start, at), survey.distanceTo(at)];
    if (straight <= steps && (distance > steps || isWalledIn({ distance })))
      traps.push({ at, straight, distance });
  });
  return traps;
}

export const isWalledIn = ({ distance }: Pick<Trap, 'distance'>): boolean => distance === Infinity;

export const spellPlace = ({ x, y }: Point): string => `row ${y + 1}, column ${x + 1}`;
