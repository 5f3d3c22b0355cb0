/** The files that the site's commands keep in a day's folder. */
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lastDay, type PuzzleDate } from '@aoc/calendar/dates';
import type { Expectation } from '@aoc/core/case';
import { NEW_RECORD, parseRecord, type DayRecord } from '@aoc/site/record';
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
} from '@aoc/workspace';
import type { Context } from '../context';
import { showPath } from '../paths';
import { note } from '../print';

const recordPath = (context: Context, date: PuzzleDate): string =>
  join(dayFolder(context, date), 'site.json');

export interface DayFiles {
  readonly record: DayRecord;
  /** What `input.json` holds. */
  readonly expected: Expectation;
}

export function readRecord(context: Context, date: PuzzleDate): DayRecord {
  const path = recordPath(context, date);
  return existsSync(path) ? parseRecord(readText(path), showPath(context, path)) : NEW_RECORD;
}

/** Call it before any request, so that a damaged file stops the command while nothing has changed. */
export function readDayFiles(context: Context, date: PuzzleDate): DayFiles {
  return { record: readRecord(context, date), expected: readExpectation(ownInputPath(context, date)) ?? {} };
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

/** Also copies accepted answers to `input.json`. The record goes first, so the next save makes up for a kill between the two. */
export function saveRecord(context: Context, date: PuzzleDate, record: DayRecord): void {
  const before = readDayFiles(context, date);
  if (jsonText(before.record) !== jsonText(record)) replaceFile(recordPath(context, date), jsonText(record));

  const path = caseFileOf(ownInputPath(context, date));
  const completed = { ...before.expected };
  for (const key of ['part1', 'part2'] as const) {
    const answer = record.accepted[key];
    if (answer === undefined || completed[key] === answer) continue;
    if (completed[key] === undefined && !completed.params) completed[key] = answer;
    else
      note(
        context,
        `The site accepted ${answer} as ${key}. ${showPath(context, path)} has an answer or parameters of your own, and was left as it is.`,
      );
  }
  if (jsonText(completed) !== jsonText(before.expected)) replaceFile(path, jsonText(completed));
}

/** Backs up an input that is to be replaced. Its answers and verdicts go with it, as they say nothing of the new one. */
export function setAside(context: Context, date: PuzzleDate): string {
  const { puzzleHash } = readDayFiles(context, date).record;
  const input = ownInputPath(context, date);
  const backUp = (path: string): string =>
    createNumbered((number) => `${path}.${number}.bak`, readBytes(path));
  const backup = backUp(input);
  for (const path of [recordPath(context, date), caseFileOf(input)].filter((one) => existsSync(one))) {
    backUp(path);
    rmSync(path);
  }
  replaceFile(recordPath(context, date), jsonText({ ...NEW_RECORD, puzzleHash }));
  return backup;
}
