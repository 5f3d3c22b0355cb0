/** Turns a call that gave no value into an error of this process. */
import { InputError, UsageError } from '@aoc/core';
import type { Ending } from './day-process';
import { CutOff, type Step, type TimeLimit } from './limits';
import type { Thrown } from './protocol';

export function failureOf(
  ending: Exclude<Ending, { kind: 'done' }> & { readonly ms: number },
  step: Step,
  limit: TimeLimit | undefined,
): Error {
  const error = 'error' in ending ? ending.error : undefined;
  if (ending.kind === 'time')
    return new CutOff('time', `${step} did not end within ${limit?.seconds} s`, ending.ms);
  if (ending.kind === 'memory' || error?.code === 'ERR_WORKER_OUT_OF_MEMORY')
    return new CutOff('memory', `${step} ran out of memory`, ending.ms);
  if (error?.name === 'RangeError' && error.message.includes('call stack'))
    return new CutOff('stack', `${step} overflowed the stack${recursingAt(error)}`, ending.ms);
  if (error?.code === 'stalled') return mistake(`${step} awaits a promise that nothing will settle`);
  if (error) return revived(error);
  return mistake(
    `${step} ended its process, with ${'status' in ending ? ending.status : ''}, before it was done`,
  );
}

/** Its message says all; a stack would lead only through our own code. */
export function mistake(message: string): Error {
  return Object.assign(new Error(message), { code: 'mistake' });
}

/** Such as ", by recursion at depth (index.ts:3)": the innermost call that is not core's. */
function recursingAt({ stack = '' }: Thrown): string {
  const frames = stack.matchAll(/^ +at (?:(\S+) .*?\()?(.*[\\/](.+:\d+)):\d+\)?$/gm);
  const [, name, , place] = [...frames].find((frame) => !/packages.core.src|^node:/.test(frame[2])) ?? [];
  return place ? `, by recursion at ${name ? `${name} (${place})` : place}` : '';
}

function revived({ name, message, ...fields }: Thrown & Partial<Pick<InputError, 'place'>>): Error {
  if (name === 'InputError')
    return Object.assign(new InputError(message, fields.place), { stack: fields.stack });
  if (name === 'UsageError') return new UsageError(message);
  return Object.assign(new Error(message), { name, stack: undefined }, fields);
}
