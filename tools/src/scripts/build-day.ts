/** `build-day <package>`: compiles a day into its `dist`, with the helpers and the other days that it imports. */
import { rmSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { asBuilt, buildFolder, findDays } from '@aoc/workspace';
import { build, type BuildOptions, type Plugin } from 'esbuild';

/** Any other package stays an import. */
function takingIn(names: RegExp): Plugin {
  return {
    name: 'packages',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^[^.]/ }, ({ path }) =>
        isAbsolute(path) || names.test(path) ? undefined : { external: true },
      ),
  };
}

export default async function buildDay(root: string, [name]: string[]): Promise<void> {
  const day = findDays(root).find((found) => found.name === name);
  if (!day) {
    console.error(`packages/${name} has no src/index.ts`);
    process.exitCode = 1;
    return;
  }
  const clear = (): void => rmSync(buildFolder(day), { recursive: true, force: true });
  const options: BuildOptions = {
    absWorkingDir: root,
    outdir: buildFolder(day),
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    tsconfig: 'tsconfig.base.json',
  };
  clear();
  try {
    await build({ ...options, entryPoints: day.entries, plugins: [takingIn(/^@aoc\/(?!core(\/|$))/)] });
    // A trial with core in it: a name that core lacks must fail this day alone, and not the bundle of all days.
    await build({
      ...options,
      entryPoints: asBuilt(day).entries,
      plugins: [takingIn(/^@aoc\//)],
      write: false,
      allowOverwrite: true,
    });
  } catch {
    clear();
    process.exitCode = 1; // esbuild has printed the errors
  }
}
