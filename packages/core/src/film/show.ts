/** `show` needs no handle, so this file holds the one piece of global state that we allow: who is watching. */

export type Watcher = (value: unknown, caption: unknown) => void;

// eslint-disable-next-line no-restricted-syntax
let watcher: Watcher | undefined;

/**
 * Adds a frame to the film that `aoc explain` plays. Anywhere else it does nothing.
 * @example
 * show(warehouse, move); // a Grid, a PointSet, a text, or a list of records
 * show({ maze, path, guard }, `step ${steps}`); // pictures, each laid over the one before
 */
export function show(value: unknown, caption?: unknown): void {
  watcher?.(value, caption);
}

export async function watchedBy<T>(given: Watcher, task: () => T | Promise<T>): Promise<T> {
  watcher = given;
  try {
    return await task();
  } finally {
    watcher = undefined;
  }
}
