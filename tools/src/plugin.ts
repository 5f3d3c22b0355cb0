/** Says which targets each package has. What they run, depend on and are cached on is in `nx.json`. */
import { basename, dirname } from 'node:path';
import { dayFolderName, isUsersDay, packageName, parsePackageName, type DayName } from '@aoc/calendar/dates';
import type { CreateNodes, PreTasksExecution, ProjectConfiguration } from '@nx/devkit';

/** The commands of `aoc` that are also targets of a day. */
const COMMANDS = ['solve', 'explain', 'diagnose', 'verify', 'bench', 'fetch', 'submit'];

function describeDay(date: DayName): Partial<ProjectConfiguration> {
  const commands = COMMANDS.map((command) => [
    command,
    // Side by side, one day's answers could be printed under another's title.
    { executor: `@aoc/tools:${command}`, options: { year: date.year }, parallelism: false },
  ]);
  const inputsFolder = `${date.year}/${dayFolderName(date.day)}`;
  return {
    tags: ['kind:day', isUsersDay(date) ? 'owner:user' : 'owner:aoc'],
    // Git ignores the inputs folder, which may also lie elsewhere, so a script hashes it.
    namedInputs: { storedInputs: [{ runtime: `node tools/bin/hash-inputs.cjs ${inputsFolder}` }] },
    implicitDependencies: date.variant ? [packageName({ ...date, variant: undefined })] : [],
    targets: { test: {}, lint: {}, typecheck: {}, build: {}, ...Object.fromEntries(commands) },
  };
}

function describe(root: string): ProjectConfiguration {
  const name = basename(root);
  const date = parsePackageName(name);
  const checks = { lint: {}, typecheck: {}, ...(name !== 'bundle' && { test: {} }) };
  return {
    root,
    projectType: 'library',
    ...(date ? describeDay(date) : { tags: [`kind:${name}`], targets: checks }),
  };
}

export const createNodes: CreateNodes = [
  '{packages/*,tools}/package.json',
  (files) => files.map((file) => [file, { projects: { [dirname(file)]: describe(dirname(file)) } }]),
];

/** For the executor, as Nx drops the arguments before a `--`. What is set here reaches the tasks. */
export const preTasksExecution: PreTasksExecution = (_options, { argv }) => {
  process.env.AOC_NX_LINE = JSON.stringify(argv);
};
