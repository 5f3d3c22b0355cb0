import { readFileSync } from 'node:fs';
import IMPORTS from '../imports.json' with { type: 'json' };

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');
const arrowsOf = (graph) => Object.entries(graph).flatMap(([from, all]) => all.map((to) => `${from} ${to}`));

it('draws every import that lint allows, and no other', () => {
  const page = read('docs/architecture.md');
  const drawn = (arrow) =>
    [...page.matchAll(new RegExp(`^ +(.*) ${arrow} (.*)`, 'gm'))].flatMap(([, sources, targets]) =>
      arrowsOf(Object.fromEntries(sources.split(' & ').map((from) => [from, targets.split(' & ')]))),
    );
  expect(drawn('-->').sort()).toEqual(arrowsOf(IMPORTS.source).sort());
  expect(drawn('-\\.->').sort()).toEqual(arrowsOf(IMPORTS.tests).sort());
});

it.each(['tsconfig.json', '.prettierignore'])(
  'has each of our packages in %s, which can name them only one by one',
  (file) => {
    const names = Object.keys(IMPORTS.source).map((name) => name.replace('NN', ''));
    expect(names.filter((name) => !new RegExp(`(packages/|"|!/)${name}`).test(read(file)))).toEqual([]);
  },
);
