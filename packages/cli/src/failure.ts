/** Every error ends up here, to become an exit code and a message for people or for programs. */
import { isInputError, isUsageError, printable, type InputError } from '@aoc/core';
import { printJson, type Context } from './context';
import { Exit } from './exit';
import { sourceStack } from './stack';
import { paint, type Channel } from './terminal';

export interface Failure {
  readonly exit: Exit;
  readonly json: { code: string; message: string; line?: number; column?: number };
  readonly text: string;
}

/** Tags an input error with the name of its input, which the parser does not know. */
export function about(inputName: string, error: unknown): unknown {
  return isInputError(error) ? Object.assign(error, { inputName }) : error;
}

export function describeFailure(channel: Channel, error: unknown): Failure {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (isInputError(error)) {
    const json = { code: 'input', message, line: error.line, column: error.column };
    return { exit: Exit.Input, json, text: inputErrorText(channel, error) };
  }
  const text = `aoc: ${message.split('\n').map(printable).join('\n')}`;
  if (isUsageError(error)) return { exit: Exit.Usage, json: { code: 'usage', message }, text };
  if (name === 'SiteError') return { exit: Exit.Site, json: { code: 'site', message }, text };
  const hasUsefulStack = error instanceof Error && name !== 'CompileError';
  return { exit: Exit.Bug, json: { code: 'bug', message }, text: hasUsefulStack ? sourceStack(error) : text };
}

function inputErrorText(
  channel: Channel,
  { inputName = 'input', place, message }: InputError & { inputName?: string },
): string {
  if (!place) return `${inputName}: ${printable(message)}`;
  const gutter = ' '.repeat(String(place.line).length);
  return [
    `${inputName}:${place.line}:${place.column}: ${printable(message)}`,
    `  ${place.line} | ${place.excerpt}`,
    `  ${gutter} | ${' '.repeat(place.caret)}${paint(channel, 'red', '^')}`,
  ].join('\n');
}

export function reportFailure(context: Context, error: unknown, asJson: boolean): Exit {
  const { exit, json, text } = describeFailure(context.err, error);
  if (asJson) printJson(context, { error: json });
  if (!asJson || exit === Exit.Bug) context.err.write(`${text}\n`);
  return exit;
}
