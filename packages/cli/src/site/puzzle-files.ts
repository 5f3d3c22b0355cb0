/** Stores a puzzle's text, examples and accepted answers, and overwrites nothing that the user has written. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { lastDay, type PuzzleDate } from '@aoc/calendar/dates';
import type { Part } from '@aoc/core';
import type { Example, PuzzlePage, Site } from '@aoc/site';
import { acceptedAs, type DayRecord } from '@aoc/site/record';
import {
  caseFileOf,
  createFile,
  dayFolder,
  jsonText,
  readBytes,
  readExpectation,
  readText,
  replaceFile,
} from '@aoc/workspace';
import type { Context } from '../context';
import { showPath } from '../paths';
import { readDayFiles, saveRecord } from './day-files';
import { examplesOf } from './examples';

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

export async function refreshPuzzle(context: Context, site: Site, date: PuzzleDate): Promise<PuzzlePage> {
  const page = await site.puzzle(date);
  const { markdown, accepted } = page;
  const isLastDay = date.day === lastDay(date.year);
  const folder = dayFolder(context, date);
  const { record: before } = readDayFiles(context, date);
  const announce = (path: string): void => context.out.write(`Stored ${showPath(context, path)}\n`);

  // A puzzle.md that the user has changed stays, and the new text goes beside it.
  const main = join(folder, 'puzzle.md');
  const isUntouched =
    !existsSync(main) || [before.puzzleHash, hashOf(markdown)].includes(hashOf(readBytes(main)));
  const path = isUntouched ? main : placeFor((number) => join(folder, `puzzle-${number + 1}.md`), markdown);
  if (isUntouched ? !holds(path, markdown) : before.puzzleHash !== hashOf(markdown) && !existsSync(path)) {
    replaceFile(path, markdown);
    announce(path);
  }

  const withHash: DayRecord = {
    ...before,
    puzzleHash: hashOf(markdown),
    ...(isLastDay && page.hasBothStars && { hasLastStar: true }),
  };
  const record = accepted
    .slice(0, 2)
    .reduce((sofar, answer, index) => acceptedAs(sofar, (index + 1) as Part, answer), withHash);
  saveRecord(context, date, record);

  const articles = page.articles.slice(0, isLastDay ? 1 : 2);
  for (const example of await examplesOf(context, date, articles)) storeExample(folder, example, announce);
  return page;
}

/** The puzzle as it was last fetched, or else as the user has it. */
export function storedPuzzle(context: Context, date: PuzzleDate): string | undefined {
  const folder = dayFolder(context, date);
  const { puzzleHash } = readDayFiles(context, date).record;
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

function storeExample(folder: string, { text, expected }: Example, announce: (path: string) => void): void {
  const path = placeFor((number) => join(folder, `example-${number}.txt`), text);
  if (createFile(path, text)) announce(path);
  const known = readExpectation(path) ?? {};
  if (['part1', 'part2', 'params'].some((key) => key in expected && !(key in known)))
    replaceFile(caseFileOf(path), jsonText({ ...expected, ...known }));
}
