/** Reads the files that the site's commands keep in a day's folder. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { lastDay, type PuzzleDate } from '@aoc/calendar/dates';
import { Byte, Input } from '@aoc/core';
import type { Expectation } from '@aoc/core/case';
import {
  dayFolder,
  ownInputPath,
  readBytes,
  readExpectation,
  readText,
  type Workspace,
} from '@aoc/workspace';
import { NEW_RECORD, parseRecord, type DayRecord } from './record';

export const recordPath = (workspace: Workspace, date: PuzzleDate): string =>
  join(dayFolder(workspace, date), 'site.json');

export const hashOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex');

/** The same however the input was saved or pasted. */
export const hashOfInput = (input: Uint8Array): string => hashOf(new Input(input).trimmedLines.join('\n'));

/** Whether the record was made for another input than this one. */
export function isOfAnother({ inputHash }: DayRecord, input: Uint8Array): boolean {
  return inputHash !== undefined && inputHash !== hashOfInput(input);
}

/** A blank file only holds the place. */
export function storedInput(workspace: Workspace, date: PuzzleDate): Uint8Array | undefined {
  const path = ownInputPath(workspace, date);
  const bytes = existsSync(path) ? readBytes(path) : undefined;
  return bytes?.some((byte) => byte > Byte.Space) ? bytes : undefined;
}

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
