import { existsSync } from 'node:fs';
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
import { plainAnswer } from '@aoc/core/run';
import { HOME_YEAR } from '@aoc/core/year';
import {
  checkAccount,
  checkForm,
  claimLastStar,
  heldBack,
  knownOutcome,
  send,
  type Outcome,
} from '@aoc/site';
import { isOfAnother, knownAnswers, readDayFiles, readRecord } from '@aoc/site/day-files';
import { ownInputPath, readBytes } from '@aoc/workspace';
import { fileInput } from '../choose-input';
import type { Context } from '../context';
import { failingSamples } from '../examples';
import { Exit } from '../exit';
import { parseArguments, parsePart, withTimeout } from '../options';
import { showPath } from '../paths';
import { note } from '../print';
import { solveAndShow } from '../show-solution';
import { connect, exclusively, visitOf } from '../site/access';
import { confirm } from '../site/ask';
import { chooseDate, dateText, reach } from '../site/dates';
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
  const isLastStar = (part: Part): boolean => part === 2 && date.day === lastDay(date.year);
  const openPart = (): Part =>
    askedPart ?? (knownAnswers(readDayFiles(context, date)).part1 === undefined ? 1 : 2);
  const path = ownInputPath(context, date);
  if (given === undefined && !isLastStar(openPart()) && !existsSync(path))
    throw new UsageError(`there is no input in ${showPath(context, path)}; fetch it, or give the answer`);

  const visit = visitOf(context, connect(context), date);
  // Checked at each turn: another command may have changed the day's files meanwhile.
  const inTurn = <T>(task: () => Promise<T>): Promise<T> =>
    exclusively(context, () => checkAccount(visit).then(task));
  const part = await inTurn(async () => openPart());
  note(context, `Answering part ${part} of ${dateText(date)}`);
  if (isLastStar(part)) {
    await inTurn(() => claimLastStar(visit));
    context.out.write(`The last star of ${date.year} is yours.\n`);
    return Exit.Done;
  }

  const answer = given?.trim() ?? (await ownAnswer(context, date, part));
  if (answer === undefined) return Exit.NoAnswer;
  const submission = { part, answer, force };
  checkForm(visit, submission);
  if (given === undefined && !force && isOfAnother(readRecord(context, date), readBytes(path))) {
    note(
      context,
      `Not sent, as ${showPath(context, path)} is not the input that the site gave you; --force sends it all the same.`,
    );
    return Exit.CheckFailed;
  }
  const settled = knownOutcome(visit, submission);
  if (settled) return report(context, answer, settled);
  if (given === undefined && !force && !(await passesSamples(context, date, part))) return Exit.CheckFailed;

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
  const outcome = await inTurn(
    async () => (await heldBack(visit, submission)) ?? sitOut(false).then(() => send(visit, submission)),
  );
  return report(context, answer, outcome);
}

function report(context: Context, answer: string, outcome: Outcome): Exit {
  const say = (text: string): void => context.out.write(`${answer} ${printable(text)}\n`);
  switch (outcome.kind) {
    case 'judged':
      return outcome.verdict === 'right' ? Exit.Done : Exit.CheckFailed;
    case 'accepted before':
      say('is right, and was accepted before.');
      return Exit.Done;
    case 'known wrong':
      say(`is wrong, and was not sent: ${outcome.because}.`);
      return Exit.CheckFailed;
    case 'doubted':
      say(`was not sent: ${outcome.because}; --force sends it all the same.`);
      return Exit.CheckFailed;
    case 'unanswered':
      note(
        context,
        `${answer} was not sent again. It went out at ${printable(outcome.at)}, no verdict was recorded, and the part is still open: ` +
          'it is wrong, or it never arrived. --force sends it again.',
      );
      return Exit.CheckFailed;
  }
}

/** Solves the user's own input, with the puzzle's own parameters. */
async function ownAnswer(context: Context, date: DayName, part: Part): Promise<string | undefined> {
  const day = findDay(context.days, date.year, packageName(date));
  const input = fileInput(context, ownInputPath(context, date));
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

/** A confirmed sample that fails holds the answer back; a guessed one only warns. */
async function passesSamples(context: Context, date: DayName, part: Part): Promise<boolean> {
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
