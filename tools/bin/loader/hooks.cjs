// Node's module hooks, by which a TypeScript file is compiled as it is imported. Nothing is wrapped round the
// code, so it runs as fast as the same JavaScript would.
'use strict';
const { readFileSync, statSync } = require('node:fs');
const { fileURLToPath } = require('node:url');

const TYPESCRIPT = /\.(m?ts|tsx)$/;
const ENDINGS = ['.ts', '.tsx', '.js', '.json', '/index.ts', '/index.js'];

/** In newer Nodes, `require` passes through the hooks too. @type {(context: { conditions?: Iterable<string> }) => boolean} */
const isImport = ({ conditions = [] }) => ![...conditions].includes('require');

/** Finds a file as TypeScript does: its ending may be left out, or be `.js` for `.ts`. @type {import('node:module').ResolveHook} */
exports.resolve = (specifier, context, next) => {
  const { parentURL = '' } = context;
  const isOurs = parentURL.startsWith('file:') && !parentURL.includes('/node_modules/') && isImport(context);
  if (!isOurs || !/^\.\.?(\/|$)/.test(specifier)) return next(specifier, context);
  const stem = specifier.replace(/\/$/, '');
  const found = [
    specifier,
    stem.replace(/\.(m?)js$/, '.$1ts'),
    ...ENDINGS.map((ending) => stem + ending),
  ].find((candidate) => statSync(new URL(candidate, parentURL), { throwIfNoEntry: false })?.isFile());
  return next(found ?? specifier, context);
};

/** @type {import('node:module').LoadHook} */
exports.load = (url, context, next) => {
  const file = url.startsWith('file:') ? fileURLToPath(url) : '';
  if (TYPESCRIPT.test(file)) return { format: 'module', source: compile(file, url), shortCircuit: true };
  // Node demands `with { type: 'json' }`, and TypeScript does not.
  const isImportedJson = file.endsWith('.json') && isImport(context);
  return next(url, isImportedJson ? { ...context, importAttributes: { type: 'json' } } : context);
};

/** @type {(file: string, url: string) => string} */
function compile(file, url) {
  try {
    return require('@swc/core').transformSync(readFileSync(file, 'utf8'), {
      filename: file,
      swcrc: false,
      sourceMaps: 'inline',
      sourceFileName: url,
      inlineSourcesContent: false,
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
