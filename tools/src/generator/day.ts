import { execSync, spawnSync } from 'node:child_process';
import { formatFiles, logger, type GeneratorCallback, type Tree } from '@nx/devkit';
import { updateCalendar } from './calendar';
import { packageName, parseDate, type PuzzleDate } from '../date';
import { dayFiles } from './template';

interface Options {
  readonly day: string | number;
  readonly year?: string | number;
  readonly title?: string;
  readonly fetch?: boolean;
}

export default async function generateDay(tree: Tree, options: Options): Promise<GeneratorCallback> {
  const year = options.year ?? (process.env.AOC_YEAR || undefined);
  const date = parseDate(String(options.day), year?.toString(), new Date().getUTCFullYear());
  const name = packageName(date);
  const root = `packages/${name}`;
  if (tree.children(root).length > 0) {
    throw new Error(
      `Day ${date.day} of ${date.year} exists already, in ${root}. For another event, give --year.`,
    );
  }

  for (const [path, content] of Object.entries(dayFiles(date, options.title ?? ''))) {
    tree.write(`${root}/${path}`, content);
  }
  updateCalendar(tree);
  await formatFiles(tree);

  return () => {
    // Links the package and puts it in the lockfile, without which `npm ci` would fail.
    execSync('npm install --prefer-offline --ignore-scripts --no-audit --no-fund', {
      cwd: tree.root,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if (options.fetch) fetchInput(tree.root, date);
    logger.info(`\nWrite ${root}/src/index.ts, then: npx nx run ${name}:solve`);
  };
}

function fetchInput(root: string, { year, day }: PuzzleDate): void {
  const args = ['tools/bin/aoc.cjs', 'fetch', String(day), '--year', String(year)];
  const env = { ...process.env, AOC_NX_TASK: '1' };
  if (
    spawnSync(process.execPath, args, { cwd: root, env, stdio: ['ignore', 'inherit', 'inherit'] }).status !==
    0
  ) {
    throw new Error(
      `The package is made, but the fetch failed. To try again: npx nx run ${packageName({ year, day })}:fetch`,
    );
  }
}
