/** One picture of a film. Tiles are strings, so that two frames are quick to compare. */
import type { Tone } from '../workbench/blocks';
import { cornerOf } from '../workbench/cuts';

export interface Shape {
  /** Where nothing is, `points` have a dot. The first row of a `table` names its columns. */
  readonly look: 'grid' | 'points' | 'text' | 'table';
  /** In tiles. Points may lie anywhere on the plane. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** In a picture that had to be shrunk, each tile stands for this many each way. Otherwise 1. */
  readonly scale: number;
  /** The whole size, if this is only the top left corner. */
  readonly cutFrom?: readonly [width: number, height: number];
}

export interface Frame {
  readonly shape: Shape;
  /** Row by row. Each is `BLANK`, a text of one line, or what `styledTile` gives. */
  readonly tiles: readonly string[];
  readonly caption: string;
}

export interface Tile {
  readonly text: string;
  /** Without one, the renderer chooses. */
  readonly tone?: Tone;
  /** What the legend calls its kind. */
  readonly label?: string;
  /** More to tell when it is pointed at. */
  readonly detail?: string;
}

export const BLANK = '';

/** A sheet is set in close lines, where a picture has square tiles. */
export const isSheet = ({ look }: Shape): boolean => look === 'text' || look === 'table';

/** Of as much of a rectangle as can be shown. */
export function cornerShape(look: Shape['look'], wholeWidth: number, wholeHeight: number): Shape {
  const [width, height] = cornerOf(wholeWidth, wholeHeight);
  const isCut = width < wholeWidth || height < wholeHeight;
  return {
    look,
    left: 0,
    top: 0,
    width,
    height,
    scale: 1,
    ...(isCut && { cutFrom: [wholeWidth, wholeHeight] }),
  };
}

export function styledTile({ text, tone, label = '', detail = '' }: Tile): string {
  return [text, tone, label, detail].join('\n');
}

export function readTile(tile: string): Tile {
  const [text, tone, label, detail] = tile.split('\n');
  return { text, tone: tone as Tone | undefined, label, detail };
}
