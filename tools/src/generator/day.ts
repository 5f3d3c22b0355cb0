import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  dayFolderName,
  FIRST_YEAR,
  HOME_YEAR,
  isEventDay,
  lastDay,
  packageName,
  parseDay,
  puzzleOfTheDay,
  type DayName,
} from '@aoc/calendar/dates';
import { logger, type GeneratorCallback, type Tree } from '@nx/devkit';
import { addPackage, install, NAME_FORM } from './package';
import { dayFiles, titleLine, type DayFacts } from './template';

interface Options {
  readonly day?: string | number;
  readonly year?: string | number;
  readonly as?: string;
  readonly title?: string;
  readonly fetch?: boolean;
}

export default async function generateDay(tree: Tree, options: Options): Promise<GeneratorCallback> {
  const date = chooseDay(options, process.env.AOC_YEAR || undefined, Date.now());
  const name = packageName(date);
  const original = packageName({ ...date, variant: undefined });
  const exists = (one: string): boolean => tree.children(`packages/${one}`).length > 0;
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
  const files = dayFiles(date, { ...facts, title }, !options.fetch && !date.variant);
  await addPackage(tree, { name, files, exports: { '.': './src/index.ts', './*': './workbench/*.ts' } });

  return () => {
    install(tree.root);
    if (options.fetch) fetchPuzzle(tree.root, date);
    if (options.fetch && title === '') fillInTitle(tree.root, date);
    logger.info(
      `\nWrite packages/${name}/src/index.ts, and see each save's answers with: npx nx run ${name}:solve --watch`,
    );
  };
}

export function chooseDay(
  { day, year: yearOption, as }: Options,
  defaultYear: string | undefined,
  now: number,
): DayName {
  const yearText = yearOption ?? defaultYear;
  const thisYear = new Date(now).getUTCFullYear();
  const year = Number(yearText ?? HOME_YEAR);
  const today = puzzleOfTheDay(now);
  if (day === undefined && (!today || (yearOption !== undefined && year !== today.year)))
    throw new Error('Name a day, as in "nx g day 3 --year 2024". Only during an event can it be left out.');
  const date = day === undefined ? today : parseDay(day, year);
  const meantYear = date?.year ?? year;
  if (!Number.isInteger(meantYear) || meantYear < FIRST_YEAR || meantYear > thisYear)
    throw new Error(
      `There is no event in ${Number.isNaN(meantYear) ? yearText : meantYear}: the years are ${FIRST_YEAR} to ${thisYear}.`,
    );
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
  const args = ['packages/cli/bin/aoc.cjs', 'fetch', String(date.day), '--year', String(date.year)];
  const env = { ...process.env, AOC_NX_TASK: '1' };
  if (
    spawnSync(process.execPath, args, { cwd: root, env, stdio: ['ignore', 'inherit', 'inherit'] }).status !==
    0
  )
    throw new Error(
      `The package is made, but the fetch failed. To try again: npx nx run ${packageName(date)}:fetch`,
    );
}

function fillInTitle(root: string, date: DayName): void {
  const { AOC_INPUTS, INIT_CWD = root } = process.env;
  const inputs = AOC_INPUTS ? resolve(INIT_CWD, AOC_INPUTS) : join(root, 'inputs');
  const puzzle = join(inputs, String(date.year), dayFolderName(date.day), 'puzzle.md');
  const title = existsSync(puzzle)
    ? /^## Day \d+: (.*)/.exec(readFileSync(puzzle, 'utf8'))?.[1].replace(/\\(.)/g, '$1')
    : undefined;
  const solver = join(root, 'packages', packageName(date), 'src/index.ts');
  if (title)
    writeFileSync(
      solver,
      readFileSync(solver, 'utf8').replace(titleLine(''), () => titleLine(title)),
    );
}
