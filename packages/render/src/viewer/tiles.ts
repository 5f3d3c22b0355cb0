import type { Position } from '@aoc/core/explain';
import { numberAt, placeName, sizeOf, type Axes, type Drawing } from '../drawing';

type Facts = Pick<Drawing, 'rows' | 'marks' | 'details' | 'legend' | 'axes' | 'focus'>;

/** What a grid's tiles are. */
export class Tiles {
  readonly width: number;
  readonly height: number;
  readonly focus: Position;
  readonly axes: Axes | undefined;

  constructor(private readonly facts: Facts) {
    [this.width, this.height] = sizeOf(facts);
    ({ focus: this.focus = [0, 0], axes: this.axes } = facts);
  }

  /** From the attributes that `html/grid.ts` wrote. */
  static read({ rows = '', marks = '', details = '', facts = '{}' }: DOMStringMap): Tiles {
    const cells = details.split('\n').map((row) => row.split('¦'));
    return new Tiles({
      ...JSON.parse(facts),
      rows: rows.split('\n'),
      marks: marks.split('\n'),
      details: cells,
    });
  }

  numberAt(axis: 0 | 1, index: number): number {
    return numberAt(this.axes, axis, index);
  }

  /** Such as `row 3, column 5: “#”, a wall`. */
  describe(x: number, y: number): string {
    const { rows, marks, details, legend } = this.facts;
    const text = [...rows[y]][x];
    const meanings = [legend[Number(marks[y][x])].label, details?.[y]?.[x]].filter(Boolean);
    const words = [text.trim() && `“${text}”`, meanings.join('; ')].filter(Boolean).join(' ');
    return `${placeName(this.axes, [x, y])}: ${words || 'nothing'}`;
  }
}
