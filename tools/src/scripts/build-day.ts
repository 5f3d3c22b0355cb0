/** `build-day <package>`: compiles a day's own files into its `dist`. All that it imports stays an import. */
import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { buildFolder, findDays } from '@aoc/workspace';

export default async function buildDay(root: string, [name]: string[]): Promise<void> {
  const day = findDays(root).find((found) => found.name === name);
  if (!day) {
    console.error(`packages/${name} has no src/index.ts`);
    process.exitCode = 1;
    return;
  }
  rmSync(buildFolder(day), { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: day.entries,
    outdir: buildFolder(day),
    bundle: true,
    splitting: true,
    packages: 'external',
    format: 'esm',
    // So that a worker's file, or any other beside the source, is still found.
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(day.entries.solver ?? '')) },
    target: 'es2022',
    tsconfig: 'tsconfig.base.json',
  }).catch(() => (process.exitCode = 1)); // esbuild has printed the errors
}
