/** npm runs this after an install, and before it packs the package. A broken day is left out, and stops neither. */
import { runNx } from '../nx';

export default function prepare(root: string): void {
  // An install from git works in a folder that is soon deleted, so no daemon may outlive it.
  const build = (...args: string[]): number =>
    runNx(root, ['run', 'bundle:build', '--output-style=static-failures-only', ...args], {
      NX_DAEMON: 'false',
    });
  process.exitCode = build() && build('--exclude-task-dependencies', '--skip-nx-cache');
}
