/** A case is an input, `dayNN/name.txt`, and the case file beside it that says what is expected. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseExpectation, type Expectation } from '@aoc/core/case';
import { readText, withFile } from './read';

export interface CaseFile {
  readonly day: number;
  readonly path: string;
}

function dayOfFolder(folder: string): number | undefined {
  const digits = /^day(\d\d?)$/.exec(basename(folder))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function pathsIn(folder: string): string[] {
  return withFile('read', folder, () => readdirSync(folder))
    .sort()
    .map((name) => join(folder, name));
}

/** A folder that does not exist has none. */
export function textFilesIn(folder: string): string[] {
  return existsSync(folder) ? pathsIn(folder).filter((path) => /\.txt$/i.test(path)) : [];
}

/** The inputs in a folder of cases, or in the folder of one day. Its name tells that day, or else `looseDay`. */
export function listCases(folder: string, looseDay?: number): CaseFile[] {
  const inputsIn = (dayFolder: string, day: number | undefined): CaseFile[] =>
    day === undefined ? [] : textFilesIn(dayFolder).map((path) => ({ day, path }));
  const dayFolders = pathsIn(folder).filter(
    (path) => dayOfFolder(path) !== undefined && statSync(path, { throwIfNoEntry: false })?.isDirectory(),
  );
  return dayFolders.length > 0
    ? dayFolders.flatMap((path) => inputsIn(path, dayOfFolder(path)))
    : inputsIn(folder, dayOfFolder(folder) ?? looseDay);
}

export function caseFileOf(inputPath: string): string {
  return inputPath.replace(/\.txt$/i, '.json');
}

/** What the case file beside an input expects, if there is one. */
export function readExpectation(inputPath: string): Expectation | undefined {
  const path = caseFileOf(inputPath);
  return path !== inputPath && existsSync(path) ? parseExpectation(readText(path), path) : undefined;
}
