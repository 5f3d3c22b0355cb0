/** Collects a film of any length in limited memory. */
import { sum } from '../math/totals';
import type { FilmBlock } from '../workbench/blocks';
import { applied, changeBetween, changesAt, eachPlace, type Change } from './change';
import type { Frame } from './frame';

const MOST_FRAMES = 50_000;
const MOST_CHARACTERS = 40_000_000;

/** Follows a film, and keeps the frames that it is told to, each as its change from the one that it kept before. */
class Selection {
  readonly changes: Change[] = [];
  size = 0;
  private latest: Frame | undefined;
  private kept: Frame | undefined;
  /** The tiles that may differ from the kept frame, so that a large one need not be compared. Undefined if any may. */
  private touched: number[] | undefined;

  follow(change: Change): void {
    this.latest = applied(this.latest, change);
    if (change.shape || (this.touched?.length ?? 0) > this.latest.tiles.length) this.touched = undefined;
    else eachPlace(change, (index) => this.touched?.push(index));
  }

  changeToLatest(): Change {
    const [latest, { kept, touched }] = [this.latest as Frame, this];
    if (!kept || !touched) return changeBetween(kept, latest);
    const differs = (index: number, nth: number, all: Int32Array): boolean =>
      index !== all[nth - 1] && kept.tiles[index] !== latest.tiles[index];
    return {
      caption: latest.caption,
      ...changesAt([...Int32Array.from(touched).sort().filter(differs)], latest.tiles),
    };
  }

  keep(): void {
    const change = this.changeToLatest();
    this.changes.push(change);
    this.size +=
      change.caption.length + change.places.length + sum(change.tiles.map((tile) => tile.length + 3));
    [this.kept, this.touched] = [applied(this.kept, change), []];
  }
}

export class Reel {
  /** Of all the frames so far, kept or not. */
  count = 0;
  private every = 1;
  private selection = new Selection();

  add(change: Change): void {
    this.selection.follow(change);
    if (this.count++ % this.every !== 0) return;
    this.selection.keep();
    const { changes, size } = this.selection;
    if (changes.length > MOST_FRAMES || (size > MOST_CHARACTERS && changes.length > 2)) this.dropEveryOther();
  }

  /** The film so far, if there is a frame. Its last frame is always the latest. */
  film(): FilmBlock | undefined {
    const { count, every, selection } = this;
    if (count === 0) return undefined;
    const last = (count - 1) % every === 0 ? [] : [selection.changeToLatest()];
    return { kind: 'film', count, every, changes: [...selection.changes, ...last] };
  }

  /** The latest frame must be a kept one. */
  private dropEveryOther(): void {
    const { changes } = this.selection;
    [this.selection, this.every] = [new Selection(), 2 * this.every];
    changes.forEach((change, index) => {
      this.selection.follow(change);
      if (index % 2 === 0) this.selection.keep();
    });
  }
}
