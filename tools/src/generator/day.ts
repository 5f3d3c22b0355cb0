import { execSync } from 'node:child_process';
import { formatFiles, logger, type GeneratorCallback, type Tree } from '@nx/devkit';
import { updateCalendar } from './calendar';
import { packageName, parseDate } from './date';
import { dayFiles } from './template';

interface Options {
  readonly day: string | number;
  readonly year?: string | number;
  readonly title?: string;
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
    logger.info(`\nWrite ${root}/src/index.ts, then: npx nx run ${name}:solve`);
  };
}
