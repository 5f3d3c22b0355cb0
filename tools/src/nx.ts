import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** The script behind the `nx` command. Node can run it on any system, where the command itself needs a shell. */
export function nxScript(root: string): string {
  return join(root, 'node_modules/nx/dist/bin/nx.js');
}

/** Runs Nx, with its output on standard error, and gives its exit code. */
export function runNx(root: string, args: readonly string[], env: NodeJS.ProcessEnv): number {
  const options = { cwd: root, env: { ...process.env, ...env } };
  return (
    spawnSync(process.execPath, [nxScript(root), ...args], { ...options, stdio: ['ignore', 2, 2] }).status ??
    1
  );
}
