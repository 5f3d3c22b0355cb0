// Compiles one TypeScript entry into one file under `dist`. This is what starts everything else, so it is
// JavaScript itself.
'use strict';
const {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} = require('node:fs');
const { basename, dirname, join } = require('node:path');

/** @type {(root: string, project: string, entry: string) => string} */
const outputOf = (root, project, entry) => join(root, 'dist', basename(project), `${entry}.cjs`);

/** @type {(file: string) => number | undefined} */
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs;

/**
 * The path of an entry's bundle, compiled first unless it is up to date.
 * @type {(root: string, project: string, entry: string) => Promise<string>}
 */
async function compiled(root, project, entry) {
  const output = outputOf(root, project, entry);
  if (!isUpToDate(root, output)) await compile(root, project, entry);
  return output;
}

/** @type {(root: string, output: string) => boolean} */
function isUpToDate(root, output) {
  if (!existsSync(`${output}.sources`)) return false;
  /** @type {Record<string, number>} */
  const sources = JSON.parse(readFileSync(`${output}.sources`, 'utf8'));
  return Object.keys(sources).every((file) => changedAt(`${root}/${file}`) === sources[file]);
}

/**
 * Writes the bundle, its source map, and the list of its sources with their times. Gives those sources.
 * @type {(root: string, project: string, entry: string) => Promise<string[]>}
 */
async function compile(root, project, entry) {
  const esbuild = require('esbuild');
  const outfile = outputOf(root, project, entry);
  const startedAt = Date.now();
  const result = await esbuild
    .build({
      absWorkingDir: root,
      entryPoints: [`${project}/src/${entry}.ts`],
      outfile,
      bundle: true,
      packages: project === 'tools' ? 'external' : 'bundle',
      platform: 'node',
      target: 'node20',
      format: 'cjs',
      banner: { js: "'use strict';" },
      minifySyntax: true,
      sourcemap: 'external',
      sourcesContent: false,
      metafile: true,
      write: false,
      logLevel: 'silent',
    })
    .catch(async (/** @type {import('esbuild').BuildFailure} */ failure) => {
      if (!failure.errors) throw failure;
      const details = await esbuild.formatMessages(failure.errors, { kind: 'error' });
      const message = `${project} does not compile:\n\n${details.join('').trimEnd()}`;
      throw Object.assign(new Error(message), { name: 'CompileError' });
    });

  mkdirSync(dirname(outfile), { recursive: true });
  for (const file of result.outputFiles) replace(file.path, file.contents);

  const sources = Object.keys(result.metafile.inputs);
  const watched = [...sources, 'tools/bin/compile.cjs', `dist/${basename(project)}/${entry}.cjs`];
  // A source saved while it was being compiled may not be in the bundle, which is then good for this run only.
  if (sources.some((file) => (changedAt(join(root, file)) ?? Infinity) >= startedAt - 10)) {
    rmSync(`${outfile}.sources`, { force: true });
  } else {
    replace(
      `${outfile}.sources`,
      JSON.stringify(Object.fromEntries(watched.map((file) => [file, changedAt(join(root, file))]))),
    );
  }
  return sources;
}

/** Another command may be reading the file. @type {(file: string, contents: string | Uint8Array) => void} */
function replace(file, contents) {
  const temporary = `${file}.${process.pid}.tmp`;
  writeFileSync(temporary, contents);
  renameSync(temporary, file);
}

module.exports = { compile, compiled };
