// With no import here, a bundler writes the four constants in place, which hot loops gain by.

/** The directions count clockwise from north, which is up: the way in which `y` falls. */
export type Direction = 0 | 1 | 2 | 3;

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const DIRECTIONS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];
export const DIRECTION_NAMES: readonly string[] = ['north', 'east', 'south', 'west'];

/** @example turnRight(NORTH) // EAST */
export function turnRight(direction: number): Direction {
  return turned(direction, 1);
}

/** @example turnLeft(NORTH) // WEST */
export function turnLeft(direction: number): Direction {
  return turned(direction, 3);
}

/** @example opposite(NORTH) // SOUTH */
export function opposite(direction: number): Direction {
  return turned(direction, 2);
}

function turned(direction: number, quarters: number): Direction {
  if (typeof direction !== 'number' || (direction | 0) !== direction)
    throw new TypeError('a direction is NORTH, EAST, SOUTH or WEST; directionOf reads one from a character');
  return ((direction + quarters) & 3) as Direction;
}
