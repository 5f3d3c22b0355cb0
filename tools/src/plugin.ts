/** Gives every package its Nx targets, so that none needs configuration of its own. */
import { basename, dirname } from 'node:path';
import type { CreateNodes, ProjectConfiguration, TargetConfiguration } from '@nx/devkit';

type Targets = Record<string, TargetConfiguration>;

const DAY_FOLDER = /^(?:(\d{4})-)?day(\d\d)$/;
const JEST = 'node --experimental-vm-modules --no-warnings';

/** Naming a task's tools keeps the rest of the lockfile, which every new day changes, out of its hash. */
function cached(command: string, files: string, tools: string[]): TargetConfiguration {
  return { command, cache: true, inputs: [files, '^production', { externalDependencies: tools }] };
}

function checks(root: string): Targets {
  const up = root.replace(/[^/]+/g, '..');
  const jest = `${JEST} ${up}/node_modules/jest/bin/jest.js --config ${up}/tools/presets/jest.config.cjs --runInBand`;
  const test = cached(jest, 'default', ['jest', 'ts-jest', 'typescript', 'fast-check']);
  return {
    test: {
      ...test,
      inputs: [...(test.inputs ?? []), { env: 'AOC_SEED' }, { env: 'AOC_SOAK_SECONDS' }],
      options: { cwd: root },
    },
    lint: cached(`eslint --max-warnings 0 ${root}`, 'default', [
      'eslint',
      'typescript-eslint',
      '@nx/eslint-plugin',
    ]),
    typecheck: cached(`tsc -p ${root}`, 'production', ['typescript']),
  };
}

function build(name: string): TargetConfiguration {
  const target = cached(`node tools/bin/run.cjs build ${name}`, 'production', ['esbuild']);
  return { ...target, outputs: [`{workspaceRoot}/dist/${name}`] };
}

function dayTargets(name: string, year: number, day: number): Targets {
  const aoc = (command: string): TargetConfiguration => ({
    command: `node tools/bin/aoc.cjs ${command} ${day} --year ${year}`,
    cache: false,
  });
  return { solve: aoc('solve'), bench: { ...aoc('bench'), parallelism: false }, build: build(name) };
}

export function describeProject(root: string): ProjectConfiguration {
  const name = basename(root);
  const date = DAY_FOLDER.exec(name);
  const own = date ? dayTargets(name, Number(date[1] ?? 2023), Number(date[2])) : {};
  return {
    root,
    projectType: 'library',
    tags: [`kind:${date ? 'day' : name}`],
    targets: { ...checks(root), ...own },
  };
}

export const createNodes: CreateNodes = [
  '{packages/*,tools}/package.json',
  (files) => files.map((file) => [file, { projects: { [dirname(file)]: describeProject(dirname(file)) } }]),
];
