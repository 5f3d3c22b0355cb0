/** From text to the characters of a `Grid`. */
import { InputError } from '../day/errors';
import { listChoices, spellings } from '../parse/alphabet';
import { Byte } from '../parse/byte';
import { Input } from '../parse/input';
import { describeAt } from '../parse/place';
import { lines } from '../parse/text';
import { toUtf8 } from '../parse/encoding';
import { firstRowHas } from './flat-grid';
import { requireGridSize } from './tiles';

const UNPRINTABLE = /[\p{Cc}\ufffd]/u;

/**
 * The tiles row by row, straight from the input's bytes. It gives up on any fault, and on a tile that is not
 * printable ASCII; `readTiles` reads those.
 */
export function asciiTiles({ bytes, lineCount }: Input, listed: string): string[] | undefined {
  const width = bytes.indexOf(Byte.Newline);
  if (!/^[!-~]+$/.test(listed) || width < 1 || bytes.length !== (width + 1) * lineCount) return undefined;
  requireGridSize(width, lineCount);
  const tileByCode = new Array<string | undefined>(256);
  for (const [spelling, tile] of spellings(listed)) tileByCode[spelling.charCodeAt(0)] = tile;
  const tiles = new Array<string>(width * lineCount);
  // The newlines were counted, so with none inside a row, there is one after each.
  for (let at = 0, index = 0; at < bytes.length; at++)
    for (const end = at + width; at < end; at++) {
      const tile = tileByCode[bytes[at]];
      if (tile === undefined) return undefined;
      tiles[index++] = tile;
    }
  return tiles;
}

export function readTiles(text: Input | string, listed?: string, description?: string): string[][] {
  const all = lines(text);
  requireGridSize(all[0]?.length ?? 0, all.length);
  // Where a space is no tile, those at the ends of a row come of pasting or editing, and mean nothing.
  const hasSpaces = listed?.includes(' ') ?? all.some((row) => row.trimEnd().includes(' '));
  const isRow = (row: string): boolean => hasSpaces || row.trim() !== '';
  const top = all.findIndex(isRow);
  const written = all.slice(top, all.findLastIndex(isRow) + 1);
  const rows = written.map((row) => [...(!hasSpaces ? row.trim() : listed ? row : row.trimEnd())]);
  const width = hasSpaces ? rows.reduce((widest, row) => Math.max(widest, row.length), 0) : rows[0]?.length;
  if (!width) throw new InputError('expected a grid, found no text');
  requireGridSize(width, rows.length);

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

function describeTile(tile: string): string {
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
