/** Stores a puzzle's text, examples and accepted answers, and overwrites nothing that the user has written. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { lastDay, type PuzzleDate } from '@aoc/calendar/dates';
import type { Part } from '@aoc/core';
import {
  caseFileOf,
  createFile,
  dayFolder,
  jsonText,
  readBytes,
  readExpectation,
  readText,
  replaceFile,
  type Workspace,
} from '@aoc/workspace';
import { readDayFiles, saveRecord, type Clash } from './day-files';
import type { Example } from './examples';
import type { PuzzlePage } from './puzzle-page';
import { acceptedAs, type DayRecord } from './record';

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

export function storePage(
  workspace: Workspace,
  date: PuzzleDate,
  page: PuzzlePage,
): { written: string[]; clashes: Clash[] } {
  const { markdown, accepted } = page;
  const isLastDay = date.day === lastDay(date.year);
  const folder = dayFolder(workspace, date);
  const { record: before } = readDayFiles(workspace, date);
  const written: string[] = [];

  // A puzzle.md that the user has changed stays, and the new text goes beside it.
  const main = join(folder, 'puzzle.md');
  const isUntouched =
    !existsSync(main) || [before.puzzleHash, hashOf(markdown)].includes(hashOf(readBytes(main)));
  const path = isUntouched ? main : placeFor((number) => join(folder, `puzzle-${number + 1}.md`), markdown);
  if (isUntouched ? !holds(path, markdown) : before.puzzleHash !== hashOf(markdown) && !existsSync(path)) {
    replaceFile(path, markdown);
    written.push(path);
  }

  const withHash: DayRecord = {
    ...before,
    puzzleHash: hashOf(markdown),
    ...(isLastDay && page.hasBothStars && { hasLastStar: true }),
  };
  const record = accepted
    .slice(0, 2)
    .reduce((sofar, answer, index) => acceptedAs(sofar, (index + 1) as Part, answer), withHash);
  return { written, clashes: saveRecord(workspace, date, record) };
}

/** The puzzle as it was last fetched, or else as the user has it. */
export function storedPuzzle(workspace: Workspace, date: PuzzleDate): string | undefined {
  const folder = dayFolder(workspace, date);
  const { puzzleHash } = readDayFiles(workspace, date).record;
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => /^puzzle(-\d+)?\.md$/.test(name))
    : [];
  const name =
    names.find((one) => hashOf(readBytes(join(folder, one))) === puzzleHash) ?? names.sort().at(-1);
  return name && readText(join(folder, name));
}

function holds(path: string, text: string): boolean {
  return existsSync(path) && hashOf(readBytes(path)) === hashOf(text);
}

/** The first name of a series that holds this text already, or is free. */
function placeFor(pathOf: (number: number) => string, text: string): string {
  for (let number = 1; ; number++)
    if (!existsSync(pathOf(number)) || holds(pathOf(number), text)) return pathOf(number);
}

/** Gives its path, if it is new. */
export function storeExample(
  workspace: Workspace,
  date: PuzzleDate,
  { text, expected }: Example,
): string | undefined {
  const path = placeFor((number) => join(dayFolder(workspace, date), `example-${number}.txt`), text);
  const isNew = createFile(path, text);
  const known = readExpectation(path) ?? {};
  if (['part1', 'part2', 'params'].some((key) => key in expected && !(key in known)))
    replaceFile(caseFileOf(path), jsonText({ ...expected, ...known }));
  return isNew ? path : undefined;
}
