/** Gives any frame of a film, in any order. */
import { maxOf } from '../collections/order';
import type { FilmBlock } from '../workbench/blocks';
import { applied, copyOf, eachPlace } from './change';
import type { Frame } from './frame';

/** How many tiles may be kept in all, so that going back need not start from the first frame. */
const KEPT_TILES = 8_000_000;

export class Projector {
  /** Of the frames that the film has kept. They are indexed from 0. */
  readonly length: number;
  private readonly checkpointEvery: number;
  private readonly checkpoints: Frame[] = [];
  private index = -1;
  private frame: Frame | undefined;

  constructor(readonly film: FilmBlock) {
    this.length = film.changes.length;
    const mostTiles = maxOf(film.changes, ({ shape }) => (shape ? shape.width * shape.height : 0));
    this.checkpointEvery = Math.ceil((this.length * mostTiles) / KEPT_TILES);
  }

  /** The frame holds only until the next call. */
  frameAt(index: number): Frame {
    const { checkpoints, checkpointEvery } = this;
    const nearest = Math.min(Math.floor(index / checkpointEvery), checkpoints.length - 1);
    if (index < this.index || nearest * checkpointEvery > Math.max(0, this.index))
      [this.index, this.frame] = [nearest * checkpointEvery, copyOf(checkpoints[nearest])];
    while (this.index < index) {
      this.frame = applied(this.frame, this.film.changes[++this.index]);
      if (this.index === checkpoints.length * checkpointEvery) checkpoints.push(copyOf(this.frame));
    }
    return this.frame as Frame;
  }

  /** The indexes of the tiles that differ from the frame before. */
  changedAt(index: number): number[] {
    const change = this.film.changes[index];
    const changed: number[] = [];
    if (!change.isFresh) eachPlace(change, (place) => changed.push(place));
    return changed;
  }

  /** Its number among all the frames that were shown, from 1. */
  numberOf(index: number): number {
    return Math.min(this.film.count, index * this.film.every + 1);
  }

  /** Of the frame with this number, or else of the last one before it that was kept. */
  indexOf(number: number): number {
    return number >= this.film.count
      ? this.length - 1
      : Math.max(0, Math.floor((number - 1) / this.film.every));
  }
}
