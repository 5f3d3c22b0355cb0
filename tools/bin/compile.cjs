// Compiles one TypeScript entry into one file under `dist`. This is what starts everything else, so it is
// JavaScript itself.
'use strict';
const {
  mkdirSync,

  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} = require('node:fs');
const { createHash } = require('node:crypto');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');
const { basename, dirname, join } = require('node:path');

const ON_SOLVING_PATH = /^(main|index|usual)$/;

/** @type {(file: string) => number | undefined} */
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs;

/**
 * Writes the bundle, its source map, its bytecode and the list of its sources with their times.
 * @type {(root: string, project: string, entry: string) => Promise<{ bundle: string, sources: string[] }>}
 */
async function compile(root, project, entry) {
  const esbuild = require('esbuild');
  const outfile = join(root, 'dist', basename(project), `${entry}.cjs`);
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
      supported: { 'dynamic-import': project === 'tools' }, // the launcher's way of loading has only `require`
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
  const [map, { text }] = result.outputFiles;
  const hash = createHash('sha256').update(text).digest('hex');
  replace(map.path, map.contents);
  replace(outfile, `${text}// ${hash}`);
  if (ON_SOLVING_PATH.test(entry))
    replace(
      `${outfile}.bytecode`,
      Buffer.concat([Buffer.from(hash), bytecodeOf(`${text}// ${hash}`, outfile)]),
    );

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
  return { bundle: outfile, sources };
}

/**
 * V8's compiled form of a bundle, wrapped as the launcher wraps it. Nothing is run.
 * @type {(text: string, filename: string) => Buffer}
 */
function bytecodeOf(text, filename) {
  // V8 would otherwise leave each function until its first call.
  setFlagsFromString('--no-lazy');
  const script = new Script(`(function (module, require) {${text}\n})`, { filename });
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** Another command may be reading the file. @type {(file: string, contents: string | Uint8Array) => void} */
function replace(file, contents) {
  const temporary = `${file}.${process.pid}.tmp`;
  writeFileSync(temporary, contents);
  renameSync(temporary, file);
}

module.exports = { compile };
