import { INPUT_AXES, type GridBlock, type Position } from '@aoc/core/explain';

/** With a `scale`, each tile stands for that many each way, and the origin counts tiles. */
export type Axes = NonNullable<GridBlock['axes']> & { readonly scale?: number };

/** Up to this many changed tiles are marked boldly. More get a light mark, which leaves the picture readable. */
export const FEW_CHANGES = 40;

/** A grid block, or a frame of a film. */
export interface Drawing extends Omit<GridBlock, 'kind' | 'rows' | 'axes'> {
  /** A row is a list where a tile may be longer than one character. */
  readonly rows: readonly (string | readonly string[])[];
  readonly axes?: Axes;
  /** The tiles that differ from the frame before. */
  readonly changed?: readonly Position[];
  /** Its tiles are the characters of a text or a table, which stand close and need no zoom. */
  readonly sheet?: 'text' | 'table';
}

export const sizeOf = ({ marks }: Pick<Drawing, 'marks'>): Position => [marks[0].length, marks.length];

/** What a ruler says at a column or a row. */
export function numberAt(
  { origin, yRises, scale = 1 }: Axes = INPUT_AXES,
  axis: 0 | 1,
  index: number,
): number {
  return (origin[axis] + (axis === 1 && yRises ? -index : index)) * scale;
}

/** Such as "row 3, column 5". */
export function placeName(axes: Axes = INPUT_AXES, [x, y]: Position): string {
  const span = (first: number): string =>
    first + ((axes.scale ?? 1) > 1 ? ` to ${first + (axes.scale ?? 1) - 1}` : '');
  const names = [`${axes.x} ${span(numberAt(axes, 0, x))}`, `${axes.y} ${span(numberAt(axes, 1, y))}`];
  return (axes.x === 'x' ? names : names.reverse()).join(', ');
}

/**
 * Where to centre a view that shows none of the changes, or has them at its very edge: on the nearest one. A view
 * that has one well inside stays, so that the picture does not shake.
 */
export function changeToFollow(
  changed: readonly Position[],
  [x, y]: Position,
  [across, down]: Position,
): Position | undefined {
  const offCentre = (at: Position): number =>
    Math.max(Math.abs(at[0] - x) / across, Math.abs(at[1] - y) / down);
  const nearest = changed.reduce((best, at) => (offCentre(at) < offCentre(best) ? at : best), changed[0]);
  return nearest && offCentre(nearest) > 0.4 ? nearest : undefined;
}
