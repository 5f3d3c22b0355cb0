/** The files that the site's commands keep in a day's folder. */
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lastDay, type PuzzleDate } from '@aoc/calendar/dates';
import type { Expectation } from '@aoc/core/case';
import {
  caseFileOf,
  createNumbered,
  dayFolder,
  jsonText,
  ownInputPath,
  readBytes,
  readExpectation,
  readText,
  replaceFile,
  type Workspace,
} from '@aoc/workspace';
import { NEW_RECORD, parseRecord, type DayRecord } from './record';

const recordPath = (workspace: Workspace, date: PuzzleDate): string =>
  join(dayFolder(workspace, date), 'site.json');

export interface DayFiles {
  readonly record: DayRecord;
  /** What `input.json` holds. */
  readonly expected: Expectation;
}

export function readRecord(workspace: Workspace, date: PuzzleDate): DayRecord {
  const path = recordPath(workspace, date);
  return existsSync(path) ? parseRecord(readText(path), path) : NEW_RECORD;
}

/** Call it before any request, so that a damaged file stops the command while nothing has changed. */
export function readDayFiles(workspace: Workspace, date: PuzzleDate): DayFiles {
  return {
    record: readRecord(workspace, date),
    expected: readExpectation(ownInputPath(workspace, date)) ?? {},
  };
}

/** What the site accepted, or else what the user has put into `input.json`. */
export function knownAnswers({ record: { accepted }, expected }: DayFiles): DayRecord['accepted'] {
  const own = expected.params ? {} : expected;
  return { part1: accepted.part1 ?? own.part1 ?? undefined, part2: accepted.part2 ?? own.part2 ?? undefined };
}

export function starsOf({ year, day }: PuzzleDate, files: DayFiles): number {
  const { part1, part2 } = knownAnswers(files);
  if (part2 !== undefined || (day === lastDay(year) && files.record.hasLastStar)) return 2;
  return part1 === undefined ? 0 : 1;
}

/** An accepted answer that was not copied, as the case file has an answer or parameters of the user's. */
export interface Clash {
  readonly path: string;
  readonly key: 'part1' | 'part2';
  readonly answer: string;
}

/** Also copies accepted answers to `input.json`. The record goes first, so the next save makes up for a kill between the two. */
export function saveRecord(workspace: Workspace, date: PuzzleDate, record: DayRecord): Clash[] {
  const before = readDayFiles(workspace, date);
  if (jsonText(before.record) !== jsonText(record))
    replaceFile(recordPath(workspace, date), jsonText(record));

  const path = caseFileOf(ownInputPath(workspace, date));
  const completed = { ...before.expected };
  const clashes: Clash[] = [];
  for (const key of ['part1', 'part2'] as const) {
    const answer = record.accepted[key];
    if (answer === undefined || completed[key] === answer) continue;
    if (completed[key] === undefined && !completed.params) completed[key] = answer;
    else clashes.push({ path, key, answer });
  }
  if (jsonText(completed) !== jsonText(before.expected)) replaceFile(path, jsonText(completed));
  return clashes;
}

/** Backs up an input that is to be replaced. Its answers and verdicts go with it, as they say nothing of the new one. */
export function setAside(workspace: Workspace, date: PuzzleDate): string {
  const { puzzleHash } = readDayFiles(workspace, date).record;
  const input = ownInputPath(workspace, date);
  const backUp = (path: string): string =>
    createNumbered((number) => `${path}.${number}.bak`, readBytes(path));
  const backup = backUp(input);
  for (const path of [recordPath(workspace, date), caseFileOf(input)].filter((one) => existsSync(one))) {
    backUp(path);
    rmSync(path);
  }
  replaceFile(recordPath(workspace, date), jsonText({ ...NEW_RECORD, puzzleHash }));
  return backup;
}
