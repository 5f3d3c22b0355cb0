/** `soak [minutes] [package]...`: runs every property test for a long time, from fresh seeds. */
import { availableParallelism } from 'node:os';
import { findDays } from '@aoc/workspace';
import { runNx } from '../nx';

/** How many properties a day has. */
const PROPERTIES_PER_PACKAGE = 6;

export default function soak(root: string, [minutes = '20', ...names]: string[]): void {
  if (!(Number(minutes) > 0)) {
    console.error('usage: npm run soak -- [minutes] [package]...');
    process.exitCode = 2;
    return;
  }
  const projects = names.length > 0 ? names : ['core', ...findDays(root).map(({ name }) => name)];
  const workers = Math.min(availableParallelism(), projects.length);
  const seconds = (Number(minutes) * 60 * workers) / (projects.length * PROPERTIES_PER_PACKAGE);
  console.log(
    `Each property runs for ${seconds.toFixed(1)} s. A failure prints its input and its seed, which AOC_SEED replays.`,
  );
  const options = ['--skip-nx-cache', `--parallel=${workers}`, '--output-style=static'];
  process.exitCode = runNx(root, ['run-many', '-t', 'test', '-p', projects.join(), ...options], {
    AOC_SOAK_SECONDS: String(seconds),
  });
}
