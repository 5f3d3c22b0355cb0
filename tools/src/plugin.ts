/** Gives every package its Nx targets, so that none needs configuration of its own. */
import { basename, dirname } from 'node:path';
import type { CreateNodes, ProjectConfiguration, TargetConfiguration } from '@nx/devkit';
import { dateOfPackage, type PuzzleDate } from './date';

type Targets = Record<string, TargetConfiguration>;
type Inputs = NonNullable<TargetConfiguration['inputs']>;

/** Naming a task's tools keeps the rest of the lockfile, which every new day changes, out of its hash. */
function cached(command: string, inputs: Inputs, tools: string[]): TargetConfiguration {
  return { command, cache: true, inputs: [...inputs, '^production', { externalDependencies: tools }] };
}

function jest(root: string): string {
  const up = root.replace(/[^/]+/g, '..');
  const node = 'node --experimental-vm-modules --no-warnings';
  return `${node} ${up}/node_modules/jest/bin/jest.js --config ${up}/tools/presets/jest.config.cjs --runInBand`;
}

function checks(root: string): Targets {
  const testInputs = ['default', { env: 'AOC_SEED' }, { env: 'AOC_SOAK_SECONDS' }];
  return {
    test: {
      ...cached(jest(root), testInputs, ['jest', 'ts-jest', 'typescript', 'fast-check']),
      options: { cwd: root },
    },
    lint: cached(
      `eslint --max-warnings 0 ${root}`,
      ['default'],
      ['eslint', 'typescript-eslint', '@nx/eslint-plugin'],
    ),
    typecheck: cached(`tsc -p ${root}`, ['production'], ['typescript']),
  };
}

function build(name: string, output = name): TargetConfiguration {
  const inputs = ['production', '{workspaceRoot}/tools/bin/compile.cjs', '{workspaceRoot}/tools/src/build/*'];
  return {
    ...cached(`node tools/bin/run.cjs build ${name}`, inputs, ['esbuild']),
    outputs: [`{workspaceRoot}/dist/${output}`],
  };
}

function dayTargets(name: string, { year, day }: PuzzleDate): Targets {
  const aoc = (command: string): TargetConfiguration => ({
    command: `node tools/bin/aoc.cjs ${command} ${day} --year ${year}`,
    options: { env: { AOC_NX_TASK: '1' } },
    cache: false,
  });
  const bench = { ...aoc('bench'), parallelism: false };
  return { solve: aoc('solve'), explain: aoc('explain'), fetch: aoc('fetch'), bench, build: build(name) };
}

function webTargets(root: string): Targets {
  const options = { cwd: root };
  return {
    serve: { command: 'vite', options, continuous: true },
    build: { ...cached('vite build', ['production'], ['vite']), options, outputs: ['{projectRoot}/dist'] },
    'test-browser': { command: `${jest(root)} --testMatch "**/*.browser.ts"`, options, dependsOn: ['build'] },
  };
}

function ownTargets(root: string, name: string): Targets {
  const date = dateOfPackage(name);
  if (date) return dayTargets(name, date);
  if (name === 'calendar') return { build: build(name, 'library') };
  if (name === 'cli') return { build: build(name) };
  return name === 'web' ? webTargets(root) : {};
}

export function describeProject(root: string): ProjectConfiguration {
  const name = basename(root);
  const tags = [`kind:${dateOfPackage(name) ? 'day' : name}`];
  return { root, projectType: 'library', tags, targets: { ...checks(root), ...ownTargets(root, name) } };
}

export const createNodes: CreateNodes = [
  '{packages/*,tools}/package.json',
  (files) => files.map((file) => [file, { projects: { [dirname(file)]: describeProject(dirname(file)) } }]),
];
