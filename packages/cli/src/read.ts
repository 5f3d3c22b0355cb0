/** Reads inputs and case files, with the size limit and plain messages. */
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { Input, inputTooLarge, MAX_INPUT_BYTES, UsageError } from '@aoc/core';
import { parseExpectation, type Expectation } from '@aoc/core/case';
import { pause } from './terminal';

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
};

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

export function readStandardInput(asked: boolean): Uint8Array | undefined {
  const kind = fstatSync(0);
  if (!asked && !kind.isFIFO() && !kind.isFile()) return undefined;
  const bytes = withFile('read', 'standard input', () => readToEnd(0));
  return asked || bytes.length > 0 ? bytes : undefined;
}

function readToEnd(descriptor: number): Uint8Array {
  const { size } = fstatSync(descriptor);
  if (size > MAX_INPUT_BYTES) throw inputTooLarge();
  let buffer = new Uint8Array(size + CHUNK_BYTES);
  for (let length = 0; ;) {
    const count = readSome(descriptor, buffer.subarray(length));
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

function readSome(descriptor: number, into: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, into, 0, into.length, null);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') return 0; // how Windows ends a pipe
      if (code !== 'EAGAIN') throw error;
      pause();
    }
  }
}

/** The text of a small file, in whichever encoding it was saved. */
export function readText(path: string): string {
  return new Input(readBytes(path)).verbatim;
}

export function caseFileOf(inputPath: string): string {
  return inputPath.replace(/\.txt$/i, '.json');
}

/** What the case file beside an input expects, if there is one. */
export function readExpectation(inputPath: string): Expectation | undefined {
  const path = caseFileOf(inputPath);
  return path !== inputPath && existsSync(path) ? parseExpectation(readText(path), path) : undefined;
}
