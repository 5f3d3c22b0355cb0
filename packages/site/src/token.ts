import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Input, UsageError } from '@aoc/core';

export interface Token {
  readonly value: string;
  /** Where it was found, for messages. */
  readonly source: string;
}

export const TOKEN_VARIABLES = ['AOC_SESSION', 'ADVENT_OF_CODE_SESSION'];

export const HOW_TO_GET_A_TOKEN =
  'Log in to adventofcode.com in a browser, and copy the value of its "session" cookie from the developer tools';

function readTokenFile(path: string): string | undefined {
  try {
    return existsSync(path) ? new Input(readFileSync(path)).text.trim().split(/\s/)[0] : undefined;
  } catch {
    throw new UsageError(`cannot read the token in ${path}`);
  }
}

/** Where other clients keep it. */
function tokenFiles(env: NodeJS.ProcessEnv, platform: string): string[] {
  const home = env.HOME ?? homedir();
  const configuration =
    platform === 'win32'
      ? env.APPDATA || join(home, 'AppData/Roaming')
      : platform === 'darwin'
        ? join(home, 'Library/Application Support')
        : env.XDG_CONFIG_HOME || join(home, '.config');
  return [
    ...[env.AOCD_CONFIG_DIR, env.AOCD_DIR].flatMap((folder) =>
      folder
        ? join(
            folder.replace(/^~(?=[/\\]|$)/, () => home),
            'token',
          )
        : [],
    ),
    join(home, '.config/aocd/token'),
    join(home, '.adventofcode.session'),
    join(configuration, 'adventofcode.session'),
  ];
}

export function findToken(env: NodeJS.ProcessEnv, platform: string = process.platform): Token {
  const places = [
    ...TOKEN_VARIABLES.map((name) => ({ source: name, read: () => env[name] })),
    ...tokenFiles(env, platform).map((path) => ({ source: path, read: () => readTokenFile(path) })),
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
    `there is no session token. ${HOW_TO_GET_A_TOKEN} into .env.local, as AOC_SESSION=…, or into one of: ${places.map(({ source }) => source).join(', ')}`,
  );
}
