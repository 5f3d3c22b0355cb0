/** From a program and perhaps an input, to a verdict. Each stage returns a value, which the next one takes. */
import { noAnswerError } from './no-answer';
import type { Runner } from './program';
import type { Puzzle } from './puzzle';
import { expectSteady } from './stages/causes';
import { findAnswers } from './stages/find-answers';
import { investigate } from './stages/investigate';
import { judge, type Diagnosis } from './stages/judge';
import { probe } from './stages/probe';
import { survey, trialsOf, type OwnInput } from './stages/survey';
import { Subject, type Settings } from './subject';

export async function diagnose(
  puzzle: Puzzle,
  runner: Runner,
  ownInput: OwnInput | undefined,
  settings: Settings,
): Promise<Diagnosis> {
  const subject = new Subject(puzzle, runner, settings, ownInput?.bytes);
  const surveyed = await survey(subject, ownInput);

  const reading = findAnswers(trialsOf(surveyed), puzzle.parts, settings);
  if (reading.parts.length === 0) {
    if (!reading.guess) throw noAnswerError(trialsOf(surveyed)[0], reading, settings);
    return judge(subject, { ...surveyed, reading, probing: { trials: surveyed.others } });
  }
  await expectSteady(subject, reading, surveyed);

  const probing = await probe(subject, reading, surveyed);
  const evidence = { ...surveyed, reading, probing };
  return judge(subject, { ...evidence, ...(await investigate(subject, evidence)) });
}
