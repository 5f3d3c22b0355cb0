import { existsSync } from 'node:fs';
import { dayNumber, findDay } from '@aoc/calendar/engine';
import { printable, UsageError, type Part } from '@aoc/core';
import { partKey } from '@aoc/core/run';
import {
  lastDay,
  objectionTo,
  puzzleOfTheDay,
  SiteError,
  unlockTime,
  withReply,
  type PuzzleDate,
  type Site,
} from '@aoc/site';
import { fileInput } from '../choose-input';
import { note, ownInputPath, showPath, type Context } from '../context';
import { Exit } from '../exit';
import { parseArguments, parsePart } from '../options';
import { connect, exclusively } from '../site/access';
import { confirm } from '../site/confirm';
import { chooseDate, reach } from '../site/dates';
import { readDayFiles, saveRecord } from '../site/day-files';
import { refreshPuzzle } from '../site/puzzle-files';
import { solutionText, solveInput } from '../solution';
import { paint } from '../terminal';

interface Submission {
  readonly date: PuzzleDate;
  readonly part: Part;
  readonly answer: string;
}

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, givenYear } = parseArguments(
    args,
    context.env,
    { part: 'value', yes: 'flag', wait: 'flag' },
    2,
  );
  const part = parsePart(options.part);
  if (part === undefined) throw new UsageError('say which part, with --part 1 or --part 2');
  const isLoneAnswer =
    words.length === 1 && !((dayNumber(words[0]) ?? Infinity) <= 25) && puzzleOfTheDay(Date.now());
  const [dayWord, given] = isLoneAnswer ? [undefined, words[0]] : words;
  const date = chooseDate(dayWord, givenYear, Date.now());
  if (part === 2 && date.day === lastDay(date.year)) throw new UsageError(`day ${date.day} has no part 2`);
  await reach(context, unlockTime(date), `day ${date.day} of ${date.year} unlocks`, false);

  const answer = given?.trim() ?? (await ownAnswer(context, date, part));
  if (answer === undefined) return Exit.NoAnswer;
  if (answer === '' || printable(answer) !== answer)
    throw new UsageError('an answer must be one line of text, and not empty');
  const submission = { date, part, answer };

  const settled = knownOutcome(context, submission);
  if (settled !== undefined) return settled;
  const site = connect(context);
  const sitOut = (): Promise<void> =>
    reach(context, cooldownEnd(context, date), 'the site takes the next answer', options.wait === true);
  if (!options.wait) await sitOut();
  if (given === undefined && !options.yes && !(await confirm(context, `Send ${answer} for part ${part}?`))) {
    note(context, 'Not sent.');
    return Exit.Done;
  }

  await sitOut();
  // Checked again under the lock: another command may have sent something meanwhile.
  return exclusively(context, async () => {
    const outcome = knownOutcome(context, submission);
    if (outcome !== undefined) return outcome;
    await reach(context, cooldownEnd(context, date), 'the site takes the next answer', false);
    return send(context, site, submission);
  });
}

/** Solves the user's own input, with the puzzle's own parameters. */
async function ownAnswer(context: Context, date: PuzzleDate, part: Part): Promise<string | undefined> {
  const day = findDay(context.days, date.year, date.day);
  const path = ownInputPath(context, date);
  if (!existsSync(path))
    throw new UsageError(`there is no input in ${showPath(context, path)}; fetch it, or give the answer`);
  const solution = await solveInput(context, day, { ...fileInput(context, path), params: {} }, part);
  context.out.write(solutionText(context.out, solution));
  return solution.result[partKey(part)] ?? undefined;
}

function cooldownEnd(context: Context, date: PuzzleDate): number {
  const { waitUntil } = readDayFiles(context, date).record;
  return waitUntil === undefined ? 0 : Date.parse(waitUntil);
}

/** Reports what the site would say, if we know that already. */
function knownOutcome(context: Context, { date, part, answer }: Submission): Exit | undefined {
  const { record, expected } = readDayFiles(context, date);
  const part1 = record.accepted.part1 ?? (part === 2 ? (expected.part1 ?? undefined) : undefined);
  const objection = objectionTo({ ...record, accepted: { ...record.accepted, part1 } }, part, answer);
  if (objection === undefined && record.accepted[partKey(part)] === undefined) return undefined;
  context.out.write(
    objection === undefined
      ? `${answer} is right, and was accepted before.\n`
      : `${answer} is wrong, and was not sent: ${printable(objection)}.\n`,
  );
  return objection === undefined ? Exit.Done : Exit.CheckFailed;
}

async function send(context: Context, site: Site, submission: Submission): Promise<Exit> {
  const { date, part, answer } = submission;
  const reply = await site.answer(date, part, answer);
  const words = printable(reply.text.slice(0, 500));
  if (reply.kind === 'verdict') {
    const verdict = paint(
      context.out,
      reply.verdict === 'right' ? 'green' : 'red',
      `${answer} is ${reply.verdict}.`,
    );
    context.out.write(`${verdict}\n${paint(context.out, 'dim', words)}\n`);
  }
  saveRecord(context, date, withReply(readDayFiles(context, date).record, part, answer, reply, Date.now()));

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
      const outcome =
        readDayFiles(context, date).record.accepted[partKey(part)] && knownOutcome(context, submission);
      if (typeof outcome === 'number') return outcome;
      throw new SiteError(`part ${part} is solved already or not open yet, so the answer was not judged`);
    }
  }
}
