/** Rows of characters or of cells as a frame. They cannot be shrunk as points can, so a large sheet is cut. */
import { maxOf } from '../collections/order';
import { Input } from '../parse/input';
import { BLANK, cornerShape, type Frame, type Shape } from './frame';
import { tileOf } from './picture';
import { isMap, isObject, itemsOf, spell } from './spell';

type Rows = readonly (string | ArrayLike<unknown>)[];

/** Code that prints its own grid often colours it. */
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;

/** Of a text, an array of lines, or an array of arrays. A row that is missing is empty. */
export function rowsOf(value: unknown): Rows | undefined {
  if (typeof value === 'string' || value instanceof Input)
    return rowsOf(
      String(value)
        .replace(/\r?\n$/, '')
        .split(/\r?\n/),
    );
  if (!Array.isArray(value) || value.length === 0) return undefined;
  if (value.every((row) => typeof row === 'string'))
    return Array.from(value, (line = '') => line.replace(TERMINAL_COLOUR, ''));
  const rows = Array.from(value, (row = []) => row);
  return rows.every((row) => Array.isArray(row) || ArrayBuffer.isView(row)) ? (rows as Rows) : undefined;
}

/** Lines are a picture if there are several of one width, and otherwise a text. */
export function sheetOf(given: Rows, look?: Shape['look']): Omit<Frame, 'caption'> {
  const rows = given.map((row) => (typeof row === 'string' ? [...row] : row));
  const widest = maxOf(rows, (row) => row.length) || 1;
  const isRectangle = widest > 1 && rows.length > 1 && rows.every((row) => row.length === widest);
  const isPicture = typeof given[0] !== 'string' || isRectangle;
  const shape = cornerShape(look ?? (isPicture ? 'grid' : 'text'), widest, rows.length);
  const { width, height } = shape;
  const tiles = new Array<string>(width * height).fill(BLANK);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < Math.min(width, rows[y].length); x++) tiles[y * width + x] = tileOf(rows[y][x]);
  return { shape, tiles };
}

/** A heading, and then a row for each item, which starts with its index or key. A record alone is one row. */
export function tableOf(value: object): Omit<Frame, 'caption'> {
  const entries = isMap(value) ? [...value] : [...(itemsOf(value) ?? [value]).entries()];
  const records = entries.map(([, item]) => {
    const fields = isObject(item) && !itemsOf(item) ? Object.entries(item) : [];
    return new Map<string, unknown>(fields.length > 0 ? fields : [['value', item]]);
  });
  const columns = [...new Set(records.flatMap((record) => [...record.keys()]))];
  const rows = records.map((record, nth) =>
    [entries[nth][0], ...columns.map((column) => (record.has(column) ? record.get(column) : ''))].map(spell),
  );
  return sheetOf([[isMap(value) ? 'key' : 'index', ...columns], ...rows], 'table');
}
