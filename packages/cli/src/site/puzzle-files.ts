/** Stores a puzzle's text, examples and accepted answers, and overwrites nothing that the user has written. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Part } from '@aoc/core';
import { acceptedAs, type DayRecord, type PuzzleDate, type Site } from '@aoc/site';
import { dayFolder, showPath, type Context } from '../context';
import { caseFileOf, readBytes, readExpectation } from '../read';
import { createFile, jsonText, replaceFile } from '../store';
import { readDayFiles, saveRecord } from './day-files';
import { examplesOf, type Example } from './examples';

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

export async function refreshPuzzle(context: Context, site: Site, date: PuzzleDate): Promise<DayRecord> {
  const { markdown, articles, accepted } = await site.puzzle(date);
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

  const withHash: DayRecord = { ...before, puzzleHash: hashOf(markdown) };
  const record = accepted
    .slice(0, 2)
    .reduce((sofar, answer, index) => acceptedAs(sofar, (index + 1) as Part, answer), withHash);
  saveRecord(context, date, record);

  const day = context.days.find((entry) => entry.year === date.year && entry.day === date.day);
  for (const example of await examplesOf(articles, day)) storeExample(folder, example, announce);
  return record;
}

function holds(path: string, text: string): boolean {
  return existsSync(path) && hashOf(readBytes(path)) === hashOf(text);
}

/** The first name of a series that holds this text already, or is free. */
function placeFor(pathOf: (number: number) => string, text: string): string {
  for (let number = 1; ; number++)
    if (!existsSync(pathOf(number)) || holds(pathOf(number), text)) return pathOf(number);
}

function storeExample(folder: string, { text, answers }: Example, announce: (path: string) => void): void {
  const path = placeFor((number) => join(folder, `example-${number}.txt`), text);
  if (createFile(path, text)) announce(path);
  const known = readExpectation(path) ?? {};
  if (Object.keys(answers).some((key) => !(key in known)))
    replaceFile(caseFileOf(path), jsonText({ ...answers, ...known }));
}
