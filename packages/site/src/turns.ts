/** One command at a time talks to the site and changes the stored files, and requests keep their distance. */
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '@aoc/core';
import { inputsRoot, makePrivateFolder, replaceFile, type Workspace } from '@aoc/workspace';
import lockfile from 'proper-lockfile';

/** A lock that a killed command left behind is taken over after this long. */
const STALE_MS = 5000;
const RETRIES = { retries: 600, factor: 1, minTimeout: 100, maxTimeout: 200, randomize: true };

export const stateFolder = (workspace: Workspace): string => join(inputsRoot(workspace), '.site');

export async function throttle(workspace: Workspace, gapMs: number): Promise<void> {
  const stamp = join(stateFolder(workspace), 'last-request');
  const since = existsSync(stamp) ? Date.now() - statSync(stamp).mtimeMs : Infinity;
  if (since < gapMs) await sleep(Math.min(gapMs, gapMs - since));
  replaceFile(stamp, '');
}

/** Waits for the lock, and gives the function that ends the turn. */
export async function takeTurn(workspace: Workspace): Promise<() => Promise<void>> {
  const folder = stateFolder(workspace);
  makePrivateFolder(folder);
  // A lock lost while the machine slept is no reason to drop a verdict: each write is whole anyway.
  const options = {
    lockfilePath: join(folder, 'lock'),
    stale: STALE_MS,
    retries: RETRIES,
    onCompromised: () => undefined,
  };
  const release = await lockfile.lock(folder, options).catch(() => {
    throw new UsageError('another aoc command is still talking to the site; try again when it has ended');
  });
  return () => release().catch(() => undefined);
}
