/** A film keeps each frame as its change from the frame before. */
import { decode } from '../parse/encoding';
import { BLANK, type Frame, type Shape } from './frame';

export interface Change {
  readonly caption: string;
  /** Left out if it stays the same. The tiles that are in both shapes keep their places on the plane. */
  readonly shape?: Shape;
  /** It starts from blank tiles, as there is no frame before, or that is of another kind. */
  readonly isFresh?: true;
  /** Each tile that it puts somewhere, once. */
  readonly tiles: readonly string[];
  /**
   * For each place that changes, two numbers: how far on it lies from the last, and its index in `tiles`. They are
   * in base 26, with the last digit in lower case and the others in upper case, so most places take two letters.
   */
  readonly places: string;
}

const [BASE, UPPER_A, LOWER_A] = [26, 65, 97];

function writeNumber(value: number, codes: number[], zero = LOWER_A): void {
  if (value >= BASE) writeNumber(Math.floor(value / BASE), codes, UPPER_A);
  codes.push(zero + (value % BASE));
}

/** Writes down the tiles at these indexes, which must rise. */
export function changesAt(
  indexes: readonly number[],
  all: readonly string[],
): Pick<Change, 'tiles' | 'places'> {
  const ids = new Map<string, number>();
  const codes: number[] = [];
  indexes.forEach((index, nth) => {
    if (!ids.has(all[index])) ids.set(all[index], ids.size);
    writeNumber(index - (nth === 0 ? 0 : indexes[nth - 1]), codes);
    writeNumber(ids.get(all[index]) as number, codes);
  });
  return { tiles: [...ids.keys()], places: decode(Uint8Array.from(codes)) };
}

export function eachPlace({ places, tiles }: Change, visit: (index: number, tile: string) => void): void {
  let at = 0;
  const readNumber = (): number => {
    let value = 0;
    while (places.charCodeAt(at) < LOWER_A) value = value * BASE + places.charCodeAt(at++) - UPPER_A;
    return value * BASE + places.charCodeAt(at++) - LOWER_A;
  };
  for (let index = 0; at < places.length;) visit((index += readNumber()), tiles[readNumber()]);
}

/** The tiles of a frame, or of none, in another shape. */
function reshaped(frame: Frame | undefined, { left, top, width, height }: Shape): string[] {
  const tiles = new Array<string>(width * height).fill(BLANK);
  if (!frame) return tiles;
  const old = frame.shape;
  const [right, bottom] = [
    Math.min(left + width, old.left + old.width),
    Math.min(top + height, old.top + old.height),
  ];
  for (let y = Math.max(top, old.top); y < bottom; y++)
    for (let x = Math.max(left, old.left); x < right; x++)
      tiles[(y - top) * width + (x - left)] = frame.tiles[(y - old.top) * old.width + (x - old.left)];
  return tiles;
}

export function changeBetween(before: Frame | undefined, { shape, tiles, caption }: Frame): Change {
  const isFresh = before?.shape.look !== shape.look || before.shape.scale !== shape.scale;
  const isSameShape = !isFresh && JSON.stringify(before.shape) === JSON.stringify(shape);
  const old = isSameShape ? before.tiles : reshaped(isFresh ? undefined : before, shape);
  const indexes: number[] = [];
  for (let index = 0; index < tiles.length; index++) if (tiles[index] !== old[index]) indexes.push(index);
  return {
    caption,
    ...(!isSameShape && { shape }),
    ...(isFresh && { isFresh }),
    ...changesAt(indexes, tiles),
  };
}

/** The next frame. It may take over the tiles of the one before, so keep only a `copyOf` that. */
export function applied(before: Frame | undefined, change: Change): Frame {
  const { shape = (before as Frame).shape, isFresh, caption } = change;
  const tiles = change.shape ? reshaped(isFresh ? undefined : before, shape) : (before?.tiles as string[]);
  eachPlace(change, (index, tile) => (tiles[index] = tile));
  return { shape, tiles, caption };
}

export function copyOf(frame: Frame): Frame {
  return { ...frame, tiles: frame.tiles.slice() };
}
