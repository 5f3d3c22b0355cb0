/** Every error ends up here, to become an exit code and a message for people or for programs. */
import { isInputError, isNoAnswer, isUsageError, printable, type InputError } from '@aoc/core';
import type { Result } from '@aoc/core/run';
import { paint } from '@aoc/render/terminal/styled';
import { plainDiskError } from '@aoc/workspace';
import type { Context } from './context';
import { note, printJson } from './print';
import { Exit } from './exit';
import { type Channel } from './terminal';

/** What a parser or a part does not know of its failure, and its caller does. */
interface Tags {
  readonly inputName?: string;
  /** The parts that had ended before. */
  readonly resultSoFar?: Result;
}

export interface Failure extends Tags {
  readonly exit: Exit;
  readonly json: { code: string; message: string; line?: number; column?: number };
  readonly text: string;
}

export function tagged(error: unknown, tags: Tags): Error {
  return Object.assign(error instanceof Error ? error : new Error(`the day threw ${String(error)}`), tags);
}

export function describeFailure(channel: Channel, thrown: unknown): Failure {
  const error: Error & Tags & { code?: unknown } = tagged(plainDiskError(thrown), {});
  const { name, message, resultSoFar } = error;
  const failure = (exit: Exit, code: string, text: string, place = {}): Failure => ({
    exit,
    json: { code, message, ...place },
    text,
    resultSoFar,
  });
  const brief = `aoc: ${message.split('\n').map(printable).join('\n')}`;
  if (isInputError(error))
    return failure(Exit.Input, 'input', inputErrorText(channel, error), {
      line: error.line,
      column: error.column,
    });
  if (isUsageError(error)) return failure(Exit.Usage, 'usage', brief);
  if (isNoAnswer(error)) return failure(Exit.NoAnswer, error.code, brief);
  if (name === 'SiteError') return failure(Exit.Site, 'site', brief);
  // The stack of these would lead only through our own code.
  if (['mistake', 'does not compile', 'ERR_MODULE_NOT_FOUND'].includes(String(error.code)))
    return failure(Exit.Bug, 'bug', brief);
  return failure(Exit.Bug, 'bug', error.stack ?? brief);
}

function inputErrorText(
  channel: Channel,
  { inputName = 'input', place, message }: InputError & Tags,
): string {
  if (!place) return `${inputName}: ${printable(message)}`;
  const gutter = ' '.repeat(String(place.line).length);
  return [
    `${inputName}:${place.line}:${place.column}: ${printable(message)}`,
    `  ${place.line} | ${place.excerpt}`,
    `  ${gutter} | ${' '.repeat(place.caret)}${paint(channel, 'bad', '^')}`,
  ].join('\n');
}

export function reportFailure(context: Context, error: unknown, asJson: boolean): Exit {
  const { exit, json, text, resultSoFar } = describeFailure(context.err, error);
  try {
    if (asJson) printJson(context, { ...resultSoFar, error: json });
    if (!asJson || exit === Exit.Bug) note(context, text);
  } catch {
    note(context, text); // standard output is what failed
  }
  return exit;
}
