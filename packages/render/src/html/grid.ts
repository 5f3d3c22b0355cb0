import { boxCharacter, type GridBlock, type Position, type Tone } from '@aoc/core/explain';
import { FEW_CHANGES, sizeOf, type Drawing } from '../drawing';
import { CELL, LEGIBLE_TILE_PX } from './grid-sizes';
import { markup, type Markup } from './markup';

const FULL_CELL = '█';
/** From a cell's middle to its north, east, south and west side. */
const ARMS = ['v-5', 'h5', 'v5', 'h-5'];
const BACKGROUND = ' .·';
/** The room that a grid may take on a desktop, and the largest that its tiles start. */
const [ROOM_PX, LARGEST_TILE_PX] = [940, 30];

const HINT =
  'Click a tile to mark it. To zoom, pinch, or hold Ctrl and scroll. To pan, drag with the mouse or two fingers.';

const LETTER = /[a-z]/i;
/** The most cells of one kind that get a pin each. */
const MOST_PINS = 52;

const isColoured = (tone: Tone): boolean => tone !== 'plain' && tone !== 'muted';

const SIDES: ReadonlyMap<string, number> = new Map(
  Array.from({ length: 15 }, (_, index) => [boxCharacter(index + 1), index + 1]),
);

const rectangle = (x: number, y: number, length: number): string =>
  `M${x * CELL} ${y * CELL}h${length * CELL}v${CELL}h${-length * CELL}z`;

/** One path that covers the cells with this digit, a run of them at a time. */
function cellsPath(rows: readonly string[], digit: string): string {
  const run = new RegExp(`${digit}+`, 'g');
  return rows
    .flatMap((row, y) => Array.from(row.matchAll(run), (match) => rectangle(match.index, y, match[0].length)))
    .join('');
}

/** A tile of several characters, made as small as it must be. */
function wordSvg(word: string, x: number, y: number): Markup {
  const size = Math.min(8.5, 15 / [...word].length);
  return markup`<text x="${x * CELL + 5}" y="${y * CELL + 5 + size / 3}" style="font-size:${size}px">${word}</text>`;
}

const pathSvg = (name: string, outline: string): Markup =>
  outline ? markup`<path class="${name}" d="${outline}"/>` : markup``;

function layer({ rows, marks, legend, heat }: Drawing, entry: number): Markup {
  const { tone } = legend[entry];
  let lines = '';
  const letters: Markup[] = [];
  // Per cell: "f" if full, "t" if tinted, "w" if only washed with colour, "i" if its character is a dot from afar.
  const fills = rows.map((row, y) => {
    const shown: { x: number; character: string }[] = [];
    const fill = Array.from(row, (character, x) => {
      if (marks[y][x] !== String(entry)) return ' ';
      if (character === FULL_CELL) return 'f';
      const sides = SIDES.get(character);
      if (sides !== undefined) {
        lines += ARMS.map((arm, side) =>
          sides & (1 << side) ? `M${x * CELL + 5} ${y * CELL + 5}${arm}` : '',
        ).join('');
        return ' ';
      }
      if (character.length > 1) letters.push(wordSvg(character, x, y));
      else if (character !== ' ') shown.push({ x, character });
      if (isColoured(tone)) return character === '·' ? 'w' : 't';
      return heat?.[y][x].trim() || BACKGROUND.includes(character) ? ' ' : 'i';
    });
    if (shown.length > 0) {
      const places = shown.map(({ x }) => x * CELL + 5).join(' ');
      letters.push(
        markup`<text x="${places}" y="${y * CELL + 7.8}">${shown.map(({ character }) => character).join('')}</text>`,
      );
    }
    return fill.join('');
  });
  const areas = ['tint', 'wash', 'ink', 'full'].map((name) => pathSvg(name, cellsPath(fills, name[0])));
  return markup`<g class="${tone}">${areas}${pathSvg('pipe', lines)}${letters}</g>`;
}

function tilesSvg(drawing: Drawing): Markup {
  const { marks, heat, legend } = drawing;
  const shades = Array.from(heat ? '123456789' : '', (digit) => {
    const outline = cellsPath(heat ?? [], digit);
    return outline && markup`<path class="heat" opacity="${Number(digit) * 0.07}" d="${outline}"/>`;
  });
  const isUsed = (entry: number): boolean => marks.some((row) => row.includes(String(entry)));
  return markup`${shades}${legend.map((_, entry) => isUsed(entry) && layer(drawing, entry))}`;
}

/** One row by itself, so that a film can draw only the rows that changed. */
export function rowSvg({ rows, marks, heat, legend }: Drawing, y: number): Markup {
  const row = { rows: [rows[y]], marks: [marks[y]], heat: heat && [heat[y]], legend };
  return markup`<g transform="translate(0 ${y * CELL})">${tilesSvg(row)}</g>`;
}

