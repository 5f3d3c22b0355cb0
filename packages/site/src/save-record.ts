/** Writes `site.json`, and keeps `input.json` in step with it. What is replaced stays in a `.bak` file. */
import { existsSync, rmSync } from 'node:fs';
import { caseFileOf, createNumbered, jsonText, ownInputPath, readBytes, replaceFile } from '@aoc/workspace';
import { isOfAnother, readDayFiles, readRecord, recordPath, storedInput } from './day-files';
import { PART_KEYS } from './examples/example';
import type { PuzzlePage } from './puzzle-page';
import { NEW_RECORD, withoutContradicted, type DayRecord } from './record';
import type { Visit } from './visit';

const backUp = (path: string): string => createNumbered((number) => `${path}.${number}.bak`, readBytes(path));

function mend(visit: Visit, path: string, content: unknown): void {
  const backup = backUp(path);
  replaceFile(path, jsonText(content));
  visit.tell({ kind: 'mended', path, backup });
}

function writeRecord({ workspace, date }: Visit, record: DayRecord): void {
  if (jsonText(readRecord(workspace, date)) !== jsonText(record))
    replaceFile(recordPath(workspace, date), jsonText(record));
}

/** Also copies the accepted answers to `input.json`. The next call makes up for a kill between the two. */
export function changeRecord(visit: Visit, change: (record: DayRecord) => DayRecord): void {
  const { workspace, date } = visit;
  const { record: before, expected } = readDayFiles(workspace, date);
  const [record, input] = [change(before), storedInput(workspace, date)];
  writeRecord(visit, record);

  // The accepted answers say nothing of other parameters, or of an input that the user has changed.
  if (expected.params || (input && isOfAnother(record, input))) return;
  const path = caseFileOf(ownInputPath(workspace, date));
  const completed = { ...expected, ...record.accepted };
  if (PART_KEYS.some((key) => expected[key] !== undefined && expected[key] !== completed[key]))
    mend(visit, path, completed);
  else if (jsonText(completed) !== jsonText(expected)) replaceFile(path, jsonText(completed));
}

/** Removes what the page contradicts. `claimed` are the answers that pass for accepted, and may have been copied. */
export function mendRecord(visit: Visit, page: PuzzlePage, claimed: DayRecord['accepted']): void {
  const { workspace, date } = visit;
  const { record, expected } = readDayFiles(workspace, date);
  const copies = PART_KEYS.filter(
    (key, index) =>
      key in expected && expected[key] === claimed[key] && expected[key] !== page.accepted[index],
  );
  // The record goes last, so that after a kill it still shows what is to be mended.
  if (copies.length > 0)
    mend(visit, caseFileOf(ownInputPath(workspace, date)), {
      ...expected,
      ...Object.fromEntries(copies.map((key) => [key, undefined])),
    });
  const mended = withoutContradicted(record, page);
  if (mended !== record) mend(visit, recordPath(workspace, date), mended);
}

/** Makes room for another input. The record goes too if it is the old input's. */
export function setAside(visit: Visit, withRecord: boolean): void {
  const { workspace, date } = visit;
  const { puzzleHash } = readRecord(workspace, date);
  const [input, record] = [ownInputPath(workspace, date), recordPath(workspace, date)];
  const paths = [input, caseFileOf(input), ...(withRecord ? [record] : [])].filter((one) => existsSync(one));
  const [backup] = paths.map(backUp);
  // The input goes last, so that after a kill no answers lie here without it.
  if (withRecord) writeRecord(visit, { ...NEW_RECORD, puzzleHash });
  for (const path of [caseFileOf(input), input]) rmSync(path, { force: true });
  visit.tell({ kind: 'input replaced', backup });
}
