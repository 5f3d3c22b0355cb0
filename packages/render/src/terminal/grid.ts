/** As much of a grid as fits the screen. */
import { maxOf } from '@aoc/core';
import type { Position } from '@aoc/core/explain';
import { FEW_CHANGES, numberAt, sizeOf, type Drawing } from '../drawing';
import { styled, wrapped, type Line, type TextOptions } from './styled';

const MOST_ROWS = 32;
/** These take two columns of a terminal. */
const WIDE = /[\p{Emoji_Presentation}\p{Script=Han}]/gu;

const columnsOf = (tile: string): number =>
  tile.length === 1 && tile < '⌀' ? 1 : [...tile].length + (tile.match(WIDE)?.length ?? 0);

export class GridWindow {
  /** In tiles. */
  readonly size: Position;
  private readonly tileColumns: number;

  constructor(
    private readonly drawing: Drawing,
    columns: number,
    rows: number,
  ) {
    const [width, height] = sizeOf(drawing);
    const widest = maxOf(drawing.rows, (row) =>
      typeof row === 'string' || drawing.sheet ? 1 : maxOf(row, columnsOf),
    );
    const hasWords = drawing.rows.some((row) => widest > 1 && [...row].some((tile) => [...tile].length > 1));
    this.tileColumns = widest + Number(hasWords);
    this.size = [
      Math.min(width, Math.max(1, Math.floor(columns / this.tileColumns))),
      Math.min(height, Math.max(1, rows)),
    ];
  }

  /** The top left tile of the window that has a tile as near to its centre as can be. */
  cornerFor(focus: Position): Position {
    const along = (axis: 0 | 1): number =>
      Math.max(
        0,
        Math.min(focus[axis] - (this.size[axis] >> 1), sizeOf(this.drawing)[axis] - this.size[axis]),
      );
    return [along(0), along(1)];
  }

  linesFrom([left, top]: Position, marksChanges: boolean): Line[] {
    const { rows, marks, legend, changed = [], sheet } = this.drawing;
    const [[across, down], [width]] = [this.size, sizeOf(this.drawing)];
    const marked = new Set(marksChanges ? changed.map(([x, y]) => y * width + x) : []);
    const kindOfMark = changed.length > FEW_CHANGES ? ('underline' as const) : ('inverse' as const);
    return Array.from({ length: down }, (_, line) => {
      const y = sheet === 'table' && line === 0 ? 0 : top + line;
      return [...rows[y]].slice(left, left + across).flatMap((tile, x) => {
        const padding = this.tileColumns > 1 ? ' '.repeat(this.tileColumns - columnsOf(tile)) : '';
        const mark = marked.has(y * width + left + x) ? kindOfMark : undefined;
        return styled(padding + tile, legend[Number(marks[y][left + x])].tone).map((glyph) => ({
          ...glyph,
          mark,
        }));
      });
    });
  }

  /** Which part that is, unless it is all of a grid that starts at its usual place. */
  describe(corner: Position): string | undefined {
    const { axes } = this.drawing;
    const whole = sizeOf(this.drawing);
    const isWhole = String(whole) === String(this.size);
    if (axes?.scale === undefined) {
      const span = (axis: 0 | 1): string =>
        `${corner[axis] + 1}-${corner[axis] + this.size[axis]} of ${whole[axis]}`;
      return isWhole ? undefined : `rows ${span(1)}, columns ${span(0)}`;
    }
    const span = (axis: 0 | 1): string =>
      `${numberAt(axes, axis, corner[axis])} to ${numberAt(axes, axis, corner[axis] + this.size[axis]) - 1}`;
    if (isWhole && String(axes.origin) === '0,0' && axes.scale === 1) return undefined;
    return `x ${span(0)}, y ${span(1)}${isWhole ? '' : ` of ${whole.join(' x ')} tiles`}`;
  }
}

export function gridLines(drawing: Drawing, options: TextOptions): Line[] {
  const window = options.full
    ? new GridWindow(drawing, Infinity, Infinity)
    : new GridWindow(drawing, options.columns, MOST_ROWS);
  const corner = window.cornerFor(drawing.focus ?? [0, 0]);
  const part = window.describe(corner);
  const isCut = String(window.size) !== String(sizeOf(drawing));
  return [
    ...window.linesFrom(corner, options.hasColour),
    ...(part ? wrapped(styled(isCut ? `… ${part} (--full shows all)` : part, 'muted'), options.columns) : []),
  ];
}
