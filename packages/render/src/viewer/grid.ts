import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { changeToFollow } from '../drawing';
import { CELL, LEGIBLE_TILE_PX } from '../html/grid-sizes';
import type { Tiles } from './tiles';

const LARGEST_TILE_PX = 64;
const CLOSE_UP_TILE_PX = 22;
const ZOOM_STEP = 1.6;
/** A hand that moves no farther while it clicks has not dragged. */
const CLICK_SLACK_PX = 5;
/** A grid this much taller than wide would fit only as a thin strip, so it starts zoomed in. */
const TOWER_RATIO = 2.5;
const RULER_GAP_PX = { across: 34, down: 20 };
const ARROWS: Readonly<Record<string, [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

type Tile = readonly [x: number, y: number];

const isZooming = ({ ctrlKey, metaKey }: WheelEvent): boolean => ctrlKey || metaKey;

const isTower = ({ width, height }: Tiles): boolean => height > TOWER_RATIO * width;

interface Options {
  /** How many tiles an arrow key moves the mark with Shift. */
  readonly shiftSteps?: number;
  /** Is told the rows that are in view, whenever that may have changed. */
  onView?(first: number, last: number): void;
}

/** Pans and zooms one grid, keeps its rulers true, and tells what a tile is. The zoom's scale is pixels per tile. */
export class GridViewer {
  private readonly stage: HTMLElement;
  private readonly selection: Selection<HTMLElement, unknown, null, undefined>;
  private readonly zoom = zoom<HTMLElement, unknown>().duration(0);
  private readonly hint: string;
  /** The tile that was clicked, reached by keys or linked to. Pointing at others leaves it alone. */
  private marked: Tile | undefined;
  private pointed: Tile | undefined;
  private fittedWidth = 0;

  constructor(
    private readonly map: HTMLElement,
    private tiles: Tiles,
    { shiftSteps = 10, onView }: Options = {},
  ) {
    this.stage = this.part('.stage');
    this.selection = select(this.stage);
    this.hint = this.part('.marked').textContent;
    map.classList.add('live');
    this.zoom
      // The wheel alone, and one finger, scroll the page. A pinch on a touchpad comes as a wheel with Ctrl.
      .filter((event) => {
        if (event.type === 'wheel') return isZooming(event);
        return event.type === 'touchstart' ? event.touches.length > 1 : !event.button;
      })
      .wheelDelta(({ deltaY }) => Math.max(-1, Math.min(1, -deltaY / 40)) * Math.log2(ZOOM_STEP))
      .clickDistance(CLICK_SLACK_PX)
      .on('zoom', () => {
        const view = zoomTransform(this.stage);
        this.draw();
        onView?.(Math.floor(view.invertY(0)), Math.floor(view.invertY(this.stage.clientHeight)));
      });
    this.selection.call(this.zoom);
    // At the end of the picture's zoom, the browser would go on and zoom the page.
    this.stage.addEventListener('wheel', (event) => isZooming(event) && event.preventDefault());

    this.stage.addEventListener('click', (event) => this.mark(this.tileUnder(event)));
    this.stage.addEventListener('pointermove', (event) => this.pointAt(this.tileUnder(event)));
    this.stage.addEventListener('pointerleave', () => this.pointAt(undefined));
    this.stage.addEventListener('keydown', (event) => {
      if (
        !event.ctrlKey &&
        !event.metaKey &&
        !event.altKey &&
        this.press(event.key, event.shiftKey ? shiftSteps : 1)
      )
        event.preventDefault();
    });
    for (const button of map.querySelectorAll('button'))
      button.addEventListener('click', () => this.press(button.value, 1));
    new ResizeObserver(() => this.stage.clientWidth !== this.fittedWidth && this.start()).observe(this.stage);
    this.start();
  }

  /** False for a tile that was cut from a large grid. */
  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.tiles.width && y < this.tiles.height;
  }

  /** Marks a tile, and shows it close up. */
  goTo(x: number, y: number): void {
    this.zoom.scaleTo(this.selection, Math.max(CLOSE_UP_TILE_PX, zoomTransform(this.stage).k));
    this.zoom.translateTo(this.selection, x + 0.5, y + 0.5);
    this.mark([x, y]);
    this.map.scrollIntoView({ block: 'center' });
    this.stage.focus({ preventScroll: true });
  }

  /** For the next frame of a film. The zoom and the mark stay at their places; with no mark, the view follows the changes. */
  show(tiles: Tiles, changed: readonly Tile[]): void {
    const [old, wasZoomed] = [this.tiles, this.stage.matches('.zoomed')];
    const [dx, dy] = [0, 1].map((axis) => (old.axes?.origin[axis] ?? 0) - (tiles.axes?.origin[axis] ?? 0));
    const isSameScale = old.axes?.scale === tiles.axes?.scale;
    this.tiles = tiles;
    if (dx !== 0 || dy !== 0 || !isSameScale || old.width !== tiles.width || old.height !== tiles.height) {
      const [x, y] = this.centre();
      this.limitZoom();
      if (wasZoomed && isSameScale) this.zoom.translateTo(this.selection, x + dx, y + dy);
      else if (isTower(old)) this.zoom.scaleTo(this.selection, 0);
      else this.start();
    }
    const moved = (tile: Tile | undefined): Tile | undefined =>
      tile && isSameScale && this.has(tile[0] + dx, tile[1] + dy) ? [tile[0] + dx, tile[1] + dy] : undefined;
    const pointed = moved(this.pointed);
    this.mark(moved(this.marked));
    this.pointAt(pointed);
    const { k } = zoomTransform(this.stage);
    const isFollowing = !this.marked && this.stage.matches('.zoomed');
    const next =
      isFollowing &&
      changeToFollow(changed, this.centre(), [this.stage.clientWidth / k, this.stage.clientHeight / k]);
    if (next) this.zoom.translateTo(this.selection, next[0] + 0.5, next[1] + 0.5);
  }

  private centre(): Tile {
    return zoomTransform(this.stage).invert([this.stage.clientWidth / 2, this.stage.clientHeight / 2]);
  }

  private part<T extends Element = HTMLElement>(selector: string): T {
    return this.map.querySelector(selector) as T;
  }

  private wholeScale(): number {
    return Math.min(
      this.stage.clientWidth / this.tiles.width,
      this.stage.clientHeight / this.tiles.height,
      LARGEST_TILE_PX,
    );
  }

  private limitZoom(): void {
    const { width, height } = this.tiles;
    this.zoom.scaleExtent([this.wholeScale(), LARGEST_TILE_PX]).translateExtent([
      [0, 0],
      [width, height],
    ]);
  }

  private start(): void {
    const { width, focus } = this.tiles;
    this.fittedWidth = this.stage.clientWidth;
    if (this.fittedWidth === 0) return;
    const whole = this.wholeScale();

    this.limitZoom();
    this.zoom.transform(
      this.selection,
      zoomIdentity.scale(
        isTower(this.tiles) ? Math.max(whole, Math.min(CLOSE_UP_TILE_PX, this.fittedWidth / width)) : whole,
      ),
    );
    this.zoom.translateTo(this.selection, focus[0] + 0.5, focus[1] + 0.5);
  }

  /** Does what a key stands for, and tells whether it stands for anything. */
  private press(key: string, steps: number): boolean {
    if (key === '+' || key === '=') this.zoom.scaleBy(this.selection, ZOOM_STEP);
    else if (key === '-') this.zoom.scaleBy(this.selection, 1 / ZOOM_STEP);
    else if (key === '0') this.zoom.scaleTo(this.selection, 0);
    else if (key === 'Escape') this.mark(undefined);
    else if (key in ARROWS) {
      const [x, y] = this.marked ?? this.centre();
      this.mark(this.nearestTile(x + steps * ARROWS[key][0], y + steps * ARROWS[key][1]));
    } else return false;
    if (this.marked) this.zoom.translateTo(this.selection, this.marked[0] + 0.5, this.marked[1] + 0.5);
    return true;
  }

  private tileUnder({ clientX, clientY }: MouseEvent): Tile {
    const { left, top } = this.stage.getBoundingClientRect();
    return this.nearestTile(...zoomTransform(this.stage).invert([clientX - left, clientY - top]));
  }

  private nearestTile(x: number, y: number): Tile {
    const within = (value: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor(value)));
    return [within(x, this.tiles.width), within(y, this.tiles.height)];
  }

  private mark(tile: Tile | undefined): void {
    this.marked = tile;
    this.outline('.glow, .mark', tile);
    this.part('.marked').textContent = tile ? this.tiles.describe(...tile) : this.hint;
    this.part('.marked').classList.toggle('plain', tile !== undefined);
    this.pointAt(undefined);
  }

  private pointAt(tile: Tile | undefined): void {
    this.pointed = tile;
    this.outline('.cursor', tile);
    const isOther = tile && String(tile) !== String(this.marked);
    this.part('.pointed').textContent = isOther ? this.tiles.describe(...tile) : '';
  }

  private outline(selector: string, tile: Tile | undefined): void {
    const [x, y] = tile ?? [0, 0];
    select(this.map)
      .selectAll(selector)
      .attr('x', x * CELL)
      .attr('y', y * CELL)
      .attr('visibility', tile ? 'visible' : 'hidden');
  }

  private draw(): void {
    const { x, y, k } = zoomTransform(this.stage);
    const { clientWidth, clientHeight } = this.stage;
    const svg = this.part<SVGElement>('svg');
    svg.setAttribute(
      'viewBox',
      [-x, -y, clientWidth, clientHeight].map((pixels) => (pixels * CELL) / k).join(' '),
    );
    svg.classList.toggle('dense', k < LEGIBLE_TILE_PX);
    this.stage.classList.toggle('zoomed', k > this.wholeScale() * 1.01);
    this.drawRuler('across', x, clientWidth, this.tiles.width);
    this.drawRuler('down', y, clientHeight, this.tiles.height);
  }

  private drawRuler(way: 'across' | 'down', shift: number, length: number, tiles: number): void {
    const { k } = zoomTransform(this.stage);
    const numberOf = (index: number): number => this.tiles.numberAt(way === 'across' ? 0 : 1, index);
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => step * k >= RULER_GAP_PX[way]) ?? 1000;
    const ticks: HTMLElement[] = [];
    for (
      let index = Math.max(0, Math.floor(-shift / k));
      index < tiles && shift + (index + 0.5) * k <= length;
      index++
    ) {
      if (numberOf(index) % (every * (this.tiles.axes?.scale ?? 1)) !== 0 || shift + (index + 0.5) * k < 0)
        continue;
      const tick = Object.assign(document.createElement('span'), { textContent: String(numberOf(index)) });
      tick.style[way === 'across' ? 'left' : 'top'] = `${shift + (index + 0.5) * k}px`;
      ticks.push(tick);
    }
    this.part(`.ruler.${way}`).replaceChildren(...ticks);
  }
}
