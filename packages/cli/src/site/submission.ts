/** Sends an answer, and keeps the record of it. */
import { lastDay, type DayName } from '@aoc/calendar/dates';
import { printable, type Part } from '@aoc/core';
import { partKey } from '@aoc/core/run';
import { paint } from '@aoc/render/terminal/styled';
import { SiteError, type Reply, type Site } from '@aoc/site';
import { knownAnswers, readDayFiles, readRecord } from '@aoc/site/day-files';
import { findAttempt, objectionTo, withAttempt, withoutAttempt, withReply } from '@aoc/site/record';
import type { Context } from '../context';
import { Exit } from '../exit';
import { note } from '../print';
import { connect, exclusively, keepRecord, refreshPuzzle } from './access';

export interface Submission {
  readonly date: DayName;
  readonly part: Part;
  readonly answer: string;
}

/** Reports what the site would say, if we know that already. */
export function knownOutcome(context: Context, { date, part, answer }: Submission): Exit | undefined {
  const files = readDayFiles(context, date);
  const { record } = files;
  const part1 = part === 2 ? knownAnswers(files).part1 : record.accepted.part1;
  const objection = objectionTo({ ...record, accepted: { ...record.accepted, part1 } }, part, answer);
  if (objection === undefined && record.accepted[partKey(part)] === undefined) return undefined;
  context.out.write(
    objection === undefined
      ? `${answer} is right, and was accepted before.\n`
      : `${answer} is wrong, and was not sent: ${printable(objection)}.\n`,
  );
  return objection === undefined ? Exit.Done : Exit.CheckFailed;
}

/** If this answer went out before and its verdict was lost, the puzzle's page tells whether it was accepted. */
export async function earlierAttemptOutcome(
  context: Context,
  site: Site,
  submission: Submission,
): Promise<Exit | undefined> {
  const { date, part, answer } = submission;
  const attempt = findAttempt(readRecord(context, date), part, answer);
  if (!attempt) return undefined;
  await refreshPuzzle(context, site, date);
  const outcome = knownOutcome(context, submission);
  if (outcome !== undefined) return outcome;
  note(
    context,
    `${answer} was not sent again. It went out at ${printable(String(attempt.at))}, no verdict was recorded, and the part is still open: ` +
      'it is wrong, or it never arrived. --force sends it again.',
  );
  return Exit.CheckFailed;
}

/** The attempt is on disk before it leaves, so that neither a kill nor a full disk lets it go twice unnoticed. */
async function post(context: Context, site: Site, { date, part, answer }: Submission): Promise<Reply> {
  keepRecord(context, date, withAttempt(readRecord(context, date), part, answer, Date.now()));
  try {
    return await site.answer(date, part, answer);
  } catch (error) {
    if (error instanceof SiteError && !error.mayHaveArrived)
      keepRecord(context, date, withoutAttempt(readRecord(context, date), part, answer));
    throw error;
  }
}

export async function send(context: Context, site: Site, submission: Submission): Promise<Exit> {
  const { date, part, answer } = submission;
  const reply = await post(context, site, submission);
  const words = printable(reply.text.slice(0, 500));
  if (reply.kind === 'verdict') {
    const verdict = paint(
      context.out,
      reply.verdict === 'right' ? 'good' : 'bad',
      `${answer} is ${reply.verdict}.`,
    );
    context.out.write(`${verdict}\n${paint(context.out, 'muted', words)}\n`);
  }
  keepRecord(context, date, withReply(readRecord(context, date), part, answer, reply, Date.now()));

  switch (reply.kind) {
    case 'verdict':
      if (reply.verdict !== 'right') return Exit.CheckFailed;
      if (part === 1 && date.day < lastDay(date.year)) {
        await refreshPuzzle(context, site, date).catch((error: Error) =>
          note(context, `Part 2 was not fetched: ${printable(error.message)}`),
        );
      }
      return Exit.Done;
    case 'too soon':
      throw new SiteError(`the answer was not judged. ${words}\nThe same command with --wait sits that out.`);
    case 'unrecognised':
      throw new SiteError(`the site's reply is none that we know, so no verdict was recorded: "${words}"`);
    case 'wrong level': {
      note(context, words);
      await refreshPuzzle(context, site, date);
      const outcome = readRecord(context, date).accepted[partKey(part)] && knownOutcome(context, submission);
      if (typeof outcome === 'number') return outcome;
      throw new SiteError(`part ${part} is solved already or not open yet, so the answer was not judged`);
    }
  }
}

/** An event's last star has no puzzle. Its page offers it, by a form that takes any answer, once all others are won. */
export async function claimLastStar(context: Context, date: DayName): Promise<Exit> {
  if (!readDayFiles(context, date).record.hasLastStar) {
    const site = connect(context);
    await exclusively(context, async () => {
      const { hasBothStars, openPart } = await refreshPuzzle(context, site, date);
      if (hasBothStars) return;
      if (openPart !== 2)
        throw new SiteError(
          'the last star has no puzzle, and the site offers it only once all the others are won',
        );
      const reply = await site.answer(date, 2, '0');
      if (!(await refreshPuzzle(context, site, date)).hasBothStars)
        throw new SiteError(`the site did not give the last star: "${printable(reply.text.slice(0, 500))}"`);
    });
  }
  context.out.write(`The last star of ${date.year} is yours.\n`);
  return Exit.Done;
}
