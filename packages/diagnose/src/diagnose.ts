/** From a program and perhaps an input, to a verdict. Each stage returns a value, which the next one takes. */
import type { Runner } from './program';
import type { Puzzle } from './puzzle';
import { investigate, investigateHang } from './stages/investigate';
import { judge, type Diagnosis } from './stages/judge';
import { probe } from './stages/probe';
import { survey, type OwnInput } from './stages/survey';
import { Subject, type Settings } from './subject';

export async function diagnose(
  puzzle: Puzzle,
  runner: Runner,
  ownInput: OwnInput | undefined,
  settings: Settings,
): Promise<Diagnosis> {
  const surveyed = await survey(new Subject(puzzle, runner, settings, ownInput?.bytes), ownInput);
  const failure = await probe(surveyed);
  return judge(await (failure ? investigate(surveyed, failure) : investigateHang(surveyed)));
}
