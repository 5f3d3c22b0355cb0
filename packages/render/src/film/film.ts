/** A film's frames, as drawings that the code for grids can draw. */
import { chunks, maxOf, times, transpose } from '@aoc/core';
import { counted, type FilmBlock, type GridBlock, type Position, type Tone } from '@aoc/core/explain';
import { BLANK, isSheet, Projector, type Change, type Frame } from '@aoc/core/film';
import { placeName, type Drawing } from '../drawing';
import { looksOf, type Look } from './looks';

const TONES: readonly Tone[] = ['plain', 'muted', 'good', 'bad', 'main', 'second', 'third'];
/** A frame's marks give only the tone. What a tile means is in its detail. */
const TONES_AS_LEGEND = TONES.map((tone) => ({ tone, label: '', symbols: '' }));
const COLUMN_GAP = 2;

export interface FrameDrawing extends Drawing {
  readonly caption: string;
  readonly changed: readonly Position[];
  /** What changed, and how the picture was made to fit. */
  readonly notes: readonly string[];
}

export class Film extends Projector {
  readonly legend: GridBlock['legend'];
  private readonly looks: ReadonlyMap<string, Look>;

  constructor(film: FilmBlock) {
    super(film);
    ({ looks: this.looks, legend: this.legend } = looksOf(film));
  }

  /** That frames were left out, if they were. */
  get thinning(): string | undefined {
    const { count, every } = this.film;
    return every > 1 ? `Of ${count} frames, one in every ${every} is kept, and the last.` : undefined;
  }

  nameOf(index: number): string {
    return `Frame ${this.numberOf(index)} of ${this.film.count}`;
  }

  /** A tile to keep in view: one of those that changed last, or else one of the first that will. */
  focusAt(index: number): Position | undefined {
    const { changes } = this.film;
    const isChange = ({ isFresh, places }: Change): boolean => !isFresh && places !== '';
    const last = changes.findLastIndex((change, at) => at <= index && isChange(change));
    const at = last >= 0 ? last : changes.findIndex(isChange);
    const changed = at >= 0 ? this.drawingAt(at).changed : [];
    return changed.at(changed.length >> 1);
  }

  drawingAt(index: number): FrameDrawing {
    const frame = this.frameAt(index);
    const { look, left, top, width, height, scale, cutFrom } = frame.shape;
    const changed = this.changedAt(index).map((at): Position => [at % width, Math.floor(at / width)]);
    const isPicture = !isSheet(frame.shape);
    const axes = isPicture
      ? (this.film.axes ?? ({ x: 'x', y: 'y', origin: [left, top], scale } as const))
      : undefined;
    const nameOf = ([x, y]: Position): string => {
      if (look !== 'table') return placeName(axes, [x, y]);
      return y === 0 ? 'the heading' : `${frame.tiles[x]} in row ${frame.tiles[y * width]}`;
    };
    const { isFresh, shape: newShape } = this.film.changes[index];
    const what = [
      ...(newShape ? [isPicture ? 'the edges' : 'the size'] : []),
      ...(changed.length > 3 ? [counted(changed.length, isPicture ? 'tile' : 'place')] : changed.map(nameOf)),
    ];
    const isPartial = scale > 1 || cutFrom;
    const notes = [
      scale > 1 && `Shrunk: a tile is ${scale} x ${scale}.`,
      cutFrom && `This is the top left ${width} x ${height} of ${cutFrom.join(' x ')}.`,
      !isFresh && `Changed: ${what.join('; ') || (isPartial ? 'nothing that shows here' : 'nothing')}.`,
    ].filter((note) => typeof note === 'string');
    const drawing = isPicture ? { ...this.pictureOf(frame), changed } : sheetOf(frame, changed);
    return { ...drawing, legend: TONES_AS_LEGEND, axes, caption: frame.caption, notes };
  }

  private pictureOf({ shape, tiles }: Frame): Pick<Drawing, 'rows' | 'marks' | 'heat' | 'details'> {
    const blank: Look = { text: shape.look === 'points' ? '.' : ' ', tone: 'muted', heat: ' ', detail: '' };
    const looks = chunks(
      tiles.map((tile) => (tile !== BLANK && this.looks.get(tile)) || blank),
      shape.width,
    );
    const heat = looks.map((row) => row.map((look) => look.heat).join(''));
    return {
      rows: looks.map((row) => row.map((look) => look.text)),
      marks: looks.map((row) => row.map((look) => TONES.indexOf(look.tone)).join('')),
      details: looks.map((row) => row.map((look) => look.detail)),
      ...(heat.some((row) => row.trim() !== '') && { heat }),
    };
  }
}

/** Sets a table's cells in columns. A text is a table with a character in each cell, and no gaps. */
function sheetOf(
  { shape, tiles }: Frame,
  changed: readonly Position[],
): Pick<FrameDrawing, 'rows' | 'marks' | 'changed' | 'sheet'> {
  const isTable = shape.look === 'table';
  const cells = chunks(tiles, shape.width);
  const columns = transpose(cells);
  const widths = columns.map((column) => maxOf(column, (cell) => [...cell].length) || 1);
  const isNumeric = columns.map(
    (column) => isTable && column.slice(1).every((cell) => /^-?[\d.]*$/.test(cell)),
  );
  const gap = isTable ? COLUMN_GAP : 0;
  const starts = [0];
  for (const width of widths) starts.push((starts.at(-1) as number) + width + gap);
  const rows = cells.map((row) =>
    row.flatMap((cell, x) => {
      const padding = ' '.repeat(widths[x] - [...cell].length);
      return [...((isNumeric[x] ? padding + cell : cell + padding) + ' '.repeat(gap))];
    }),
  );
  const marks = rows.map((row, y) =>
    String(TONES.indexOf(isTable && y === 0 ? 'muted' : 'plain')).repeat(row.length),
  );
  const characters = changed.flatMap(([x, y]) => times(widths[x], (nth): Position => [starts[x] + nth, y]));
  return { rows, marks, changed: characters, sheet: isTable ? 'table' : 'text' };
}
