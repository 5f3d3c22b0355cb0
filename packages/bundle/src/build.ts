/** Makes the `dist` folder of the package `aoc-workbench`, from the days that have been built. */
import { copyFileSync, cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { bundleViewer } from '@aoc/cli/viewer-script';
import { asBuilt, buildFolder, daysModule, findDays, samplesFolder, type EntryName } from '@aoc/workspace';
import { build, type InputOptions } from 'rolldown';
import { licenceNotices } from './licences';

const root = resolve(import.meta.dirname, '../../..');
const dist = join(root, 'dist');
const days = findDays(root).filter((day) => existsSync(buildFolder(day)));

/** These and all that they import go into one file. Cut up by which days use what, they would be dozens to load. */
const NEEDED_BY_EVERY_RUN = /packages.(core.src.(?!workbench)|cli.src.(installed|commands.solve)\.ts)/;

const isInADay = (file = ''): boolean => days.some((day) => file.startsWith(day.folder + sep));

/** Writes split ES modules into a folder of `dist`, and gives the source files that went into them. */
async function bundle(folder: string, options: InputOptions, wanted?: EntryName[]): Promise<string[]> {
  const { output } = await build({
    ...options,
    cwd: root,
    tsconfig: 'tsconfig.base.json',
    transform: { target: 'es2022' },
    // A user's day may import anything, even what cannot be bundled, so its packages stay imports.
    external: (id, importer, isResolved) =>
      id.startsWith('node:') || (!isResolved && isInADay(importer) && !/^(\.|@aoc\/)/.test(id)),
    plugins: [
      {
        name: 'days',
        resolveId: (id) => (id === 'virtual:days' ? id : null),
        load: (id) => (id === 'virtual:days' ? daysModule(days.map(asBuilt), wanted) : null),
      },
    ],
    output: {
      dir: join(dist, folder),
      entryFileNames: '[name].js',
      comments: { jsdoc: false },
      // The command is read anew at each start. Names stay, for the stack of a bug.
      minify: folder === 'command' && { compress: false, mangle: { keepNames: true } },
      codeSplitting: { groups: [{ name: 'common', test: NEEDED_BY_EVERY_RUN }] },
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

rmSync(dist, { recursive: true, force: true });

await bundle('library', { input: { index: 'packages/calendar/src/index.ts' }, platform: 'neutral' }, [
  'solver',
  'usual',
]);
copyFileSync(join(root, 'packages/calendar/src/api.d.ts'), join(dist, 'library/index.d.ts'));

const sources = await bundle('command', {
  input: { index: 'packages/cli/src/installed.ts', thread: 'packages/cli/src/installed-thread.ts' },
  platform: 'node',
  preserveEntrySignatures: 'allow-extension',
});
copyFileSync(join(root, 'packages/runner/src/supervisor.cjs'), join(dist, 'command/supervisor.cjs'));
const viewer = await bundleViewer(root);
writeFileSync(join(dist, 'viewer.js'), viewer.script);
writeFileSync(join(dist, 'LICENCES.txt'), licenceNotices(root, [...sources, ...viewer.sources]));

for (const day of days) {
  const [from, to] = [true, false].map((isCheckout) => samplesFolder({ root, isCheckout }, day));
  if (existsSync(from)) cpSync(from, to, { recursive: true });
}
