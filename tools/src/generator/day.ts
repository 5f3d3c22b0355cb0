import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  FIRST_YEAR,
  isEventDay,
  lastDay,
  packageName,
  parseDay,
  puzzleOfTheDay,
  type DayName,
} from '@aoc/calendar/dates';
import { HOME_YEAR } from '@aoc/core/year';
import {
  dayFolder,
  figuresPath,
  openCheckout,
  packageFolder,
  readText,
  yearGiven,
  type Workspace,
} from '@aoc/workspace';
import { logger, type GeneratorCallback, type Tree } from '@nx/devkit';
import { addPackage, install, NAME_FORM } from './package';
import { fillTemplate, findTemplate, type DayFacts } from './template';

interface Options {
  readonly day?: string | number;
  readonly year?: string | number;
  readonly as?: string;
  readonly title?: string;
  readonly fetch?: boolean;
  readonly template: string;
}

const TEST = `import { testExamples } from '@aoc/testkit';
import day from '../src/index';

testExamples(day, import.meta.url);
`;

export default function generateDay(tree: Tree, options: Options): GeneratorCallback {
  const workspace = openCheckout(tree.root);
  const date = chooseDay(options, workspace.env, Date.now());
  const name = packageName(date);
  const original = packageName({ ...date, variant: undefined });
  const exists = (one: string): boolean => tree.exists(`packages/${one}/src/index.ts`);
  if (exists(name)) {
    const advice = date.variant
      ? ''
      : ' To solve it yourself, add --as mine; for another event, give --year.';
    throw new Error(`${name} exists already, in packages/${name}.${advice}`);
  }
  if (date.variant && !exists(original))
    throw new Error(`There is no ${original} to make a variant of; leave out --as.`);

  const facts = date.variant ? factsOf(tree.root, original) : { title: '', params: {} };
  const title = options.title ?? facts.title;
  const template = findTemplate(workspace, options.template);
  const solver = (title: string): string => fillTemplate(template, date, { ...facts, title });
  addPackage(tree, name, {
    'src/index.ts': solver(title),
    'test/index.test.ts': TEST,
    ...(!options.fetch && !date.variant && { 'samples/sample.txt': '', 'samples/sample.json': '{}\n' }),
  });

  return () => {
    // A deleted day of this name may have left its times behind.
    rmSync(figuresPath(workspace, date), { force: true });
    install(tree.root);
    if (options.fetch) fetchPuzzle(tree.root, date);
    if (options.fetch && title === '')
      writeFileSync(
        join(packageFolder(workspace, date), 'src/index.ts'),
        solver(fetchedTitle(workspace, date)),
      );
    logger.info(
      `\nWrite packages/${name}/src/index.ts, and see each save's answers with: npx nx run ${name}:solve --watch`,
    );
  };
}

export function chooseDay(
  { day, year: yearOption, as }: Options,
  env: NodeJS.ProcessEnv,
  now: number,
): DayName {
  const thisYear = new Date(now).getUTCFullYear();
  const year = yearGiven(yearOption, env) ?? HOME_YEAR;
  const today = puzzleOfTheDay(now);
  if (day === undefined && (!today || (yearOption !== undefined && year !== today.year)))
    throw new Error('Name a day, as in "nx g day 3 --year 2024". Only during an event can it be left out.');
  const date = day === undefined ? today : parseDay(day, year);
  const meantYear = date?.year ?? year;
  if (meantYear < FIRST_YEAR || meantYear > thisYear)
    throw new Error(`There is no event in ${meantYear}: the years are ${FIRST_YEAR} to ${thisYear}.`);
  if (!date || !isEventDay(date))
    throw new Error(`There is no day ${day} in ${meantYear}: its days are 1 to ${lastDay(meantYear)}.`);
  if (as !== undefined && !NAME_FORM.test(as))
    throw new Error(`"${as}" cannot name a variant: use small letters, digits and dashes.`);
  return as === undefined ? date : { ...date, variant: as };
}

/** A variant takes its title and its parameters from the original, whose samples set those. */
function factsOf(root: string, name: string): DayFacts {
  const printed = execFileSync(process.execPath, ['tools/bin/typescript.cjs', 'day-facts', name], {
    cwd: root,
    encoding: 'utf8',
  });
  return JSON.parse(printed.trimEnd().split('\n').at(-1) ?? '');
}

function fetchPuzzle(root: string, date: DayName): void {
  const args = ['packages/cli/bin/aoc.cjs', '--nx', 'fetch', String(date.day), '--year', String(date.year)];
  if (spawnSync(process.execPath, args, { cwd: root, stdio: ['ignore', 'inherit', 'inherit'] }).status !== 0)
    throw new Error(
      `The package is made, but the fetch failed. To try again: npx nx run ${packageName(date)}:fetch`,
    );
}

function fetchedTitle(workspace: Workspace, date: DayName): string {
  const puzzle = join(dayFolder(workspace, date), 'puzzle.md');
  const heading = existsSync(puzzle) ? /^## Day \d+: (.*)/.exec(readText(puzzle)) : null;
  return heading?.[1].replace(/\\(.)/g, '$1') ?? '';
}
