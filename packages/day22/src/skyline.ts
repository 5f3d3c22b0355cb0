/** A pile seen from above, as it is built up from the lowest brick. */
export interface Skyline {
  /** Finds the highest tops under a brick's footprint. Gives the bricks there, merged into one, or the ground. */
  lookDown(brick: number): number;
  /** The height at which the last look down ended. */
  readonly height: number;
  /** Adds a brick. Its top must be higher than anything under it. */
  add(brick: number, top: number): void;
}

/** Decides which brick stands for several that are equally high. Order and repeats must not matter to it. */
export interface Merger {
  merge(a: number, b: number): number;
}
