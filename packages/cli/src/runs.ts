/** How each kind of run is limited, and how much of it the user sees. */
import type { Entry } from '@aoc/calendar/engine';
import { byCertainty, checksAnything, type Expectation } from '@aoc/core/case';
import { TimeLimit, type Audience, type Facts, type Generated } from '@aoc/runner';
import type { Context } from './context';

const [GUESS_SECONDS, SIDE_SECONDS, PROGRAM_SECONDS] = [3, 10, 15];

/** The run that was `asked` for may read the keyboard. It and one that is `listed` may print. One `aside` may not. */
export type Role = 'asked' | 'listed' | 'aside';

export interface Manner {
  readonly role: Role;
  readonly limit: TimeLimit | undefined;
}

export function audienceOf(
  context: Context,
  role: Role,
  day: Entry,
  inputName?: string,
  more = (): string => '',
): Audience {
  const { progress, logs, err } = context;
  return {
    during: (step, task) =>
      progress.during(
        () => `Running ${day.name}${inputName ? ` on ${inputName}` : ''}: ${step}${more()}`,
        task,
      ),
    ...(role !== 'aside' && { out: logs, err }),
    ...(role === 'asked' &&
      context.mayDayRead() && { onKeyboard: (is: boolean) => progress.waitForKeys(is) }),
  };
}

export function askedLimit({ timeout }: Context): TimeLimit | undefined {
  return timeout === undefined ? undefined : new TimeLimit(timeout, 'each');
}

/** For one run of a program in any language. */
export const programLimitMs = ({ timeout = PROGRAM_SECONDS }: Context): number => timeout * 1000;

/** For a run that nobody asked for. */
export function sideLimit(context: Context): TimeLimit {
  return askedLimit(context) ?? new TimeLimit(SIDE_SECONDS, 'all');
}

/** An example with no confirmed answer may be no input at all, so even a long `--timeout` does not wait for it. */
export function exampleLimit(context: Context, expected: Expectation): TimeLimit {
  if (checksAnything(byCertainty(expected).confirmed)) return sideLimit(context);
  return new TimeLimit(Math.min(GUESS_SECONDS, context.timeout ?? Infinity), 'all');
}

/** Loads a day, for its title and its parameters. */
export function factsOf(context: Context, day: Entry, limit = sideLimit(context)): Promise<Facts> {
  const audience = audienceOf(context, 'aside', day);
  return context.runner.call('loading', 'load', [day.name], { limit, audience });
}

export function generated(
  context: Context,
  day: Entry,
  seed: number,
  scale: number | 'tricky',
  { role, limit }: Manner,
): Promise<Generated> {
  const audience = audienceOf(context, role, day);
  return context.runner.call('generating', 'generate', [day.name, seed, scale], { limit, audience });
}