/** Parts neighbours that have different letters, so that a run of one letter reads as one thing. */
function seams({ rows }: GridBlock): Markup {
  const differ = (a: string, b = ''): boolean => a !== b && LETTER.test(a) && LETTER.test(b);
  const sides = rows.map((row, y) =>
    Array.from(
      row,
      (character, x) =>
        (differ(character, row[x - 1]) ? `M${x * CELL} ${y * CELL}v${CELL}` : '') +
        (differ(character, rows[y - 1]?.[x]) ? `M${x * CELL} ${y * CELL}h${CELL}` : ''),
    ).join(''),
  );
  return markup`<path class="seam" d="${sides.join('')}"/>`;
}

/** The cells of a kind that would be lost in a large grid: there are only one or two, or each has its own letter. */
function landmarks(characterAt: (cell: number) => string, marks: string, entry: number): number[] {
  const cells: number[] = [];
  for (const { index } of marks.matchAll(new RegExp(String(entry), 'g')))
    if (cells.push(index) > MOST_PINS) return [];
  const letters = new Set(cells.map(characterAt).filter((letter) => LETTER.test(letter)));
  return cells.length <= 2 || letters.size === cells.length ? cells : [];
}

/** Shows each landmark's character large, for as long as the tiles are too small to read. */
function pins({ rows, marks, legend }: Drawing): Markup[] {
  const [width, height] = sizeOf({ marks });
  const allMarks = marks.join('');
  const characterAt = (cell: number): string => [...rows[Math.floor(cell / width)]][cell % width];
  const radius = Math.max(CELL, (Math.max(width, Math.min(height, 2 * width)) * CELL) / 70);
  const within = (index: number, size: number): number =>
    Math.max(radius, Math.min(size * CELL - radius, (index + 0.5) * CELL));
  return legend.flatMap(({ tone }, entry) =>
    (isColoured(tone) ? landmarks(characterAt, allMarks, entry) : []).map((cell) => {
      const [x, y] = [within(cell % width, width), within(Math.floor(cell / width), height)];
      return markup`<g class="ring ${tone}" transform="translate(${x} ${y}) scale(${radius / CELL})"><circle r="${CELL}"/><text y="4.6">${characterAt(cell).replace(FULL_CELL, '')}</text></g>`;
    }),
  );
}

/** What lies over the tiles. */
export function overlaysSvg(drawing: Drawing): Markup {
  const { changed = [] } = drawing;
  const squares = changed.map(([x, y]) => rectangle(x, y, 1)).join('');
  return markup`${pins(drawing)}${pathSvg(changed.length > FEW_CHANGES ? 'changed' : 'changed few', squares)}`;
}

function gridSvg(drawing: Drawing, tilePixels: number, seams: Markup | undefined): Markup {
  const { heat, title = 'A grid' } = drawing;
  const [width, height] = sizeOf(drawing);
  const kind = `grid${tilePixels < LEGIBLE_TILE_PX ? ' dense' : ''}${heat ? ' heated' : ''}`;
  const outlines = ['cursor', 'glow', 'mark'].map(
    (name) => markup`<rect class="${name}" width="${CELL}" height="${CELL}" visibility="hidden"/>`,
  );
  return markup`<svg class="${kind}" role="img" aria-label="${title}" viewBox="0 0 ${width * CELL} ${height * CELL}"><g class="tiles">${tilesSvg(drawing)}${seams}</g><g class="overlays">${overlaysSvg(drawing)}</g>${outlines}</svg>`;
}

/** A drawing with its rulers and controls, in the room that so many tiles take. A still grid brings `extras`. */
export function mapHtml(
  drawing: Drawing,
  [width, height]: Position,
  extras?: { data: Markup; seams: Markup },
): Markup {
  const { title = 'A grid' } = drawing;
  const tilePixels = Math.min(LARGEST_TILE_PX, ROOM_PX / width);
  const buttons = [
    ['+', '+', 'Zoom in'],
    ['-', '−', 'Zoom out'],
    ['0', 'Fit', 'Show all'],
  ].map(
    ([key, text, name]) => markup`<button type="button" value="${key}" aria-label="${name}">${text}</button>`,
  );
  const size = markup`--width:${width * tilePixels}px;--columns:${width};--rows:${height}`;
  return markup`<div class="map" style="${size}" ${extras?.data}><div class="tools">${buttons}<div class="readout"><output class="marked">${HINT}</output><div class="pointed"></div></div></div><div class="plan"><div class="ruler across" aria-hidden="true"></div><div class="ruler down" aria-hidden="true"></div><div class="stage" tabindex="0" role="application" aria-label="${title}: arrow keys move, plus and minus zoom">${gridSvg(drawing, tilePixels, extras?.seams)}</div></div></div>`;
}

/** Its attributes tell `viewer/tiles.ts` what each tile is. */
export function gridHtml(block: GridBlock): Markup {
  const { rows, marks, details = [], legend, axes, focus } = block;
  const facts = JSON.stringify({ legend, axes, focus });
  const data = markup`data-rows="${rows.join('\n')}" data-marks="${marks.join('\n')}" data-details="${details.map((row) => row.join('¦')).join('\n')}" data-facts="${facts}"`;
  return mapHtml(block, sizeOf(block), { data, seams: seams(block) });
}
