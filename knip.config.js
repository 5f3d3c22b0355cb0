import { readdirSync } from 'node:fs';
import IMPORTS from './tools/imports.json' with { type: 'json' };

const TESTS = 'test/*.test.ts';
const usersPackages = readdirSync('packages').filter(
  (name) => !Object.hasOwn(IMPORTS.source, name.replace(/\d\d$/, 'NN')),
);

export default {
  ignore: ['tools/test/fixtures/**'],
  ignoreDependencies: ['publint'],
  ignoreWorkspaces: usersPackages.map((name) => `packages/${name}`),
  workspaces: {
    '.': { project: ['*.config.js'] },
    tools: {
      entry: [
        '{bin,executor}/*.cjs',
        'src/{plugin,peers/first-call}.ts',
        'src/scripts/*.ts',
        'src/generator/{day,helpers}.ts',
        TESTS,
      ],
    },
    'packages/cli': { entry: ['src/{checkout,installed}{,-thread}.ts', TESTS] },
    'packages/render': { entry: ['src/viewer/standalone.ts', TESTS] },
    'packages/web': { entry: ['src/worker.ts', 'test/*.{test,browser}.ts'] },
    'packages/workspace': { entry: ['loader/hooks.cjs', TESTS] },
    'packages/*': { entry: ['src/plain.ts', 'test/{reference,solution}.ts', TESTS] },
  },
};
