import type { Numbers } from './bricks';

/** A pile seen from above, as it is built up from the lowest brick. Each brick takes `lay`, then `setTop`. */
export interface Skyline {
  /** Per brick, its highest z; 0 for the ground, and for a brick not yet laid. */
  readonly tops: Numbers;
  /** The height of the highest tops under the brick laid last. */
  readonly height: number;
  /** Lays a brick over the pile. Gives the lowest common ancestor of the bricks that it rests on, or the ground. */
  lay(brick: number): number;
  /** `top` must be above `height`. */
  setTop(brick: number, top: number): void;
}
