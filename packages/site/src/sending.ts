/** Which answers are sent, and how their record is kept. Call `checkAccount` before any of this. */
import { join } from 'node:path';
import { lastDay } from '@aoc/calendar/dates';
import { printable, UsageError, type Part } from '@aoc/core';
import type { Verdict } from '@aoc/core/case';
import { partKey } from '@aoc/core/run';
import { HOME_YEAR } from '@aoc/core/year';
import { dayFolder, readExpectation } from '@aoc/workspace';
import { flawIn } from './answer-form';
import { knownAnswers, readDayFiles, readRecord } from './day-files';
import { SiteError } from './error';
import { refreshPuzzle } from './fetching';
import { findAttempt, knownVerdict, objectionTo, withAttempt, withoutAttempt, withReply } from './record';
import type { Reply } from './reply';
import { changeRecord } from './save-record';
import type { Visit } from './visit';

export interface Submission {
  readonly part: Part;
  readonly answer: string;
  /** Sends what is only likely to be wrong. */
  readonly force: boolean;
}

/** Why an answer was not judged this time. `doubted` rests on verdicts that may be another account's. */
export type HeldBack =
  | { readonly kind: 'accepted before' }
  | { readonly kind: 'known wrong' | 'doubted'; readonly because: string }
  | { readonly kind: 'unanswered'; readonly at: string };

export type Outcome = HeldBack | { readonly kind: 'judged'; readonly verdict: Verdict };

type Place = Pick<Visit, 'workspace' | 'date'>;

const wordsOf = (reply: Reply): string => reply.text.slice(0, 500);

function isNumberExpected({ workspace, date }: Place, part: Part): boolean {
  const isBounded = readRecord(workspace, date).guesses.some(
    (guess) => guess.part === part && guess.verdict.startsWith('too '),
  );
  const example = readExpectation(join(dayFolder(workspace, date), 'example-1.txt'))?.[partKey(part)];
  return date.year === HOME_YEAR || isBounded || /^-?\d+$/.test(example ?? '');
}

export function checkForm(place: Place, { part, answer, force }: Submission): void {
  if (answer === '' || printable(answer) !== answer)
    throw new UsageError('an answer must be one line of text, and not empty');
  const flaw = force ? undefined : flawIn(answer, isNumberExpected(place, part));
  if (flaw !== undefined)
    throw new UsageError(`${answer} was not sent, as ${flaw}; --force sends it as it is`);
}

/** What the site would say, if we know that already. */
export function knownOutcome(
  { workspace, date }: Place,
  { part, answer, force }: Submission,
): HeldBack | undefined {
  const files = readDayFiles(workspace, date);
  const { record } = files;
  const accepted = { ...record.accepted, ...(part === 2 && { part1: knownAnswers(files).part1 }) };
  const because = objectionTo({ ...record, accepted }, part, answer);
  const isDoubtful = knownVerdict(record, part, answer)?.isDoubtful;
  if (because !== undefined && !(isDoubtful && force))
    return { kind: isDoubtful ? 'doubted' : 'known wrong', because };
  return accepted[partKey(part)] === undefined ? undefined : { kind: 'accepted before' };
}

/** Also holds back an answer that went out before, and whose verdict was lost. The page tells if it was accepted. */
export async function heldBack(visit: Visit, submission: Submission): Promise<HeldBack | undefined> {
  const { part, answer, force } = submission;
  const known = knownOutcome(visit, submission);
  const attempt = findAttempt(readRecord(visit.workspace, visit.date), part, answer);
  if (known || force || !attempt) return known;
  await refreshPuzzle(visit);
  return knownOutcome(visit, submission) ?? { kind: 'unanswered', at: String(attempt.at) };
}

/** The attempt is on disk before it leaves, so that neither a kill nor a full disk lets it go twice unnoticed. */
async function post(visit: Visit, { part, answer }: Submission): Promise<Reply> {
  changeRecord(visit, (record) => withAttempt(record, part, answer, Date.now()));
  try {
    return await visit.site.answer(visit.date, part, answer);
  } catch (error) {
    if (error instanceof SiteError && !error.mayHaveArrived)
      changeRecord(visit, (record) => withoutAttempt(record, part, answer));
    throw error;
  }
}

export async function send(visit: Visit, submission: Submission): Promise<Outcome> {
  const [{ date, tell }, { part, answer }] = [visit, submission];
  const reply = await post(visit, submission);
  const words = wordsOf(reply);
  if (reply.kind === 'verdict') tell({ kind: 'verdict', answer, verdict: reply.verdict, words });
  changeRecord(visit, (record) => withReply(record, part, answer, reply, Date.now()));

  switch (reply.kind) {
    case 'verdict':
      if (reply.verdict === 'right' && part === 1 && date.day < lastDay(date.year))
        await refreshPuzzle(visit).catch((error: Error) =>
          tell({ kind: 'part 2 missing', why: error.message }),
        );
      return { kind: 'judged', verdict: reply.verdict };
    case 'too soon':
      throw new SiteError(`the answer was not judged. ${words}\nThe same command with --wait sits that out.`);
    case 'unrecognised':
      throw new SiteError(`the site's reply is none that we know, so no verdict was recorded: "${words}"`);
    case 'wrong level': {
      const { accepted } = await refreshPuzzle(visit);
      const outcome = accepted.length >= part && knownOutcome(visit, submission);
      if (outcome) return outcome;
      throw new SiteError(
        `part ${part} is solved already or not open yet, so the answer was not judged: "${words}"`,
      );
    }
  }
}

/** An event's last star has no puzzle. Its page offers it, by a form that takes any answer, once all others are won. */
export async function claimLastStar(visit: Visit): Promise<void> {
  if (readRecord(visit.workspace, visit.date).hasLastStar) return;
  const { hasBothStars, openPart } = await refreshPuzzle(visit);
  if (hasBothStars) return;
  if (openPart !== 2)
    throw new SiteError(
      'the last star has no puzzle, and the site offers it only once all the others are won',
    );
  const reply = await visit.site.answer(visit.date, 2, '0');
  if (!(await refreshPuzzle(visit)).hasBothStars)
    throw new SiteError(`the site did not give the last star: "${wordsOf(reply)}"`);
}
