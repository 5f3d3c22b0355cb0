import { changesAt } from '../film/change';
import { cornerShape, styledTile, type Shape } from '../film/frame';
import { Reel } from '../film/reel';
import type { Point } from '../grid/point';
import { INPUT_AXES, type FilmBlock, type LegendEntry } from './blocks';
import type { Paint } from './cuts';

/** A film for an explainer: a grid block whose tiles are painted over, frame by frame. */
export class GridFilm {
  private readonly reel = new Reel();
  private readonly shape: Shape;
  private readonly tiles: string[] = [];
  /** Since the last frame. The reel leaves out those that look as they did. */
  private readonly painted = new Set<number>();

  /** Of a large grid, only the top left corner is painted. */
  constructor(
    size: { readonly width: number; readonly height: number },
    private readonly legend: readonly LegendEntry[],
    paint: (at: Point) => Paint,
  ) {
    this.shape = cornerShape('grid', size.width, size.height);
    const { width, height } = this.shape;
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.paint({ x, y }, paint({ x, y }));
  }

  paint({ x, y }: Point, [text, entry, detail]: Paint): void {
    if (x >= this.shape.width || y >= this.shape.height) return;
    const index = y * this.shape.width + x;
    this.painted.add(index);
    const { tone, label } = this.legend[entry];
    this.tiles[index] = styledTile({ text, tone, label, detail });
  }

  /** Adds the grid, as it is now, as the next frame. */
  show(caption: string): void {
    const { painted, tiles, reel, shape } = this;
    const changed = [...painted].sort((a, b) => a - b);
    reel.add({ caption, ...(reel.count === 0 && { shape, isFresh: true }), ...changesAt(changed, tiles) });
    painted.clear();
  }

  /** The block of what was shown, which must be at least one frame. */
  block(title: string): FilmBlock {
    const film = this.reel.film();
    if (!film) throw new RangeError('a film needs a frame; call show first');
    return { ...film, title, axes: INPUT_AXES };
  }
}
