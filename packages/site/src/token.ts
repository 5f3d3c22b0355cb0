import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Input, UsageError } from '@aoc/core';

export interface Token {
  readonly value: string;
  /** Where it was found, for messages. */
  readonly source: string;
}

const VARIABLES = ['AOC_SESSION', 'ADVENT_OF_CODE_SESSION'];
const FILES = ['.config/aocd/token', '.adventofcode.session'];

export const HOW_TO_GET_A_TOKEN =
  'Log in to adventofcode.com in a browser, and copy the value of its "session" cookie from the developer tools';

function readTokenFile(path: string): string | undefined {
  try {
    return existsSync(path) ? new Input(readFileSync(path)).text : undefined;
  } catch {
    throw new UsageError(`cannot read the token in ${path}`);
  }
}

export function findToken(env: NodeJS.ProcessEnv): Token {
  const places = [
    ...VARIABLES.map((name) => ({ source: name, read: () => env[name] })),
    ...FILES.map((file) => ({
      source: `~/${file}`,
      read: () => readTokenFile(join(env.HOME ?? homedir(), file)),
    })),
  ];
  for (const { source, read } of places) {
    const value = read()
      ?.trim()
      .replace(/^session=/, '');
    if (!value) continue;
    // Anything else could break out of the header, and the error for that would quote it.
    if (!/^[\w.~+/=%-]+$/.test(value))
      throw new UsageError(`${source} holds characters that a session token cannot have`);
    return { value, source };
  }
  throw new UsageError(
    `there is no session token. ${HOW_TO_GET_A_TOKEN} into one of: ${places.map(({ source }) => source).join(', ')}`,
  );
}
