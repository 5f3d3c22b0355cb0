import { constants, fstatSync } from 'node:fs';
import { inputTooLarge, MAX_INPUT_BYTES } from '@aoc/core';

const SILENCE_MS = 2000;

/** Unless `asked` for, only a shell pipe or a file counts, and only if it is not empty. */
export async function readStandardInput(
  asked: boolean,
  onSilence: () => void,
): Promise<Uint8Array | undefined> {
  // On Windows `isFIFO()` is always false, though the mode's bits are right.
  const kind = fstatSync(0).mode & constants.S_IFMT;
  if (!asked && kind !== constants.S_IFIFO && kind !== constants.S_IFREG) return undefined;
  const silence = setTimeout(onSilence, SILENCE_MS);
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of process.stdin) {
      clearTimeout(silence);
      length += chunks[chunks.push(chunk) - 1].length;
      if (length > MAX_INPUT_BYTES) throw inputTooLarge();
    }
  } finally {
    clearTimeout(silence);
  }
  return asked || length > 0 ? Buffer.concat(chunks) : undefined;
}
