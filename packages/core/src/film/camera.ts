import { changeBetween, type Change } from './change';
import type { Frame } from './frame';
import { frameOf } from './frame-of';
import { watchedBy } from './show';

/** Runs a task, and passes on each frame that it shows. That is done at once, as the task may never end. */
export function filming<T>(onChange: (change: Change) => void, task: () => T | Promise<T>): Promise<T> {
  let before: Frame | undefined;
  return watchedBy((value, caption) => {
    const frame = frameOf(value, caption);
    onChange(changeBetween(before, frame));
    before = frame;
  }, task);
}
