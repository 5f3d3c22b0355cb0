/** Reads files, with the size limit and plain messages. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { Input, inputTooLarge, MAX_INPUT_BYTES, UsageError } from '@aoc/core';

const CHUNK_BYTES = 1 << 16;

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
};

/** A full or read-only disk is nobody's bug, wherever it shows. Any other error is given back as it is. */
export function plainDiskError(error: unknown): unknown {
  const { code = '', path = 'the output' } = (error ?? {}) as NodeJS.ErrnoException;
  const isDisks = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EROFS'].includes(code);
  return isDisks ? new UsageError(`cannot write ${path}: ${FILE_FAULTS[code]}`) : error;
}

/** Does something to a file, and turns the system's refusal into a plain message. */
export function withFile<T>(verb: 'read' | 'write', path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === undefined || syscall === undefined) throw error;
    throw new UsageError(`cannot ${verb} ${path}: ${FILE_FAULTS[code] ?? code}`);
  }
}

export function readBytes(path: string): Uint8Array {
  return withFile('read', path, () => {
    const descriptor = openSync(path, 'r');
    try {
      return readToEnd(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

function readToEnd(descriptor: number): Uint8Array {
  const { size } = fstatSync(descriptor);
  if (size > MAX_INPUT_BYTES) throw inputTooLarge();
  let buffer = new Uint8Array(size + CHUNK_BYTES);
  for (let length = 0; ;) {
    const count = readSync(descriptor, buffer.subarray(length));
    if (count === 0) return buffer.subarray(0, length);
    length += count;
    // A pipe does not tell its size, so it is refused as soon as it passes the limit.
    if (length > MAX_INPUT_BYTES) throw inputTooLarge();
    if (length === buffer.length) {
      const larger = new Uint8Array(Math.min(length * 2, MAX_INPUT_BYTES + 1));
      larger.set(buffer);
      buffer = larger;
    }
  }
}

/** The text of a small file, in whichever encoding it was saved. */
export function readText(path: string): string {
  return new Input(readBytes(path)).verbatim;
}
