// Node's module hooks, by which a TypeScript file is compiled as it is imported. Nothing is wrapped round the
// code, so it runs as fast as the same JavaScript would.
'use strict';
const { readFileSync, statSync } = require('node:fs');
const { createRequire } = require('node:module');
const { fileURLToPath, pathToFileURL } = require('node:url');
const { cached } = require('./cache.cjs');

const COMPILER = `${require('@swc/core/package.json').version} ${compile}`;
const TYPESCRIPT = /\.([cm]?ts|tsx)$/;
const ENDINGS = ['.ts', '.tsx', '.js', '.json', '/index.ts', '/index.js'];

// A process that stands by for `--watch` gets the compiler ready before the save.
setTimeout(() => compile('', 'empty.ts', ''), 500).unref();

/**
 * Whether this is an import in the workspace's own code. In newer Nodes, `require` passes through the hooks too.
 * @type {(url: string, context: { conditions?: Iterable<string> }) => boolean}
 */
const isOwnImport = (url, { conditions = [] }) =>
  url.startsWith('file:') && !url.includes('/node_modules/') && ![...conditions].includes('require');

/**
 * Finds a file as TypeScript does: its ending may be left out, or be `.js` for `.ts`.
 * @type {import('node:module').ResolveHook}
 */
exports.resolve = (specifier, context, next) => {
  const { parentURL = '' } = context;
  if (!isOwnImport(parentURL, context)) return next(specifier, context);
  const find = /^\.\.?(\/|$)/.test(specifier) ? ownFile : fileInPackage;
  return next(find(specifier, parentURL) ?? specifier, context);
};

/** @type {(specifier: string, parentURL: string) => string | undefined} */
function ownFile(specifier, parentURL) {
  const stem = specifier.replace(/\/$/, '');
  return [specifier, stem.replace(/\.([cm]?)js$/, '.$1ts'), ...ENDINGS.map((ending) => stem + ending)].find(
    (candidate) => statSync(new URL(candidate, parentURL), { throwIfNoEntry: false })?.isFile(),
  );
}

/**
 * Such as `lodash/sum`, in a package that does not list its exports.
 * @type {(specifier: string, parentURL: string) => string | undefined}
 */
function fileInPackage(specifier, parentURL) {
  const [, name] = /^(@[\w.-]+\/[\w.-]+|\w[\w.-]*)\/./.exec(specifier) ?? [];
  if (!name || name.startsWith('@aoc/')) return undefined;
  const requireThere = createRequire(parentURL);
  try {
    return requireThere(`${name}/package.json`).exports
      ? undefined
      : pathToFileURL(requireThere.resolve(specifier)).href;
  } catch {
    return undefined; // Node finds it by itself, or says why not
  }
}

/** @type {import('node:module').LoadHook} */
exports.load = (url, context, next) => {
  const file = url.startsWith('file:') ? fileURLToPath(url) : '';
  if (TYPESCRIPT.test(file)) {
    const text = readFileSync(file, 'utf8');
    const source = cached(file, `${COMPILER} ${url} ${text}`, () => compile(text, file, url));
    return { format: file.endsWith('.cts') ? 'commonjs' : 'module', source, shortCircuit: true };
  }
  if (file.endsWith('.json') && isOwnImport(url, context))
    return { format: 'module', source: jsonModule(file), shortCircuit: true };
  return next(url, context);
};

/**
 * TypeScript lets each field be imported by its name, and Node does not.
 * @type {(file: string) => string}
 */
function jsonModule(file) {
  const data = require(file);
  const names = data?.constructor === Object ? Object.keys(data).filter((name) => name !== 'default') : [];
  const quoted = JSON.stringify;
  return [
    `const data = JSON.parse(${quoted(quoted(data))}); export default data;`,
    ...names.map(
      (name, index) => `const _${index} = data[${quoted(name)}]; export { _${index} as ${quoted(name)} };`,
    ),
  ].join('\n');
}

/** @type {(text: string, file: string, url: string) => string} */
function compile(text, file, url) {
  try {
    return require('@swc/core').transformSync(text, {
      filename: file,
      swcrc: false,
      sourceMaps: 'inline',
      sourceFileName: url,
      inlineSourcesContent: false,
      module: { type: file.endsWith('.cts') ? 'commonjs' : 'es6' },
      jsc: {
        parser: { syntax: 'typescript', tsx: file.endsWith('x'), decorators: true },
        // As in tsconfig.base.json.
        target: 'es2022',
        transform: { useDefineForClassFields: false, decoratorVersion: '2023-11' },
        experimental: { keepImportAttributes: true },
      },
    }).code;
  } catch (error) {
    const [report] = String(/** @type {Error} */ (error).message ?? error).split('\n\nCaused by:');
    throw Object.assign(new SyntaxError(`this does not compile:\n${report.trim()}`), {
      code: 'does not compile',
    });
  }
}
