/** One command at a time talks to the site and changes the stored files. */
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseEnv } from 'node:util';
import { UsageError } from '@aoc/core';
import { findToken, Site, TOKEN_VARIABLES } from '@aoc/site';
import { inputsRoot, makePrivateFolder, readText, replaceFile } from '@aoc/workspace';
import lockfile from 'proper-lockfile';
import { manifestOf, type Context } from '../context';
import { note } from '../print';

/** A lock that a killed command left behind is taken over after this long. */
const STALE_MS = 5000;
const RETRIES = { retries: 600, factor: 1, minTimeout: 100, maxTimeout: 200, randomize: true };

const stateFolder = (context: Context): string => join(inputsRoot(context), '.site');

function warnOfTrackedToken(context: Context): void {
  const path = join(context.root, '.env');
  const settings: NodeJS.Dict<string> =
    context.isCheckout && existsSync(path) ? parseEnv(readText(path)) : {};
  if (TOKEN_VARIABLES.some((name) => settings[name]))
    note(
      context,
      'Warning: .env holds your session token, and git tracks that file. Move the line to .env.local.',
    );
}

export function connect(context: Context): Site {
  warnOfTrackedToken(context);
  const stamp = join(stateFolder(context), 'last-request');
  const throttle = async (gapMs: number): Promise<void> => {
    const since = existsSync(stamp) ? Date.now() - statSync(stamp).mtimeMs : Infinity;
    if (since < gapMs) await sleep(Math.min(gapMs, gapMs - since));
    replaceFile(stamp, '');
  };
  return new Site({
    env: context.env,
    token: findToken(context.env),
    manifest: manifestOf(context),
    throttle,
  });
}

export async function exclusively<T>(context: Context, task: () => Promise<T>): Promise<T> {
  const folder = stateFolder(context);
  makePrivateFolder(folder);
  // A lock lost while the machine slept is no reason to drop a verdict: each write is whole anyway.
  const options = {
    lockfilePath: join(folder, 'lock'),
    stale: STALE_MS,
    retries: RETRIES,
    onCompromised: () => undefined,
  };
  const release = await context.progress
    .during(
      () => 'Waiting for another aoc command to end',
      () => lockfile.lock(folder, options),
    )
    .catch(() => {
      throw new UsageError('another aoc command is still talking to the site; try again when it has ended');
    });
  try {
    return await context.progress.during(() => 'Waiting for the site', task);
  } finally {
    await release().catch(() => undefined);
  }
}
