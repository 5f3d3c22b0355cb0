/** From text to the characters of a `Grid`. */
import { InputError } from '../day/errors';
import { listChoices, spellings } from '../parse/alphabet';
import { Input } from '../parse/input';
import { describeAt } from '../parse/place';
import { lines } from '../parse/text';
import { toUtf8 } from '../parse/encoding';
import { firstRowHas } from './flat-grid';
import { requireGridSize } from './tiles';

const UNPRINTABLE = /[\p{Cc}\ufffd]/u;

/**
 * The tiles as one string, if the input is a rectangle of these ASCII characters, spelled just as listed.
 * `readTiles` reads any other, and finds its faults.
 */
export function asciiTiles(input: Input, listed: string): string | undefined {
  if (!/^[!-~]+$/.test(listed)) return undefined;
  const stray = new RegExp(`[^${listed.replace(/\W/g, '\\$&')}]`);
  const rows = input.trimmedLines;
  if (rows[0] === '' || rows.some((row) => row.length !== rows[0].length || stray.test(row)))
    return undefined;
  requireGridSize(rows[0].length, rows.length);
  return rows.join('');
}

export function readTiles(text: Input | string, listed?: string, description?: string): string[][] {
  const all = lines(text);
  // Where a space is no tile, those at the ends of a row come of pasting or editing, and mean nothing.
  const hasSpaces = listed?.includes(' ') ?? all.some((row) => row.trimEnd().includes(' '));
  const isRow = (row: string): boolean => hasSpaces || row.trim() !== '';
  const top = all.findIndex(isRow);
  const written = all.slice(top, all.findLastIndex(isRow) + 1);
  const trimmed = written.map((row) => (!hasSpaces ? row.trim() : listed ? row : row.trimEnd()));
  // Before any row is split into tiles, which takes far more memory than its text.
  requireGridSize(widthOf(trimmed), trimmed.length);
  const rows = trimmed.map((row) => [...row]);
  const width = hasSpaces ? widthOf(rows) : rows[0]?.length;
  if (!width) throw new InputError('expected a grid, found no text');

  const tiles = listed === undefined ? undefined : spellings(listed);
  const aTile = description ?? (listed === undefined ? 'a printable character' : listChoices(listed));
  const asFirstRow = firstRowHas(width);
  const hasUnprintable = !tiles && written.some((row) => UNPRINTABLE.test(row));
  rows.forEach((row, y) => {
    const fault = (x: number, what: string, found?: string): InputError =>
      faultAt(
        text,
        top + y,
        x + (hasSpaces ? 0 : written[y].search(/\S|$/)),
        what,
        found ?? describeTile(row[x]),
      );
    if (hasSpaces) while (row.length < width) row.push(' ');
    if (row.length === 0) throw fault(0, 'a row of the grid', 'a blank line');
    for (let x = 0; x < row.length; x++) {
      const tile = tiles ? tiles.get(row[x]) : row[x];
      if (tile === undefined || (hasUnprintable && UNPRINTABLE.test(tile))) throw fault(x, aTile);
      if (x === width) throw fault(x, `the end of the line, as ${asFirstRow}`);
      row[x] = tile;
    }
    if (row.length < width) throw fault(row.length, `${aTile}, as ${asFirstRow}`, 'the end of the line');
  });
  return rows;
}

function widthOf(rows: readonly ArrayLike<string>[]): number {
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}

function describeTile(tile: string): string {
  if (tile === '\t') return 'a space';
  return tile === '\ufffd'
    ? 'a broken character; the file is not UTF-8, so save it as that'
    : describeAt(toUtf8(tile), 0);
}

function faultAt(text: Input | string, y: number, x: number, what: string, found: string): InputError {
  const input = typeof text === 'string' ? new Input(text) : text;
  const linesBefore =
    typeof text === 'string' ? text.replaceAll('\r', '').search(/[^\n]/) : input.skippedLines;
  return new InputError(`expected ${what}, found ${found}`, input.placeInLine(linesBefore + y + 1, x));
}
