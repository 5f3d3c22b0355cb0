/** Says which targets and tags each package has. What the targets run and are cached on is in `nx.json`. */
import { basename, dirname } from 'node:path';
import { isUsersDay, packageName, parsePackageName, type DayName } from '@aoc/calendar/dates';
import type { CreateNodes, PreTasksExecution, ProjectConfiguration } from '@nx/devkit';
import IMPORTS from '../imports.json' with { type: 'json' };
import { placesMentioned } from './mentions';

const CHECKS = { test: {}, lint: {}, typecheck: {} };
/** The commands of `aoc` that are also targets of a day. */
const COMMANDS = ['solve', 'explain', 'diagnose', 'verify', 'bench', 'fetch', 'submit'];

const OWN_FILES_THOUGH_IGNORED = [
  '{projectRoot}/**/*',
  '!{projectRoot}/{dist,node_modules}/**/*',
  '!{projectRoot}/README.md',
].map((fileset) => ({ fileset, includeIgnored: true }));
/** Any change affects a task with these inputs, and it is never replayed. */
const ANYTHING = ['{workspaceRoot}/**/*', { runtime: 'node -p "Date.now()"' }];

type Description = Partial<ProjectConfiguration>;

function describeDay(date: DayName): Description {
  const commands = COMMANDS.map((command) => [
    command,
    // Side by side, one day's answers could be printed under another's title.
    { executor: `@aoc/tools:${command}`, options: { year: date.year }, parallelism: false },
  ]);
  return {
    tags: ['kind:day', isUsersDay(date) ? 'owner:user' : 'owner:aoc'],
    // The inputs folder may lie outside the workspace, so a script hashes it.
    namedInputs: {
      storedInputs: [{ runtime: `node tools/bin/typescript.cjs hash-inputs ${date.year} ${date.day}` }],
    },
    targets: { ...CHECKS, build: {}, ...Object.fromEntries(commands) },
  };
}

function describe(name: string, date: DayName | undefined): Description {
  if (date) return describeDay(date);
  if (!Object.hasOwn(IMPORTS.source, name)) return { tags: ['kind:helpers', 'owner:user'], targets: CHECKS };
  return { tags: [`kind:${name}`], targets: name === 'bundle' ? { lint: {}, typecheck: {} } : CHECKS };
}

function configure(root: string, allRoots: readonly string[], workspaceRoot: string): ProjectConfiguration {
  const date = parsePackageName(basename(root));
  const project = { root, projectType: 'library' as const, ...describe(basename(root), date) };
  if (!project.tags?.includes('owner:user')) return project;

  const places = placesMentioned(workspaceRoot, root);
  const original = date && `packages/${packageName({ ...date, variant: undefined })}`;
  const used = allRoots.filter((other) => other !== root && (other === original || places.includes(other)));
  const staysInProjects = places.every((place) => allRoots.includes(place));
  return {
    ...project,
    implicitDependencies: used.map((other) => basename(other)),
    namedInputs: {
      ...project.namedInputs,
      unseenFiles: staysInProjects ? OWN_FILES_THOUGH_IGNORED : ANYTHING,
    },
  };
}

export const createNodes: CreateNodes = [
  '{packages/*,tools}/package.json',
  (files, _options, { workspaceRoot }) => {
    const roots = files.map((file) => dirname(file));
    return roots.map((root, index) => [
      files[index],
      { projects: { [root]: configure(root, roots, workspaceRoot) } },
    ]);
  },
];

/** For the executor, as Nx drops the arguments before a `--`. What is set here reaches the tasks. */
export const preTasksExecution: PreTasksExecution = (_options, { argv }) => {
  process.env.AOC_NX_LINE = JSON.stringify(argv);
};
