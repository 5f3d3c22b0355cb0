/** Makes a frame of whatever is given to `show`. */
import { maxOf } from '../collections/order';
import { PointSet } from '../grid/point-set';
import { Input } from '../parse/input';
import { cornerOf } from '../workbench/cuts';
import { BLANK, type Frame, type Shape } from './frame';
import { layerOf, pictureOf, tileOf, type Layer } from './picture';
import { isMap, isObject, itemsOf, spell } from './spell';

type Rows = readonly ArrayLike<unknown>[];

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);
const isRecord = (value: unknown): value is object =>
  isObject(value) && !itemsOf(value) && Object.keys(value).length > 0;

/** Of a text, a list of lines, or a list of lists. */
function rowsOf(value: unknown): Rows | undefined {
  const isText = typeof value === 'string' || value instanceof Input;
  const rows = isText
    ? String(value)
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)
    : value;
  if (!Array.isArray(rows) || rows.length === 0) return undefined;
  if (rows.every((row) => typeof row === 'string')) return rows.map((row) => [...row]);
  return rows.every(isList) ? rows : undefined;
}

/** Words and numbers cannot be shrunk as a picture can, so a large sheet of them is cut. */
function sheetOf(rows: Rows, look: Shape['look']): Omit<Frame, 'caption'> {
  const whole = [
    Math.max(
      1,
      maxOf(rows, (row) => row.length),
    ),
    rows.length,
  ] as const;
  const [width, height] = cornerOf(...whole);
  const tiles = new Array<string>(width * height).fill(BLANK);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < Math.min(width, rows[y].length); x++) tiles[y * width + x] = tileOf(rows[y][x]);
  const cutFrom = width < whole[0] || height < whole[1] ? { cutFrom: whole } : {};
  return { shape: { look, left: 0, top: 0, width, height, scale: 1, ...cutFrom }, tiles };
}

/** A heading, and then a row for each item, which starts with its index or key. */
function tableRows(value: object): Rows {
  const entries = isMap(value) ? [...value] : [...(itemsOf(value) ?? [value]).entries()];
  const records = entries.map(([, item]) => new Map(Object.entries(isRecord(item) ? item : { value: item })));
  const columns = [...new Set(records.flatMap((record) => [...record.keys()]))];
  const rows = records.map((record, nth) =>
    [entries[nth][0], ...columns.map((column) => (record.has(column) ? record.get(column) : ''))].map(spell),
  );
  return [[isMap(value) ? 'key' : 'index', ...columns], ...rows];
}

/** A point, or a list of them, is as likely to be meant as a table. */
function isPicture(value: unknown, layer: Layer | undefined): boolean {
  if (!layer?.points || value instanceof PointSet) return layer !== undefined;
  return !Array.isArray(value) && layer.points[0] !== value && layer.points.length > 0;
}

/** For a list or record of pictures. Whatever else it holds goes into the caption. */
function stackOf(value: object, caption: string): Frame | undefined {
  const layers: [name: string, layer: Layer][] = [];
  const others: [name: string, part: unknown][] = [];
  let [hasPicture, hasRows, hasPoints] = [false, false, false];
  for (const [key, part] of Object.entries(value)) {
    const [name, layer] = [Array.isArray(value) ? `layer ${Number(key) + 1}` : spell(key), layerOf(part)];
    const rows = layer ? undefined : rowsOf(part);
    const sheet = rows && rows.length > 1 && sheetOf(rows, 'grid');
    if (layer) layers.push([name, layer]);
    else if (sheet && !sheet.shape.cutFrom)
      layers.push([name, { width: sheet.shape.width, tiles: sheet.tiles }]);
    else others.push([name, part]);
    hasPicture ||= isPicture(part, layer);
    hasRows ||= Boolean(sheet);
    hasPoints ||= Boolean(layer?.points?.length);
  }
  if (!hasPicture && !(hasRows && hasPoints)) return undefined;
  const notes = others.map(([name, part]) => `${name}: ${spell(part)}`);
  return { ...pictureOf(layers), caption: [caption, ...notes].filter(Boolean).join(', ') };
}

export function frameOf(value: unknown, given: unknown): Frame {
  const caption = given === undefined ? '' : spell(given);
  const layer = layerOf(value);
  if (layer && isPicture(value, layer)) return { ...pictureOf([['', layer]]), caption };
  const rows = rowsOf(value);
  const isPlain = rows && !rows.some((row) => isObject(row[0]));
  const stack = isObject(value) && !layer && !isPlain && stackOf(value, caption);
  if (stack) return stack;

  if (rows) {
    const isRectangle = rows.length > 1 && rows.every((row) => row.length === rows[0].length);
    const isOfLists = Array.isArray(value) && isList(value[0]);
    return { ...sheetOf(rows, isRectangle || isOfLists ? 'grid' : 'text'), caption };
  }
  const isTable = isRecord(value) || itemsOf(value) !== undefined;
  return {
    ...(isTable ? sheetOf(tableRows(value as object), 'table') : sheetOf([[...spell(value)]], 'text')),
    caption,
  };
}
