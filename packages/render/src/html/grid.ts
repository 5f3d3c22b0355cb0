import { boxCharacter, type GridBlock, type Tone } from '@aoc/core/explain';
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

/** One path that covers the cells with this digit, a run of them at a time. */
function cellsPath(rows: readonly string[], digit: string): string {
  const run = new RegExp(`${digit}+`, 'g');
  const rectangle = (x: number, y: number, length: number): string =>
    `M${x * CELL} ${y * CELL}h${length * CELL}v${CELL}h${-length * CELL}z`;
  return rows
    .flatMap((row, y) => Array.from(row.matchAll(run), (match) => rectangle(match.index, y, match[0].length)))
    .join('');
}

function layer({ rows, marks, legend, heat }: GridBlock, entry: number): Markup {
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
      if (character !== ' ') shown.push({ x, character });
      if (isColoured(tone)) return character === '·' ? 'w' : 't';
      return heat || BACKGROUND.includes(character) ? ' ' : 'i';
    });
    if (shown.length > 0) {
      const places = shown.map(({ x }) => x * CELL + 5).join(' ');
      letters.push(
        markup`<text x="${places}" y="${y * CELL + 7.8}">${shown.map(({ character }) => character).join('')}</text>`,
      );
    }
    return fill.join('');
  });
  return markup`<g class="${tone}"><path class="tint" d="${cellsPath(fills, 't')}"/><path class="wash" d="${cellsPath(fills, 'w')}"/><path class="ink" d="${cellsPath(fills, 'i')}"/><path class="full" d="${cellsPath(fills, 'f')}"/><path class="pipe" d="${lines}"/>${letters}</g>`;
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
function landmarks(characters: string, marks: string, entry: number): number[] {
  const cells: number[] = [];
  for (const { index } of marks.matchAll(new RegExp(String(entry), 'g')))
    if (cells.push(index) > MOST_PINS) return [];
  const letters = new Set(cells.map((cell) => characters[cell]).filter((letter) => LETTER.test(letter)));
  return cells.length <= 2 || letters.size === cells.length ? cells : [];
}

/** Shows each landmark's character large, for as long as the tiles are too small to read. */
function pins({ rows, marks, legend }: GridBlock): Markup[] {
  const [width, height] = [marks[0].length, marks.length];
  const [characters, allMarks] = [rows.join(''), marks.join('')];
  const radius = Math.max(CELL, (Math.max(width, Math.min(height, 2 * width)) * CELL) / 70);
  const within = (index: number, size: number): number =>
    Math.max(radius, Math.min(size * CELL - radius, (index + 0.5) * CELL));
  return legend.flatMap(({ tone }, entry) =>
    (isColoured(tone) ? landmarks(characters, allMarks, entry) : []).map((cell) => {
      const [x, y] = [within(cell % width, width), within(Math.floor(cell / width), height)];
      return markup`<g class="ring ${tone}" transform="translate(${x} ${y}) scale(${radius / CELL})"><circle r="${CELL}"/><text y="4.6">${characters[cell].replace(FULL_CELL, '')}</text></g>`;
    }),
  );
}

function gridSvg(block: GridBlock, tilePixels: number): Markup {
  const { marks, heat, legend, title = 'A grid' } = block;
  const [width, height] = [marks[0].length, marks.length];
  const shades =
    heat &&
    Array.from(
      '123456789',
      (digit) => markup`<path class="heat" opacity="${Number(digit) * 0.07}" d="${cellsPath(heat, digit)}"/>`,
    );
  const kind = `grid${tilePixels < LEGIBLE_TILE_PX ? ' dense' : ''}${heat ? ' heated' : ''}`;
  const outlines = ['cursor', 'glow', 'mark'].map(
    (name) => markup`<rect class="${name}" width="${CELL}" height="${CELL}" visibility="hidden"/>`,
  );
  return markup`<svg class="${kind}" role="img" aria-label="${title}" viewBox="0 0 ${width * CELL} ${height * CELL}">${shades}${legend.map((_, entry) => layer(block, entry))}${seams(block)}${pins(block)}${outlines}</svg>`;
}

/** A grid with its rulers and controls. Its attributes tell `viewer/tiles.ts` what each tile is. */
export function gridHtml(block: GridBlock): Markup {
  const { rows, marks, details = [], legend, axes, focus, title = 'A grid' } = block;
  const [width, height] = [marks[0].length, marks.length];
  const tilePixels = Math.min(LARGEST_TILE_PX, ROOM_PX / width);
  const facts = JSON.stringify({ labels: legend.map(({ label }) => label), axes, focus });
  const data = markup`data-rows="${rows.join('\n')}" data-marks="${marks.join('\n')}" data-details="${details.map((row) => row.join('¦')).join('\n')}" data-facts="${facts}"`;
  const buttons = [
    ['+', '+', 'Zoom in'],
    ['-', '−', 'Zoom out'],
    ['0', 'Fit', 'Show all'],
  ].map(
    ([key, text, name]) => markup`<button type="button" value="${key}" aria-label="${name}">${text}</button>`,
  );
  const size = markup`--width:${width * tilePixels}px;--columns:${width};--rows:${height}`;
  return markup`<div class="map" style="${size}" ${data}><div class="tools">${buttons}<div class="readout"><output class="marked">${HINT}</output><div class="pointed"></div></div></div><div class="plan"><div class="ruler across" aria-hidden="true"></div><div class="ruler down" aria-hidden="true"></div><div class="stage" tabindex="0" role="application" aria-label="${title}: arrow keys move, plus and minus zoom">${gridSvg(block, tilePixels)}</div></div></div>`;
}
