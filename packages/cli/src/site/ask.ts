import { createInterface } from 'node:readline';
import { UsageError } from '@aoc/core';
import type { Context } from '../context';

/** Asks at the keyboard, which there must be. */
export async function ask(context: Context, question: string): Promise<string> {
  context.err.write(`${question} `);
  const lines = createInterface({ input: process.stdin, terminal: false });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return String(value).trim();
}

/** Asks a question to which anything but a yes is a no. The reply may also come through a pipe. */
export async function confirm(context: Context, question: string): Promise<boolean> {
  const isYes = (reply: string): boolean => /^y(es)?$/i.test(reply.trim());
  if (context.hasKeyboard()) return isYes(await ask(context, `${question} [y/N]`));
  context.err.write(`${question} [y/N]\n`);
  const piped = await context.readStdin?.(false);
  if (!piped) throw new UsageError('nobody is there to ask, so nothing was sent; --yes sends without asking');
  return isYes(Buffer.from(piped).toString().split('\n')[0]);
}
