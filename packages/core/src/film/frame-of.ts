/** Makes a frame of whatever is given to `show`: layers, a picture, a text or a table. */
import { Grid } from '../grid/grid';
import { PointSet } from '../grid/point-set';
import type { Frame } from './frame';
import { layerOf, pictureOf, type Layer } from './picture';
import { rowsOf, sheetOf, tableOf } from './sheet';
import { isObject, itemsOf, spell } from './spell';

/** A point, or an array of them, is as likely to be meant as a table. */
function isPictureAlone(value: unknown, layer: Layer | undefined): layer is Layer {
  if (value instanceof Grid || value instanceof PointSet) return layer !== undefined;
  return !Array.isArray(value) && Boolean(layer?.points?.length) && layer?.points?.[0] !== value;
}

/**
 * Plain arrays and texts may well be something else, such as a queue. So they are a layer only if they come first, or
 * have the size of a grid before them.
 */
function plainLayerOf(value: unknown, before: readonly Layer[], isFirst: boolean): Layer | undefined {
  const rows = rowsOf(value);
  const { shape, tiles } = rows ? sheetOf(rows) : {};
  if (shape?.look !== 'grid' || shape.cutFrom) return undefined;
  const fits = before.some((layer) => layer.width === shape.width && layer.tiles?.length === tiles?.length);
  return isFirst || fits ? { width: shape.width, tiles } : undefined;
}

/** For an array or a record of pictures. Whatever else it holds goes into the caption. */
function layersOf(value: object, caption: string): Frame | undefined {
  const layers = new Map<string, Layer>();
  const others: [name: string, part: unknown][] = [];
  let hasPicture = false;
  for (const [key, part] of Object.entries(value)) {
    const name = Array.isArray(value) ? `layer ${Number(key) + 1}` : spell(key);
    const layer =
      layerOf(part) ?? plainLayerOf(part, [...layers.values()], layers.size + others.length === 0);
    if (layer) layers.set(name, layer);
    else others.push([name, part]);
    hasPicture ||= layer?.width !== undefined || isPictureAlone(part, layer);
  }
  // Rows of objects that know their place are a grid, and not a layer for each row.
  const isAllPoints =
    !Array.isArray(value) && others.length === 0 && [...layers.values()].some(({ points }) => points?.length);
  if (!hasPicture && !isAllPoints) return undefined;
  const notes = others.map(([name, part]) => `${name}: ${spell(part)}`);
  return { ...pictureOf([...layers]), caption: [caption, ...notes].filter(Boolean).join(', ') };
}

export function frameOf(value: unknown, given: unknown): Frame {
  const caption = given === undefined ? '' : spell(given);
  const [layer, rows] = [layerOf(value), rowsOf(value)];
  if (isPictureAlone(value, layer)) return { ...pictureOf([['', layer]]), caption };
  const isFlat = rows ? !rows.some((row) => isObject(row[0])) : Array.isArray(value) && layer !== undefined;
  const layers = isObject(value) && !isFlat && layersOf(value, caption);
  if (layers) return layers;
  if (rows) return { ...sheetOf(rows), caption };
  const isTable = isObject(value) && (itemsOf(value) !== undefined || Object.keys(value).length > 0);
  return { ...(isTable ? tableOf(value) : sheetOf([spell(value)])), caption };
}
