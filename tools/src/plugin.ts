/** Says which targets and tags each package has. What the targets run and are cached on is in `nx.json`. */
import { basename, dirname } from 'node:path';
import { isUsersDay, packageName, parsePackageName, type DayName } from '@aoc/calendar/dates';
import type { CreateNodes, PreTasksExecution, ProjectConfiguration } from '@nx/devkit';
import { globWithWorkspaceContext } from 'nx/src/utils/workspace-context';
import IMPORTS from '../imports.json' with { type: 'json' };

const CHECKS = { test: {}, lint: {}, typecheck: {} };
/** The commands of `aoc` that are also targets of a day. */
const COMMANDS = ['solve', 'explain', 'diagnose', 'verify', 'bench', 'fetch', 'submit'];
const IMPORTABLE = ['**/*.{ts,tsx,mts,cts,js,mjs,cjs,json}'];
/** Outside the packages, and yet imported by no day. */
const NOT_FOR_DAYS = ['package*.json', '.*/**'];

type Description = Partial<ProjectConfiguration>;

/** A user's code may import files that Nx overlooks: those that git ignores, and those that lie in no package. */
function usersFiles(looseFiles: readonly string[]): Description['namedInputs'] {
  const ownFiles = [
    '{projectRoot}/**/*',
    '!{projectRoot}/{dist,node_modules}/**/*',
    '!{projectRoot}/README.md',
  ];
  return {
    unseenFiles: [
      ...ownFiles.map((fileset) => ({ fileset, includeIgnored: true })),
      ...looseFiles.map((file) => `{workspaceRoot}/${file}`),
    ],
  };
}

function describeDay(date: DayName, looseFiles: readonly string[]): Description {
  const commands = COMMANDS.map((command) => [
    command,
    // Side by side, one day's answers could be printed under another's title.
    { executor: `@aoc/tools:${command}`, options: { year: date.year }, parallelism: false },
  ]);
  return {
    tags: ['kind:day', isUsersDay(date) ? 'owner:user' : 'owner:aoc'],
    namedInputs: {
      // The inputs folder may lie outside the workspace, so a script hashes it.
      storedInputs: [{ runtime: `node tools/bin/typescript.cjs hash-inputs ${date.year} ${date.day}` }],
      ...(isUsersDay(date) && usersFiles(looseFiles)),
    },
    implicitDependencies: date.variant ? [packageName({ ...date, variant: undefined })] : [],
    targets: { ...CHECKS, build: {}, ...Object.fromEntries(commands) },
  };
}

function describe(name: string, looseFiles: readonly string[]): Description {
  const date = parsePackageName(name);
  if (date) return describeDay(date, looseFiles);
  if (!Object.hasOwn(IMPORTS.source, name))
    return { tags: ['kind:helpers', 'owner:user'], namedInputs: usersFiles(looseFiles), targets: CHECKS };
  return { tags: [`kind:${name}`], targets: name === 'bundle' ? { lint: {}, typecheck: {} } : CHECKS };
}

export const createNodes: CreateNodes = [
  '{packages/*,tools}/package.json',
  async (files, _options, { workspaceRoot }) => {
    const inPackages = files.map((file) => `${dirname(file)}/**`);
    const looseFiles = await globWithWorkspaceContext(workspaceRoot, IMPORTABLE, [
      ...inPackages,
      ...NOT_FOR_DAYS,
    ]);
    return files.map((file) => {
      const root = dirname(file);
      return [
        file,
        { projects: { [root]: { root, projectType: 'library', ...describe(basename(root), looseFiles) } } },
      ];
    });
  },
];

/** For the executor, as Nx drops the arguments before a `--`. What is set here reaches the tasks. */
export const preTasksExecution: PreTasksExecution = (_options, { argv }) => {
  process.env.AOC_NX_LINE = JSON.stringify(argv);
};
