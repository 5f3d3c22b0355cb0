/** What every package of the user's needs, be it a day or helpers. */
import { execSync } from 'node:child_process';
import { serializeJson, type Tree } from '@nx/devkit';

export const NAME_FORM = /^[a-z\d][a-z\d-]*$/;

const TSCONFIG = {
  extends: '../../tsconfig.base.json',
  // Node's types, and none of the checks beyond `strict` that our own code is held to.
  compilerOptions: {
    types: ['node'],
    noFallthroughCasesInSwitch: false,
    noImplicitOverride: false,
    noImplicitReturns: false,
  },
};

/** No file is ever replaced. What a deleted package left behind, such as its `dist`, is not in the way. */
export function addPackage(tree: Tree, name: string, sources: Readonly<Record<string, string>>): void {
  const manifest = {
    name: `@aoc/${name}`,
    version: '0.0.0',
    private: true,
    type: 'module',
    exports: { '.': './src/index.ts', './*': './src/*.ts', './*.js': './src/*.ts', './*.ts': './src/*.ts' },
    nx: { name },
    dependencies: { '@aoc/core': '*' },
    devDependencies: { '@aoc/testkit': '*' },
  };
  const files = Object.entries({
    'package.json': `${serializeJson(manifest)}\n`,
    'tsconfig.json': `${serializeJson(TSCONFIG)}\n`,
    ...sources,
  }).map(([path, content]) => [`packages/${name}/${path}`, content]);
  const taken = files.find(([path]) => tree.exists(path));
  if (taken) throw new Error(`${taken[0]} exists already. To start afresh, delete packages/${name}.`);
  for (const [path, content] of files) tree.write(path, content);
}

/** Links the new package and puts it in the lockfile, without which `npm ci` would fail. */
export function install(root: string): void {
  // Without `--include=dev`, npm would remove Nx itself under NODE_ENV=production.
  execSync('npm install --include=dev --prefer-offline --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
