/** The working behind an answer, as plain data that `render` draws. */
import { maxOf, minOf } from '../collections/order';
import type { Change } from '../film/change';
import type { Exact } from '../math/exact';
import { lcm } from '../math/number-theory';
import { productOf, sumOf } from '../math/totals';

/**
 * What a thing means, which the renderer turns into a colour: `muted` does not count, `good` counts or is
 * accepted, `bad` is rejected or cut, `main` is the thing to look at, `second` and `third` are further kinds.
 */
export type Tone = 'plain' | 'muted' | 'good' | 'bad' | 'main' | 'second' | 'third';

/** Without colour, a `marked` span is shown in square brackets. */
export interface Span {
  readonly text: string;
  readonly tone: Tone;
  readonly marked?: boolean;
  /** The tile that this names, counted from 0, in the part's first grid or film. On a page, a click leads there. */
  readonly place?: Position;
}

export type Cell = string | readonly Span[];

/** A sentence or two. */
export interface TextBlock {
  readonly kind: 'text';
  readonly text: string;
}

/** Which method gave the answer, and why: that a shortcut's condition held, or how it failed. */
export interface MethodBlock {
  readonly kind: 'method';
  readonly shortcut: boolean;
  readonly text: string;
}

export type Fold = 'sum' | 'product' | 'min' | 'max' | 'lcm';

/** Columns of numbers are set to the right. A cell may hold several lines. */
export interface TableBlock {
  readonly kind: 'table';
  readonly title?: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Per row, the line of the input that it comes from, if it has one. See `recordLines`. */
  readonly lines?: readonly (number | undefined)[];
  /** Per row, further lines that it draws on. They are not shown, but a search for one finds the row. */
  readonly alsoLines?: readonly (readonly number[])[];
  /** The last column, folded this way, is exactly the part's answer. An empty cell is passed over. */
  readonly total?: Fold;
  /** There are more rows than these, so no total is shown. See `tabulate`. */
  readonly isCut?: boolean;
}

export interface LegendEntry {
  readonly tone: Tone;
  readonly label: string;
}

/** What a grid's rulers count, and their values at the top left cell. */
export interface Axes {
  readonly x: string;
  readonly y: string;
  readonly origin: Position;
  readonly yRises?: boolean;
}

export const INPUT_AXES: Axes = { x: 'column', y: 'row', origin: [1, 1] };

/** Its characters alone must tell the story, as there may be no colour. */
export interface GridBlock {
  readonly kind: 'grid';
  readonly title?: string;
  /** One narrow character per cell. Pictures draw box-drawing characters as lines and `█` as a full cell. */
  readonly rows: readonly string[];
  /** Per cell, the digit of its entry in `legend`. */
  readonly marks: readonly string[];
  /** With the characters that the entry stands for. An entry with no label is not listed. */
  readonly legend: readonly (LegendEntry & { readonly symbols: string })[];
  /** Per cell, a digit from 0 to 9 that shades its background in pictures. */
  readonly heat?: readonly string[];
  /** Per row and cell, more to tell when it is pointed at, such as "17 steps from S"; or ''. */
  readonly details?: readonly (readonly string[])[];
  /** For a grid that is not the input's own. */
  readonly axes?: Axes;
  /** The size of the whole grid, if this is only its top left corner. See `paintGrid`. */
  readonly cutFrom?: readonly [width: number, height: number];
  /** The cell to keep in view where the whole grid does not fit; else the top left. */
  readonly focus?: Position;
}

/** Frames that are played one after another. It comes from `show`, or from a `GridFilm`. */
export interface FilmBlock {
  readonly kind: 'film';
  readonly title?: string;
  /** How many frames were shown. */
  readonly count: number;
  /** Of a long film, only the first of every so many frames is kept, and the very last. */
  readonly every: number;
  readonly changes: readonly Change[];
  /** Without them, a tile is named by its `x` and `y`, as in the code that showed it. */
  readonly axes?: Axes;
}

/** A place in a drawing. */
export type Position = readonly [x: number, y: number];

export interface Series extends LegendEntry {
  /** `area` is a closed, filled outline. Series with the same label share a legend entry. */
  readonly style: 'line' | 'dashed' | 'dots' | 'area';
  readonly points: readonly Position[];
}

export interface PlotBlock {
  readonly kind: 'plot';
  readonly title?: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly Series[];
  /** Both axes have one scale, as on a map. */
  readonly isMap?: boolean;
  /** Left out in a terminal, where a plot is only a rough drawing in dots. */
  readonly pictureOnly?: boolean;
}

/** Drawn in pictures only, so a table must hold what matters in it. Places have any scale; y grows downwards. */
export interface GraphBlock {
  readonly kind: 'graph';
  readonly title?: string;
  readonly nodes: readonly { readonly at: Position; readonly tone: Tone; readonly label?: string }[];
  readonly edges: readonly {
    readonly from: number;
    readonly to: number;
    readonly tone: Tone;
    readonly label?: string;
  }[];
  readonly directed?: boolean;
  readonly legend: readonly LegendEntry[];
}

/** Half-open ranges on labelled lanes that share one axis. Later ranges are drawn over earlier ones. */
export interface RangesBlock {
  readonly kind: 'ranges';
  readonly title?: string;
  readonly lanes: readonly {
    readonly label: string;
    readonly ranges: readonly { readonly start: number; readonly end: number; readonly tone: Tone }[];
  }[];
  readonly legend: readonly LegendEntry[];
}

export type Block =
  TextBlock | MethodBlock | TableBlock | GridBlock | FilmBlock | PlotBlock | GraphBlock | RangesBlock;

export function cellText(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.map((span) => span.text).join('');
}

const FOLDS: Readonly<Record<Fold, (cells: readonly string[]) => Exact>> = {
  sum: (cells) => sumOf(cells, BigInt),
  product: (cells) => productOf(cells, BigInt),
  min: (cells) => minOf(cells, BigInt),
  max: (cells) => maxOf(cells, BigInt),
  lcm: (cells) => lcm(cells.map(BigInt)),
};

/** Folds a table's last column. Renderers print this, so a total always comes from the rows themselves. */
export function totalOf({ rows, columns }: TableBlock, fold: Fold): string {
  const cells = rows.map((row) => cellText(row[columns.length - 1])).filter((cell) => cell !== '');
  if (cells.length === 0) return fold === 'product' ? '1' : '0';
  return String(FOLDS[fold](cells));
}
