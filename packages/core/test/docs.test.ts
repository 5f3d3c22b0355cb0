import { readFileSync } from 'node:fs';
import ts from 'typescript';
import * as core from '../src/index';

const page = readFileSync(new URL('../../../docs/core.md', import.meta.url), 'utf8');
const examples = [...page.matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => [code.split('\n')[0], code]);

it.each(examples)('gives what the docs say: %s', (_, code) => {
  const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);');
  // Prettier must not have broken a checked line in two.
  expect(checked.match(/^expect\(/gm)).toHaveLength(code.match(/→/g).length);
  new Function('expect', ...Object.keys(core), ts.transpile(checked, { target: 'es2022' }))(
    expect,
    ...Object.values(core),
  );
});
