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
  const { error, status }: { error?: Thrown; status?: number | string } = { error: undefined, ...ending };
  const cutOff = (lack: CutOff['lack'], what: string): CutOff =>
    new CutOff(lack, `${step} ${what}`, ending.ms);
  if (ending.kind === 'time') return cutOff('time', `reached the time limit of ${limit?.seconds} s`);
  if (ending.kind === 'memory' || error?.code === 'ERR_WORKER_OUT_OF_MEMORY')
    return cutOff('memory', 'ran out of memory');
  if (status === 'SIGKILL')
    return cutOff('memory', 'was killed, as happens when the system is out of memory');
  if (!error)
    return mistake(
      `${step} was cut short by ${typeof status === 'number' ? `process.exit(${status})` : status}`,
    );
  if (error.name === 'RangeError' && error.message.includes('call stack'))
    return cutOff('stack', `overflowed the stack${recursingAt(error)}`);
  if (error.code === 'no keyboard')
    return cutOff(
      'keyboard',
      'reads the keyboard, which it has only under "aoc solve" on one input, in a terminal',
    );
  return error.code === 'stalled'
    ? mistake(`${step} awaits a promise that nothing will settle`)
    : revived(error);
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
