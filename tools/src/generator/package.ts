/** What every package of the user's needs, be it a day or helpers. */
import { execSync } from 'node:child_process';
import { formatFiles, writeJson, type Tree } from '@nx/devkit';

export const NAME_FORM = /^[a-z\d][a-z\d-]*$/;

/** Node's types, and none of the checks beyond `strict` that our own code is held to. */
const COMPILER_OPTIONS = {
  types: ['node'],
  noFallthroughCasesInSwitch: false,
  noImplicitOverride: false,
  noImplicitReturns: false,
};

interface Package {
  readonly name: string;
  readonly files: Readonly<Record<string, string>>;
  readonly tags?: readonly string[];
  readonly exports: Readonly<Record<string, string>>;
}

export async function addPackage(tree: Tree, { name, files, tags, exports }: Package): Promise<void> {
  const root = `packages/${name}`;
  writeJson(tree, `${root}/package.json`, {
    name: `@aoc/${name}`,
    version: '0.0.0',
    private: true,
    type: 'module',
    exports,
    nx: { name, tags },
    dependencies: { '@aoc/core': '*' },
    devDependencies: { '@aoc/testkit': '*' },
  });
  writeJson(tree, `${root}/tsconfig.json`, {
    extends: '../../tsconfig.base.json',
    compilerOptions: COMPILER_OPTIONS,
  });
  for (const [path, content] of Object.entries(files)) tree.write(`${root}/${path}`, content);
  await formatFiles(tree);
}

/** Links the new package and puts it in the lockfile, without which `npm ci` would fail. */
export function install(root: string): void {
  execSync('npm install --prefer-offline --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
