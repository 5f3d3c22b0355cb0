/** Compiles what the `aoc` command loads: one file per entry, under `dist/<package>`. */
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compile } from '../../bin/compile.cjs';
import { dateOfPackage } from '../date';

const DAY_ENTRIES = ['index', 'usual', 'generate', 'explain', 'shrink'];

export function dayPackages(root: string): string[] {
  return readdirSync(join(root, 'packages')).filter(
    (name) => dateOfPackage(name) && existsSync(join(root, 'packages', name, 'package.json')),
  );
}

function entriesOf(root: string, name: string): string[] {
  const source = join(root, 'packages', name, 'src');
  if (name !== 'cli') return DAY_ENTRIES.filter((entry) => existsSync(join(source, `${entry}.ts`)));
  // `solve` is part of `main`.
  const commands = readdirSync(join(source, 'commands')).filter(
    (file) => !file.endsWith('.test.ts') && file !== 'solve.ts',
  );
  return ['main', 'bench/cold', ...commands.map((file) => `commands/${basename(file, '.ts')}`)];
}

/** Builds `cli` or a day, and gives the source files that went in. */
export async function buildForCommand(root: string, name: string): Promise<string[]> {
  const bundles = await Promise.all(
    entriesOf(root, name).map((entry) => compile(root, `packages/${name}`, entry)),
  );
  for (const file of ['samples/sample.txt', 'samples/sample.json']) {
    const from = join(root, 'packages', name, file);
    if (existsSync(from)) cpSync(from, join(root, 'dist', name, file));
  }
  return bundles.flatMap(({ sources }) => sources);
}
