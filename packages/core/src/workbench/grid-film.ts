import { changesAt } from '../film/change';
import { styledTile } from '../film/frame';
import { Reel } from '../film/reel';
import type { Point } from '../grid/point';
import { INPUT_AXES, type FilmBlock, type LegendEntry } from './blocks';
import { cornerOf, type Paint } from './cuts';

/** A film for an explainer: a grid block whose tiles are painted over, frame by frame. */
export class GridFilm {
  private readonly reel = new Reel();
  private readonly shape;
  private readonly tiles: string[] = [];
  /** The tiles that were painted since the last frame, each with what it was then. */
  private readonly before = new Map<number, string>();

  /** Of a large grid, only the top left corner is painted. */
  constructor(
    size: { readonly width: number; readonly height: number },
    private readonly legend: readonly LegendEntry[],
    paint: (at: Point) => Paint,
  ) {
    const [width, height] = cornerOf(size.width, size.height);
    const isCut = width < size.width || height < size.height;
    const cutFrom = isCut ? { cutFrom: [size.width, size.height] as const } : {};
    this.shape = { look: 'grid', left: 0, top: 0, width, height, scale: 1, ...cutFrom } as const;
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.paint({ x, y }, paint({ x, y }));
  }

  paint({ x, y }: Point, [text, entry, detail]: Paint): void {
    if (x >= this.shape.width || y >= this.shape.height) return;
    const index = y * this.shape.width + x;
    if (!this.before.has(index)) this.before.set(index, this.tiles[index]);
    const { tone, label } = this.legend[entry];
    this.tiles[index] = styledTile({ text, tone, label, detail });
  }

  /** Adds the grid, as it is now, as the next frame. */
  show(caption: string): void {
    const { before, tiles, reel, shape } = this;
    const changed = [...before.keys()]
      .filter((index) => tiles[index] !== before.get(index))
      .sort((a, b) => a - b);
    reel.add({ caption, ...(reel.count === 0 && { shape, isFresh: true }), ...changesAt(changed, tiles) });
    before.clear();
  }

  /** The block of what was shown, which must be at least one frame. */
  block(title: string): FilmBlock {
    const film = this.reel.film();
    if (!film) throw new RangeError('a film needs a frame; call show first');
    return { ...film, title, axes: INPUT_AXES };
  }
}
