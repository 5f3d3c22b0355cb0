import { changeBetween, type Change } from './change';
import type { Frame } from './frame';
import { frameOf } from './frame-of';
import { watchedBy } from './show';

/**
 * Runs a task, and passes on each frame that it shows. That is done at once, as the task may never end. A task that
 * goes on to another film must call `cut`, so that the next frame is passed on whole.
 */
export function filming<T>(
  onChange: (change: Change) => void,
  task: (cut: () => void) => T | Promise<T>,
): Promise<T> {
  let before: Frame | undefined;
  const watch = (value: unknown, caption: unknown): void => {
    const frame = frameOf(value, caption);
    onChange(changeBetween(before, frame));
    before = frame;
  };
  return watchedBy(watch, () => task(() => (before = undefined)));
}
