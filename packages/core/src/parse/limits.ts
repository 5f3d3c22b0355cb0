/** How much input core reads. Past these, it refuses at once. */
import { InputError } from '../day/errors';

export const MAX_INPUT_BYTES = 256 * 2 ** 20;
/** Decoding takes several times the file's size. */
export const MAX_UTF16_BYTES = 128 * 2 ** 20;

/** The most lines, numbers or other records in one list. Some more would fill the engine's heap, and end the process. */
export const MOST_RECORDS = 20_000_000;

export function inputTooLarge(): InputError {
  return new InputError('the input is larger than the limit of 256 MiB');
}

/** Completes "expected …". */
export function atMostRecords(plural: string): string {
  return `a list of at most ${MOST_RECORDS / 1e6} million ${plural}`;
}
