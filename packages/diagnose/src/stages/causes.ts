/** A cause is named only if changing just that thing makes the fault come and go. */
import { failureLike, type Failure } from '../failure';
import { isWhole } from '../program';
import { mentions } from '../reading/output';
import { isRight, outcomeOf } from '../reading/outcome';
import type { Trial } from '../subject';
import type { Survey } from './survey';

/** Runs the program on an input with the supposed cause, and on the same input without it. */
type Sides = (() => Promise<Trial | undefined>)[];

/** The program must fail as it did, then be right, then fail again, so that chance is not taken for a cause. */
async function comesAndGoes({ reading }: Survey, failure: Failure, sides: Sides): Promise<boolean> {
  const [{ part, trial }, [failing, passing]] = [failure, sides];
  const hangs = (one: Trial): boolean =>
    one.run.ending === 'timeout' && outcomeOf(one, part, reading).kind === 'unfinished';
  const comes = (one?: Trial): unknown =>
    one && (hangs(trial) ? hangs(one) : failureLike(one, reading, failure));
  const passed = comes(await failing()) ? await passing() : undefined;
  if (!passed) return false;
  // A program that has only crashed so far has not shown where its answers stand.
  const isUnread = !reading.layout[part] && !passed.run.answers && isWhole(passed.run);
  const isShown =
    isUnread && Object.values(passed.expected).some((one) => mentions(passed.run, one, reading.read));
  return (isShown || isRight(passed, reading, [part])) && Boolean(comes(await failing()));
}

/** If the program is right on the same lines saved in another way: what about the saving matters. */
export async function causeInSaving(survey: Survey, failure: Failure): Promise<string | undefined> {
  const { lines, expected } = failure.trial;
  const [source, clean] = [Buffer.from(failure.trial.source).toString(), `${lines.join('\n')}\n`];
  const texts = [source, source === clean ? clean.slice(0, -1) : clean];
  const sides = texts.map((text) => () => survey.subject.put(lines, expected, { source: text }));
  if (!(await comesAndGoes(survey, failure, sides))) return undefined;
  if (source === clean)
    return "The trouble is the final newline: it is right on the same text without one. The site's inputs all end with one.";
  if (`${source}\n` === clean)
    return 'The trouble is that your file has no final newline: it is right on the same text with one.';
  return 'It is right on the same text with plain LF line ends and one final newline: the trouble is how your file is saved.';
}

/** For a day whose inputs stay large: the first of its experiments that shows what about the input matters. */
export async function causeInInput(survey: Survey, failure: Failure): Promise<string | undefined> {
  const { subject, reading, own } = survey;
  const passed = own && isRight(own, reading) ? own.lines : undefined;
  const experiments = subject.puzzle.shrinker?.experiments?.(failure.trial.lines, passed) ?? [];
  for (const { cause, failing, passing } of experiments) {
    const sides = [failing, passing].map((lines) => () => subject.tryOn(lines));
    if (await comesAndGoes(survey, failure, sides)) return cause;
  }
  return undefined;
}
