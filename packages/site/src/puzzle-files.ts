/** Stores a puzzle's text and examples, and overwrites nothing that the user has written. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PuzzleDate } from '@aoc/calendar/dates';
import { isGuessed } from '@aoc/core/case';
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
import { hashOf, readDayFiles, readRecord } from './day-files';
import { PART_KEYS, type Example } from './examples/example';
import type { Visit } from './visit';

/** Gives the hash by which the next call knows the text as ours. */
export function storePuzzle({ workspace, date, tell }: Visit, markdown: string): string {
  const folder = dayFolder(workspace, date);
  const before = readRecord(workspace, date);

  // A puzzle.md that the user has changed stays, and the new text goes beside it.
  const main = join(folder, 'puzzle.md');
  const isUntouched =
    !existsSync(main) || [before.puzzleHash, hashOf(markdown)].includes(hashOf(readBytes(main)));
  const path = isUntouched ? main : placeFor((number) => join(folder, `puzzle-${number + 1}.md`), markdown);
  if (isUntouched ? !holds(path, markdown) : before.puzzleHash !== hashOf(markdown) && !existsSync(path)) {
    replaceFile(path, markdown);
    tell({ kind: 'stored', path });
  }
  return hashOf(markdown);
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

/** Adds what the parts after `partsSeen` say of an example. An answer that is there stays, confirmed or not. */
export function storeExample(visit: Visit, { text, part, expected }: Example, partsSeen: number): void {
  const offered = PART_KEYS.slice(part > partsSeen ? 0 : partsSeen).filter((key) => key in expected);
  if (part <= partsSeen && offered.length === 0) return;
  const folder = dayFolder(visit.workspace, visit.date);
  const path = placeFor((number) => join(folder, `example-${number}.txt`), text);
  if (createFile(path, text)) visit.tell({ kind: 'stored', path });

  const known = readExpectation(path) ?? {};
  const added = offered.filter((key) => !(key in known));
  if (added.length === 0) return;
  const answered = PART_KEYS.filter((key) => key in known || added.includes(key));
  const guessed = answered.filter((key) => isGuessed(key in known ? known : expected, key));
  const merged = {
    ...Object.fromEntries(answered.map((key) => [key, expected[key]])),
    params: expected.params,
    ...known,
    guessed: guessed.length === answered.length || (guessed.length > 0 ? guessed : undefined),
  };
  replaceFile(caseFileOf(path), jsonText(merged));
}
