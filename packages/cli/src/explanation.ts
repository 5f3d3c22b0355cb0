/** Runs a day for its explanation: the films that it shows, and the working from its explainer. */
import type { Entry } from '@aoc/calendar/engine';
import { UsageError, type Part } from '@aoc/core';
import { bareExplanation, type Explanation } from '@aoc/core/explanation';
import { Recording, type Change } from '@aoc/core/film';
import type { GivenParams } from '@aoc/core/run';
import { isStop } from '@aoc/runner';
import type { ChosenInput } from './choose-input';
import type { Context } from './context';
import { divertCtrlC } from './interrupt';
import { askedLimit, audienceOf } from './runs';
import { solveInput, type Solution } from './solution';

/** A run that broke off has an explanation too, if it showed a frame. */
export type Explained = { readonly explanation: Explanation } & (
  | { readonly ending: 'solved'; readonly solution: Solution }
  | { readonly ending: 'failed'; readonly error: unknown }
  | { readonly ending: 'interrupted' }
);

export async function explainInput(
  context: Context,
  day: Entry,
  input: ChosenInput,
  { part, settings }: { part?: Part; settings: GivenParams },
): Promise<Explained> {
  const { runner } = context;
  const recording = new Recording(part);
  let answers = bareExplanation({ day: day.day, title: '' }, { result: { ...day, ms: { parse: 0 } } });
  let [isInterrupted, isSolved] = [false, false];
  // Nx ends at Ctrl-C, and takes the command with it.
  const hint = context.isNxTask ? '' : '; Ctrl-C shows the film';
  let restoreCtrlC: (() => void) | undefined;
  const onFrame = (change: Change): void => {
    recording.add(change);
    // A day that runs in this process would never let the handler run.
    if (!runner.setup.inPlace)
      restoreCtrlC ??= divertCtrlC(() => ((isInterrupted = true), void runner.close()));
  };

  try {
    const solution = await solveInput(context, day, input, {
      part,
      settings,
      role: 'asked',
      limit: askedLimit(context),
      film: {
        onFrame,
        progress: () => (recording.count === 0 ? '' : `, frame ${recording.count}${hint}`),
      },
      onPart(_, soFar) {
        recording.endPart();
        answers = bareExplanation(soFar.facts, soFar);
      },
    });
    const { params, result } = solution;
    isSolved = true;
    if (!day.explainer && recording.isEmpty)
      throw new UsageError(
        `${day.name} has no explanation. Call show(value) in a part, or write its workbench/explain.ts`,
      );
    const [solved, audience] = [
      { source: input.bytes, params, result },
      audienceOf(context, 'listed', day, input.name),
    ];
    const working = day.explainer
      ? await runner.call('explaining', 'explain', [day.name, solved, false], { audience })
      : answers;
    return { ending: 'solved', solution, explanation: recording.addedTo(working) };
  } catch (error) {
    if (recording.isEmpty || (isStop(error) && !isInterrupted)) throw error;
    const why = isInterrupted ? 'stopped by Ctrl-C' : (error as Error).message;
    const explanation = recording.addedTo(answers, isSolved ? undefined : why);
    return isInterrupted ? { ending: 'interrupted', explanation } : { ending: 'failed', error, explanation };
  } finally {
    restoreCtrlC?.();
  }
}
