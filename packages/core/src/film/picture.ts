/** Grids and points as a frame, one laid over the other. */
import { Grid } from '../grid/grid';
import { point, type Point } from '../grid/point';
import { sum } from '../math/totals';
import { Byte } from '../parse/byte';
import type { Tone } from '../workbench/blocks';
import { MOST_TILES } from '../workbench/cuts';
import { BLANK, readTile, styledTile, type Frame, type Shape } from './frame';
import { isMap, isObject, itemsOf, spell } from './spell';

/** How the layers over the first are told apart, with colour and without. */
const OVERLAYS: readonly (readonly [symbol: string, tone: Tone])[] = [
  ['o', 'second'],
  ['@', 'main'],
  ['*', 'good'],
  ['+', 'bad'],
  ['%', 'third'],
];
/** A picture that is too large is shrunk to at most this many tiles for each of its points, but not below the least. */
const [TILES_A_POINT, LEAST_TILES] = [16, 4096];

export interface Layer {
  /** Without them it is a rectangle, `width` wide. */
  readonly points?: readonly Point[];
  readonly width?: number;
  /** Row by row, or one for each point. Points without them all look the same. */
  readonly tiles?: readonly string[];
}

export const isBackground = (tile: string): boolean =>
  tile === BLANK || tile === '.' || tile === ' ' || tile === '∞';

export function tileOf(value: unknown): string {
  const code = typeof value === 'string' && value.length === 1 ? value.charCodeAt(0) : 0;
  if (code >= Byte.Space && code <= Byte.Tilde) return value as string;
  if (typeof value === 'number') return value === Infinity ? '∞' : String(value);
  if (typeof value === 'boolean') return value ? '#' : '.';
  return value === undefined || value === null ? BLANK : spell(value);
}

function isPoint(value: unknown): value is Point {
  const at = value as Point;
  return isObject(at) && Number.isSafeInteger(at.x) && Number.isSafeInteger(at.y) && !('z' in at);
}

/** This is most of what `show` costs. So it copies the tiles in one go, and looks at a run of equal ones only once. */
function tilesOf(grid: Grid<unknown>): string[] {
  const tiles = grid['tiles'].slice();
  for (let index = 0, value = tiles[0], tile = tileOf(value); index < tiles.length; index++) {
    if (tiles[index] !== value) tile = tileOf((value = tiles[index]));
    if (tile !== value) tiles[index] = tile;
  }
  return tiles as string[];
}

/** For a `Grid`, a point, a collection of points, and a map from points to tiles. */
export function layerOf(value: unknown): Layer | undefined {
  if (value instanceof Grid) return { width: value.width, tiles: tilesOf(value) };
  const items = itemsOf(value) ?? [value];
  if (!isMap(value)) {
    // An array may have holes.
    const points = items.filter((item) => item !== undefined || item === value);
    return points.every(isPoint) ? { points } : undefined;
  }
  const entries = items as [unknown, unknown][];
  const points = entries.map(([at]) => at);
  return points.every(isPoint) ? { points, tiles: entries.map(([, tile]) => tileOf(tile)) } : undefined;
}

const sizeOf = ({ points, tiles }: Layer): number => (points ?? tiles ?? []).length;

function shapeOf(layers: readonly Layer[]): Shape {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers) {
    const { width = 1, points = [point(0, 0), point(width - 1, sizeOf(layer) / width - 1)] } = layer;
    for (const { x, y } of points) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  if (left > right) left = top = right = bottom = 0;
  const look = layers.every(({ points }) => points) ? 'points' : 'grid';
  const shrunk = Math.min(MOST_TILES, Math.max(LEAST_TILES, TILES_A_POINT * sum(layers.map(sizeOf))));
  for (let scale = 1; ; scale *= 2) {
    const [x0, y0, x1, y1] = [left, top, right, bottom].map((place) => Math.floor(place / scale));
    const [width, height] = [x1 - x0 + 1, y1 - y0 + 1];
    if (width * height <= (scale === 1 ? MOST_TILES : shrunk))
      return { look, left: x0, top: y0, width, height, scale };
  }
}

/** What a tile of a later layer makes of the one under it. */
function overlaying(
  label: string,
  [symbol, tone]: (typeof OVERLAYS)[number],
): (under: string, own?: string) => string {
  const made = new Map<string, string>();
  return (under, own) => {
    const key = own === undefined ? under : `${own}\0${under}`;
    if (!made.has(key)) {
      const below = readTile(under);
      const detail =
        under && `over ${[below.label ?? `“${under}”`, below.detail].filter(Boolean).join(', ')}`;
      made.set(key, styledTile({ text: own ?? symbol, tone, label, detail }));
    }
    return made.get(key) as string;
  };
}

/** The indexes of the tiles, with the rarest first. Where several share a place, a walker then shows and not a wall. */
function rarestFirst(tiles: readonly string[]): number[] {
  const indexes = new Map<string, number[]>();
  tiles.forEach((tile, index) => indexes.get(tile)?.push(index) ?? indexes.set(tile, [index]));
  return [...indexes.values()].sort((a, b) => a.length - b.length).flat();
}

export function pictureOf(named: readonly (readonly [name: string, layer: Layer])[]): Omit<Frame, 'caption'> {
  const shape = shapeOf(named.flatMap(([, layer]) => (sizeOf(layer) > 0 ? [layer] : [])));
  const { left, top, width, height, scale } = shape;
  const [[, first]] = named;
  const fillsIt = first.width === width && first.tiles?.length === width * height && scale === 1;
  const all = fillsIt ? (first.tiles as string[]) : new Array<string>(width * height).fill(BLANK);
  named.forEach(([name, layer], depth) => {
    if (depth === 0 && fillsIt) return;
    const { points, tiles, width: across = 1 } = layer;
    const overlay = depth > 0 && overlaying(name, OVERLAYS[(depth - 1) % OVERLAYS.length]);
    // A layer covers each tile once, though it may come to it often.
    const covered = new Uint8Array(all.length);
    const order = scale > 1 && tiles && rarestFirst(tiles);
    for (let turn = 0, count = sizeOf(layer); turn < count; turn++) {
      const nth = order ? order[turn] : turn;
      const [x, y] = points ? [points[nth].x, points[nth].y] : [nth % across, Math.floor(nth / across)];
      const index = (Math.floor(y / scale) - top) * width + (Math.floor(x / scale) - left);
      const tile = tiles?.[nth];
      const isSeeThrough = tile !== undefined && isBackground(tile);
      if (covered[index] || (isSeeThrough && overlay)) continue;
      all[index] = overlay ? overlay(all[index], tile) : (tile ?? '#');
      covered[index] = Number(!isSeeThrough);
    }
  });
  return { shape, tiles: all };
}
