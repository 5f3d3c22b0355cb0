/** `soak [minutes] [package]...`: runs every property test for a long time, from fresh seeds. */
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { dayPackages } from '../build/command';

/** How many properties a day has, and about how many core has. */
const PROPERTIES_PER_PACKAGE = 6;

export default function soak([minutes = '20', ...names]: string[], root: string): void {
  if (!(Number(minutes) > 0)) throw new Error('usage: npm run soak -- [minutes] [package]...');
  const projects = names.length > 0 ? names : ['core', ...dayPackages(root)];
  const workers = Math.min(availableParallelism(), projects.length);
  const seconds = (Number(minutes) * 60 * workers) / (projects.length * PROPERTIES_PER_PACKAGE);
  console.log(
    `Each property runs for ${seconds.toFixed(1)} s. A failure prints its input and its seed, which AOC_SEED replays.`,
  );

  const nx = join(root, 'node_modules/.bin/nx');
  const args = [
    'run-many',
    '-t',
    'test',
    '-p',
    projects.join(),
    '--skip-nx-cache',
    `--parallel=${workers}`,
    '--output-style=static',
  ];
  const env = { ...process.env, AOC_SOAK_SECONDS: String(seconds) };
  process.exitCode =
    spawnSync(nx, args, { cwd: root, env, stdio: 'inherit', shell: process.platform === 'win32' }).status ??
    1;
}
