import { boxCharacter, type GridBlock } from '@aoc/core/explain';
import { markup, type Markup } from './markup';

const CELL = 10;
const FULL_CELL = '█';
/** From a cell's middle to its north, east, south and west side. */
const ARMS = ['v-5', 'h5', 'v5', 'h-5'];
/** Past this width characters are too small to read, and colour has to tell. */
const WIDEST_READABLE = 90;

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
  const isTinted = tone !== 'plain' && tone !== 'muted';
  let lines = '';
  const letters: Markup[] = [];
  // Per cell: "f" for a full one, "t" for a tinted one.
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
      if (character !== ' ' && (isTinted || !heat || marks[0].length <= WIDEST_READABLE))
        shown.push({ x, character });
      return isTinted ? 't' : ' ';
    });
    if (shown.length > 0) {
      const places = shown.map(({ x }) => x * CELL + 5).join(' ');
      letters.push(
        markup`<text x="${places}" y="${y * CELL + 8.2}">${shown.map(({ character }) => character).join('')}</text>`,
      );
    }
    return fill.join('');
  });
  return markup`<g class="${tone}"><path class="tint" d="${cellsPath(fills, 't')}"/><path class="full" d="${cellsPath(fills, 'f')}"/><path class="pipe" d="${lines}"/>${letters}</g>`;
}

/** A cell or two of their own kind, such as the start, would be lost in a large grid. */
function rings({ marks, legend }: GridBlock): Markup[] {
  const all = marks.join('');
  const width = marks[0].length;
  return legend.flatMap(({ tone }, entry) => {
    const [first, last] = [all.indexOf(String(entry)), all.lastIndexOf(String(entry))];
    const isRare = first >= 0 && (first === last || all.indexOf(String(entry), first + 1) === last);
    const cells = isRare && tone !== 'plain' && tone !== 'muted' ? [...new Set([first, last])] : [];
    return cells.map(
      (cell) =>
        markup`<circle class="ring ${tone}" cx="${((cell % width) + 0.5) * CELL}" cy="${(Math.floor(cell / width) + 0.5) * CELL}" r="20"/>`,
    );
  });
}

export function gridSvg(block: GridBlock): Markup {
  const { marks, heat, legend, title = 'A grid' } = block;
  const [width, height] = [marks[0].length, marks.length];
  const shades =
    heat &&
    Array.from(
      '123456789',
      (digit) => markup`<path class="heat" opacity="${Number(digit) * 0.07}" d="${cellsPath(heat, digit)}"/>`,
    );
  const pixels = Math.max(7, Math.min(24, Math.floor(1000 / Math.max(width, height))));
  const size = `width:${width * pixels}px;min-width:${width * 4}px`;
  const kind = `grid${Math.max(width, height) > WIDEST_READABLE ? ' dense' : ''}${heat ? ' heated' : ''}`;
  return markup`<svg class="${kind}" role="img" aria-label="${title}" style="${size}" viewBox="0 0 ${width * CELL} ${height * CELL}">${shades}${legend.map((_, entry) => layer(block, entry))}${width > WIDEST_READABLE && rings(block)}</svg>`;
}
