import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  lastDay,
  packageName,
  parseDay,
  puzzleOfTheDay,
  unlockTime,
  type DayName,
} from '@aoc/calendar/dates';
import { findDay } from '@aoc/calendar/engine';
import { printable, UsageError, type Part } from '@aoc/core';
import { partKey, plainAnswer } from '@aoc/core/run';
import { HOME_YEAR } from '@aoc/core/year';
import { flawIn } from '@aoc/site';
import { knownAnswers, readDayFiles, readRecord } from '@aoc/site/day-files';
import { dayFolder, ownInputPath, readExpectation } from '@aoc/workspace';
import { fileInput } from '../choose-input';
import type { Context } from '../context';
import { failingSamples } from '../examples';
import { Exit } from '../exit';
import { parseArguments, parsePart, withTimeout } from '../options';
import { showPath } from '../paths';
import { note } from '../print';
import { solveAndShow } from '../show-solution';
import { connect, exclusively } from '../site/access';
import { confirm } from '../site/ask';
import { chooseDate, dateText, reach } from '../site/dates';
import {
  claimLastStar,
  earlierAttemptOutcome,
  knownOutcome,
  send,
  type Submission,
} from '../site/submission';
import { USAGE } from '../usage';

export async function run(args: readonly string[], bare: Context): Promise<Exit> {
  const { options, words, givenYear } = parseArguments(args, bare.env, USAGE.submit, 2);
  const context = withTimeout(bare, options.timeout);
  const { yes = false, wait = false, force = false } = options;
  const isLoneAnswer =
    words.length === 1 &&
    !((parseDay(words[0], HOME_YEAR)?.day ?? Infinity) <= 25) &&
    puzzleOfTheDay(Date.now());
  const [dayWord, given] = isLoneAnswer ? [undefined, words[0]] : words;
  const askedPart = parsePart(options.part);
  const date = await chooseDate(context, dayWord, givenYear);
  await reach(context, unlockTime(date), `${dateText(date)} unlocks`, false);
  const part = askedPart ?? (knownAnswers(readDayFiles(context, date)).part1 === undefined ? 1 : 2);
  note(context, `Answering part ${part} of ${dateText(date)}`);
  if (part === 2 && date.day === lastDay(date.year)) return claimLastStar(context, date);

  const answer = given?.trim() ?? (await ownAnswer(context, date, part));
  if (answer === undefined) return Exit.NoAnswer;
  const submission = { date, part, answer };
  checkForm(context, submission, force);
  const settled = knownOutcome(context, submission);
  if (settled !== undefined) return settled;
  if (given === undefined && !force && !(await passesSamples(context, submission))) return Exit.CheckFailed;

  const site = connect(context);
  const sitOut = (waits: boolean): Promise<void> =>
    reach(
      context,
      Date.parse(readRecord(context, date).waitUntil ?? '1970'),
      'the site takes the next answer',
      waits,
    );
  if (!wait) await sitOut(false);
  if (
    given === undefined &&
    !yes &&
    !(await confirm(context, `Send ${answer} for part ${part} of ${dateText(date)}?`))
  ) {
    note(context, 'Not sent.');
    return Exit.Done;
  }

  await sitOut(wait);
  // Checked again under the lock: another command may have sent something meanwhile.
  return exclusively(context, async () => {
    const outcome =
      knownOutcome(context, submission) ??
      (force ? undefined : await earlierAttemptOutcome(context, site, submission));
    if (outcome !== undefined) return outcome;
    await sitOut(false);
    return send(context, site, submission);
  });
}

/** Solves the user's own input, with the puzzle's own parameters. */
async function ownAnswer(context: Context, date: DayName, part: Part): Promise<string | undefined> {
  const day = findDay(context.days, date.year, packageName(date));
  const path = ownInputPath(context, date);
  if (!existsSync(path))
    throw new UsageError(`there is no input in ${showPath(context, path)}; fetch it, or give the answer`);
  const input = fileInput(context, path);
  const { result } = await solveAndShow(
    context,
    day,
    input.expected.params ? { ...input, expected: {} } : input,
    { part },
  );
  // The day may still hold the keyboard.
  await context.runner.renew();
  const answer = plainAnswer(result, part) ?? undefined;
  if (answer?.includes('\n'))
    throw new UsageError(
      "the picture is not in the site's font; read it, and give its letters as the answer",
    );
  return answer;
}

function checkForm(context: Context, submission: Submission, force: boolean): void {
  const { answer } = submission;
  if (answer === '' || printable(answer) !== answer)
    throw new UsageError('an answer must be one line of text, and not empty');
  const flaw = force ? undefined : flawIn(answer, isNumberExpected(context, submission));
  if (flaw !== undefined)
    throw new UsageError(`${answer} was not sent, as ${flaw}; --force sends it as it is`);
}

function isNumberExpected(context: Context, { date, part }: Submission): boolean {
  const isBounded = readRecord(context, date).guesses.some(
    (guess) => guess.part === part && guess.verdict.startsWith('too '),
  );
  const example = readExpectation(join(dayFolder(context, date), 'example-1.txt'))?.[partKey(part)];
  return date.year === HOME_YEAR || isBounded || /^-?\d+$/.test(example ?? '');
}

/** A confirmed sample that fails holds the answer back; a guessed one only warns. */
async function passesSamples(context: Context, { date, part }: Submission): Promise<boolean> {
  const failing = await failingSamples(context, findDay(context.days, date.year, packageName(date)), part);
  for (const { text, isGuess } of failing)
    note(
      context,
      isGuess ? `Warning: ${text}; that was guessed from the page, and may be wrong.` : `${text}.`,
    );
  if (failing.every(({ isGuess }) => isGuess)) return true;
  note(context, 'Not sent, as an example fails; --force sends it all the same.');
  return false;
}
