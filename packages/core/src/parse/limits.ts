/** How large an input may be. Within these limits, a day's plain records fit in the engine's heap. */
import { InputError } from '../day/errors';

export const MIB = 2 ** 20;

/** A day may declare less, as `mostMiB`. */
export const MAX_INPUT_BYTES = 256 * MIB;
/** Decoding takes several times the file's size. */
export const MAX_UTF16_BYTES = 128 * MIB;

/** The largest input that people share, for 2023 day 18, has 9.5 million. */
export const MOST_LINES = 10_000_000;
/** In all the lists that are read from one input: records, and the numbers or names within them. */
export const MOST_ITEMS = 20_000_000;
/** The largest grid that people share has 25 million. */
const MOST_TILES = 2 ** 25;

export function inputTooLarge(): InputError {
  return new InputError('the input is larger than the limit of 256 MiB');
}

export function tooManyLines(count: number): InputError {
  return new InputError(`the input has ${count} lines, and the limit is ${MOST_LINES / 1e6} million`);
}

export const TOO_MANY_ITEMS = `the input has more than the limit of ${MOST_ITEMS / 1e6} million items, such as records, numbers and names`;

export function requireTilesFit(width: number, height: number): void {
  if (width * height > MOST_TILES)
    throw new InputError(`a grid of ${width} x ${height} is past the limit of 2^25 tiles`);
}
