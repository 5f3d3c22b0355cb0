import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { runDay } from '../src/day/run';
import * as core from '../src/index';
import * as explain from '../src/workbench/explain';
import * as generate from '../src/workbench/generate';
import * as shrink from '../src/workbench/shrink';
import * as usual from '../src/workbench/usual';

const exported = { ...core, ...explain, ...generate, ...shrink, ...usual };
const scope = { ...exported, runDay, expect };

function examplesIn(path) {
  const page = readFileSync(new URL(path, import.meta.url), 'utf8');
  return [...page.matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => [code.split('\n')[0], code]);
}

describe.each(['../../../docs/core.md', 'released-examples.md'])('%s', (path) => {
  it.each(examplesIn(path))('gives what it says: %s', (_, code) => {
    const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);');
    // Prettier must not have broken a checked line in two.
    expect(checked.match(/^expect\(/gm)).toHaveLength(code.match(/→/g).length);
    new Function(...Object.keys(scope), ts.transpile(checked, { target: 'es2022' }))(...Object.values(scope));
  });
});

/** The command, the page and the renderers need these, and a day does not. */
const FOR_FRONT_ENDS = [
  ...[
    'inputTooLarge',
    'MAX_INPUT_BYTES',
    'printable',
    'UsageError',
    'isUsageError',
    'isInputError',
    'isNoAnswer',
  ],
  ...['cellText', 'totalOf', 'INPUT_AXES', 'reachableScale'],
];

it('shows every export that a day can need in an example', () => {
  const words = new Set(examplesIn('../../../docs/core.md').flatMap(([, code]) => code.match(/\w+/g)));
  expect(Object.keys(exported).filter((name) => !words.has(name) && !FOR_FRONT_ENDS.includes(name))).toEqual(
    [],
  );
});

it('has one meaning for each name, whatever path it is imported from', () => {
  for (const names of [core, explain, generate, shrink, usual]) expect(exported).toMatchObject({ ...names });
});

/** What the type check finds in these pieces of code, with all of core imported. */
function typeFaults(pieces) {
  const file = fileURLToPath(new URL('examples.ts', import.meta.url)).replaceAll('\\', '/');
  const paths = {
    index: { ...core, Point: 'type' },
    'workbench/explain': explain,
    'workbench/shrink': shrink,
    'workbench/usual': usual,
  };
  const source = [
    ...Object.entries(paths).map(
      ([path, names]) => `import { ${Object.keys(names)} } from '../src/${path}';`,
    ),
    `import { ${Object.keys(generate).filter((name) => !(name in core))} } from '../src/workbench/generate';`,
    ...pieces.map((code) => `{${code}}`),
  ].join('\n');
  const options = {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts'],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? source : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const faults = program.getSemanticDiagnostics(program.getSourceFile(file));
  return faults.map(({ start, messageText }) => [source.slice(start, start + 40), messageText]);
}

it('has examples that pass the type check', () => {
  expect(typeFaults(examplesIn('../../../docs/core.md').map(([, code]) => code))).toEqual([]);
});

it('types a day whose parts say what they take only if its parse gives that', () => {
  const day = (parse) => `defineDay({ day: 1, ${parse} part1: (values: number[]) => values[0] });`;
  expect(typeFaults([day('parse: (input) => ints(input),'), day('parse: ints,')])).toEqual([]);
  expect(
    ['', 'parse: (input) => lines(input),'].filter((parse) => typeFaults([day(parse)]).length === 0),
  ).toEqual([]);
});
