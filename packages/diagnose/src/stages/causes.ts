/** A few more runs, to see whether a failure shows something other than a mistake in the puzzle's logic. */
import { sortedBy, UsageError } from '@aoc/core';
import type { Lines } from '@aoc/core/shrink';
import { answerIn, isRight, type Failure } from '../outcome';
import { hasEnded, type Subject, type Trial } from '../subject';
import { isUnread, type Reading } from './find-answers';
import type { Shrunk } from './minimise';
import { trialsOf, type Survey } from './survey';

const SIZE_PROBES = 10;

function unsteady(first: string, second: string): UsageError {
  return new UsageError(
    `the program answers differently on the same input: first ${first}, then ${second}. If that is not its answer, use --answer`,
  );
}

/** Repeats the quickest run. */
export async function expectSteady(subject: Subject, reading: Reading, surveyed: Survey): Promise<void> {
  const ended = trialsOf(surveyed).filter((trial) => hasEnded(trial) && trial !== surveyed.own);
  const first = sortedBy(ended, ({ ms }) => ms).at(0);
  if (!first) return;
  const again = await subject.put(first.lines, first.expected);
  const said = (trial: Trial): string =>
    reading.parts.map((part) => answerIn(trial, part, reading)?.value ?? 'nothing').join(' and ');
  if (hasEnded(again) && said(again) !== said(first)) throw unsteady(said(first), said(again));
}

/** If the program is right on the same lines saved in another way: what about the saving matters. */
export async function blameOnSaving(
  subject: Subject,
  reading: Reading,
  { trial, part }: Failure,
): Promise<string | undefined> {
  const source = Buffer.from(trial.source).toString();
  const isRightOn = async (text: string): Promise<boolean> => {
    const retrial = await subject.put(trial.lines, trial.expected, { source: text });
    // A program that has only crashed so far has not shown where its answers stand.
    const hasShown = Object.values(retrial.output)
      .flat()
      .some(({ value }) => Object.values(trial.expected).includes(value));
    return isUnread(reading)
      ? hasEnded(retrial) && retrial.run.status === 0 && hasShown
      : isRight(retrial, reading, [part]);
  };
  const clean = `${trial.lines.join('\n')}\n`;
  const other = source === clean ? clean.slice(0, -1) : clean;
  if (!(await isRightOn(other))) return undefined;
  if (await isRightOn(source)) throw unsteady('a wrong answer', 'the right one');
  if (source === clean)
    return "The trouble is the final newline: it is right on the same text without one. The site's inputs all end with one.";
  if (`${source}\n` === clean)
    return 'The trouble is that your file has no final newline: it is right on the same text with one.';
  return 'It is right on the same text with plain LF line ends and one final newline: the trouble is how your file is saved.';
}

/** What to say if the smallest input has a size that no real one has. */
export async function doubtAboutSize(
  subject: Subject,
  reading: Reading,
  start: Failure,
  { failure, others }: Shrunk,
  earlier: readonly Trial[],
): Promise<string | undefined> {
  const { puzzle } = subject;
  const realSize = puzzle.departsFrom(failure.trial.lines);
  if (realSize === undefined) return undefined;
  const isRightWhere = (trial: Trial, isResized: boolean): boolean =>
    (puzzle.departsFrom(trial.lines) !== undefined) === isResized && isRight(trial, reading, [failure.part]);
  if (
    puzzle.departsFrom(start.trial.lines) !== undefined &&
    earlier.some((trial) => isRightWhere(trial, false))
  )
    return `The difference appeared only once the size changed from ${realSize}, which every real input has and a correct program may assume.`;

  if ([...earlier, ...others].some((trial) => isRightWhere(trial, true))) return undefined;
  // Any valid input can show that it copes with other sizes.
  for (const lines of puzzle.generated('tricky', SIZE_PROBES)) {
    const trial = await subject.tryOn(lines, { mayBeOdd: true });
    if (trial && !hasEnded(trial)) break;
    if (trial && isRightWhere(trial, true)) return undefined;
  }
  return `It was right on no input of another size than ${realSize}. If it assumes that size, as it may, use --keep-size.`;
}

/** For a day whose inputs stay large: the first of its experiments that shows what about the input matters. */
export async function whatMatters(
  subject: Subject,
  reading: Reading,
  { trial, part }: Pick<Failure, 'trial' | 'part'>,
  passing: Lines | undefined,
): Promise<string | undefined> {
  for (const { lines, ifRight, ifWrong } of subject.puzzle.shrinker?.experiments?.(trial.lines, passing) ??
    []) {
    const tried = await subject.tryOn(lines);
    if (!tried) continue;
    const finding = isRight(tried, reading, [part]) ? ifRight : ifWrong;
    if (finding !== undefined && !subject.settings.signal.aborted) return finding;
  }
  return undefined;
}
