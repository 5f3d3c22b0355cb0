import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** Stands in for days that do not compile, so that they stop nothing but themselves. */
function withoutDays(broken: readonly string[]): Plugin {
  return {
    name: 'without-broken-days',
    setup(bundler) {
      bundler.onResolve({ filter: /^@aoc\// }, ({ path }) =>
        broken.includes(path.split('/')[1]) ? { path, namespace: 'broken' } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: 'broken' }, ({ path }) => ({
        contents: `throw new Error(${JSON.stringify(`${path} did not compile when the library was built`)});`,
      }));
    },
  };
}

/** A day loads in a time that grows with its text. The shared chunks keep their names, as errors show those. */
async function shortenNamesInDays(outdir: string): Promise<void> {
  const entryPoints = readdirSync(outdir)
    .filter((name) => name.startsWith('src-'))
    .map((name) => join(outdir, name));
  await build({ entryPoints, outdir, allowOverwrite: true, format: 'esm', target: 'es2022', minify: true });
}

/** The library as ES modules for Node and browsers alike, each day a chunk that loads on its first use. */
export async function buildLibrary(root: string, brokenDays: readonly string[]): Promise<void> {
  const outdir = join(root, 'dist/library');
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: ['packages/calendar/src/index.ts'],
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'neutral',
    target: 'es2022',
    minifySyntax: true,
    minifyWhitespace: true,
    plugins: [withoutDays(brokenDays)],
  });
  await shortenNamesInDays(outdir);
  copyFileSync(join(root, 'packages/calendar/src/api.d.ts'), join(outdir, 'index.d.ts'));
}
