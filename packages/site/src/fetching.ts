/**
 * What is fetched and stored, and for whom. What the site says holds for one input. A token changes each month and
 * a name can be changed, but an account's input never does: so a new token is known by the input that it is given.
 */
import { lastDay } from '@aoc/calendar/dates';
import { UsageError, type Part } from '@aoc/core';
import { dayFolder, ownInputPath, replaceFile } from '@aoc/workspace';
import { hashOfInput, knownAnswers, readDayFiles, readRecord, starsOf, storedInput } from './day-files';
import { guessExamples } from './examples/guess';
import { storedPuzzle, storeExample, storePuzzle } from './puzzle-files';
import type { PuzzlePage } from './puzzle-page';
import { acceptedAs, tiedTo, type DayRecord } from './record';
import { changeRecord, mendRecord, setAside } from './save-record';
import type { Visit } from './visit';

const knowsToken = ({ workspace, date, site }: Visit): boolean =>
  readDayFiles(workspace, date).record.tokenHash === site.tokenHash;

function anotherAccount({ workspace, date, site }: Visit, mayBeChanged: boolean): UsageError {
  const cause = mayBeChanged ? "another account's input, or one that was changed" : "another account's day";
  return new UsageError(
    `${dayFolder(workspace, date)} holds ${cause}: the token in ${site.tokenSource} is given a different input. Nothing was stored or sent for this day.\n` +
      "Give this token's account a folder of its own, by setting AOC_INPUTS, as in AOC_INPUTS=inputs-2.\n" +
      `Or "aoc fetch ${date.day} --year ${date.year} --force" gives it this day, and moves what is there to .bak files.`,
  );
}

/** Stores the input that the site gives this token, and gives its hash. Only `force` replaces another's. */
async function takeInput(visit: Visit, force: boolean): Promise<string> {
  const { workspace, date, site } = visit;
  const input = await site.input(date);
  const [inputHash, stored] = [hashOfInput(input), storedInput(workspace, date)];
  const { inputHash: recorded } = readRecord(workspace, date);
  const isAnothers = (recorded ?? hashOfInput(stored ?? input)) !== inputHash;
  if (isAnothers && !force) throw anotherAccount(visit, recorded === undefined);

  const isReplaced = isAnothers || (force && stored !== undefined && Buffer.compare(stored, input) !== 0);
  if (isReplaced) setAside(visit, isAnothers);
  if (isReplaced || !stored) {
    replaceFile(ownInputPath(workspace, date), input);
    visit.tell({ kind: 'stored', path: ownInputPath(workspace, date) });
  }
  return inputHash;
}

/** Stores the puzzle, the accepted answers, and the examples of those parts that are new. */
async function storePage(visit: Visit, page: PuzzlePage, partsSeen: number): Promise<void> {
  const { workspace, date } = visit;
  const isLastDay = date.day === lastDay(date.year);
  const puzzleHash = storePuzzle(visit, page.markdown);
  changeRecord(visit, (record) =>
    page.accepted
      .slice(0, 2)
      .reduce<DayRecord>((sofar, answer, index) => acceptedAs(sofar, (index + 1) as Part, answer), {
        ...record,
        puzzleHash,
        ...(isLastDay && page.hasBothStars && { hasLastStar: true }),
      }),
  );

  const [articles, input] = [page.articles.slice(0, isLastDay ? 1 : 2), storedInput(workspace, date)];
  if (articles.length <= partsSeen || !input) return;
  const examples = (await visit.confirmedExamples(articles)) ?? guessExamples(articles, input);
  for (const example of examples) storeExample(visit, example, partsSeen);
  changeRecord(visit, (record) => ({ ...record, exampleParts: articles.length }));
}

const partsSeenIn = ({ workspace, date }: Visit): number => readRecord(workspace, date).exampleParts ?? 0;

/** For a token that is known to be this day's. */
export async function refreshPuzzle(visit: Visit): Promise<PuzzlePage> {
  const page = await visit.site.puzzle(visit.date);
  await storePage(visit, page, partsSeenIn(visit));
  return page;
}

/** Fetches what is missing or may have changed, or with `force` everything, and mends the record by the page. */
export async function fetchDay(visit: Visit, force = false): Promise<void> {
  const { workspace, date, site } = visit;
  const isTrusted = knowsToken(visit) && !force;
  const [before, hasInput] = [readDayFiles(workspace, date), storedInput(workspace, date) !== undefined];
  const checkedPage = async (claimed: DayRecord['accepted']): Promise<PuzzlePage> => {
    const page = await site.puzzle(date);
    mendRecord(visit, page, claimed);
    return page;
  };
  // With no input to go by, only the page tells whose the answers are. It must, before an input lies beside them.
  const isUntied = !hasInput && !before.record.inputHash && starsOf(date, before) > 0;
  const early = isUntied ? await checkedPage(knownAnswers(before)) : undefined;
  const inputHash = isTrusted && hasInput ? undefined : await takeInput(visit, force);

  // Once every part is solved, the page has nothing more to tell.
  const record = readRecord(workspace, date);
  const isSolved = record.hasLastStar || record.accepted.part2 !== undefined;
  if (isTrusted && isSolved && storedPuzzle(workspace, date)?.includes('Part Two'))
    return changeRecord(visit, () => record);
  const page = early ?? (await checkedPage(record.accepted));
  if (inputHash) changeRecord(visit, (checked) => tiedTo(checked, inputHash, site.tokenHash));
  await storePage(visit, page, force ? 0 : partsSeenIn(visit));
}

/** Makes sure that the record speaks of this token's account. That takes no request once the token is known. */
export async function checkAccount(visit: Visit): Promise<void> {
  if (!knowsToken(visit)) await fetchDay(visit);
}
