import type { GridBlock } from '@aoc/core/explain';

type Axes = NonNullable<GridBlock['axes']>;

const INPUT_AXES: Axes = { x: 'column', y: 'row', origin: [1, 1] };

/** What a grid's tiles are, read back from the attributes that `html/grid.ts` wrote. */
export class Tiles {
  readonly width: number;
  readonly height: number;
  readonly focus: readonly number[];
  private readonly rows: string[][];
  private readonly marks: string[];
  private readonly details: string[];
  private readonly labels: string[];
  private readonly axes: Axes;

  constructor({ rows = '', marks = '', details = '', facts = '{}' }: DOMStringMap) {
    this.rows = rows.split('\n').map((row) => [...row]);
    this.marks = marks.split('\n');
    this.details = details.split('\n');
    ({ labels: this.labels, axes: this.axes = INPUT_AXES, focus: this.focus = [0, 0] } = JSON.parse(facts));
    [this.width, this.height] = [this.marks[0].length, this.marks.length];
  }

  columnNumber(x: number): number {
    return this.axes.origin[0] + x;
  }

  rowNumber(y: number): number {
    return this.axes.origin[1] + (this.axes.yRises ? -y : y);
  }

  /** Such as `row 3, column 5: “#”, a wall`. */
  describe(x: number, y: number): string {
    const place = `${this.axes.y} ${this.rowNumber(y)}, ${this.axes.x} ${this.columnNumber(x)}`;
    const character = this.rows[y][x].trim() && `“${this.rows[y][x]}”`;
    const meanings = [this.labels[Number(this.marks[y][x])], this.details[y]?.split('¦')[x]].filter(Boolean);
    return `${place}: ${[character, meanings.join('; ')].filter(Boolean).join(' ') || 'nothing'}`;
  }
}
