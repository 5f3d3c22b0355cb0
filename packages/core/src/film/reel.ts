/** Collects a film of any length in limited memory. */
import { sum } from '../math/totals';
import type { FilmBlock } from '../workbench/blocks';
import { applied, changeBetween, copyOf, type Change } from './change';
import type { Frame } from './frame';

const MOST_FRAMES = 50_000;
const MOST_CHARACTERS = 40_000_000;

function sizeOf({ caption, tiles, places }: Change): number {
  return caption.length + places.length + sum(tiles.map((tile) => tile.length + 3));
}

export class Reel {
  /** Of all the frames so far, kept or not. */
  count = 0;
  private every = 1;
  private changes: Change[] = [];
  private size = 0;
  private latest: Frame | undefined;
  /** The frame that `changes` lead to. It is needed only once frames are left out. */
  private lastKept: Frame | undefined;

  add(change: Change): void {
    this.latest = applied(this.latest, change);
    if (this.count++ % this.every !== 0) return;
    this.keep(this.every === 1 ? change : this.changeTo(this.latest));
    while (this.changes.length > MOST_FRAMES || (this.size > MOST_CHARACTERS && this.changes.length > 2))
      this.dropEveryOther();
  }

  /** The film so far, if there is a frame. Its last frame is always the latest. */
  film(): FilmBlock | undefined {
    const { count, every, changes, latest, lastKept } = this;
    if (!latest) return undefined;
    const last = (count - 1) % every === 0 ? [] : [changeBetween(lastKept, latest)];
    return { kind: 'film', count, every, changes: [...changes, ...last] };
  }

  private keep(change: Change): void {
    this.changes.push(change);
    this.size += sizeOf(change);
  }

  private changeTo(frame: Frame): Change {
    const change = changeBetween(this.lastKept, frame);
    this.lastKept = copyOf(frame);
    return change;
  }

  private dropEveryOther(): void {
    const all = this.changes;
    [this.changes, this.size, this.lastKept, this.every] = [[], 0, undefined, 2 * this.every];
    let frame: Frame | undefined;
    all.forEach((change, index) => {
      frame = applied(frame, change);
      if (index % 2 === 0) this.keep(this.changeTo(frame));
    });
  }
}
