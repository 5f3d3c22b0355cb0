import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createTreeWithEmptyWorkspace } from '@nx/devkit/testing';
import generateDay, { chooseDay } from '../src/generator/day';

const OUR_TEMPLATE = fileURLToPath(new URL('../templates/day.ts.template', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'aoc-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

function templateOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function workspace() {
  const tree = createTreeWithEmptyWorkspace();
  tree.write('packages/day07/src/index.ts', '');
  tree.write('packages/2024-day09/samples/sample.txt', 'typed in by the user');
  return tree;
}

function solverOf(options) {
  const tree = workspace();
  generateDay(tree, { day: 12, year: 2024, template: OUR_TEMPLATE, ...options });
  return tree.read(`packages/${options.year ?? 2024}-day12/src/index.ts`, 'utf8');
}

it('writes a title as text, between any quotes and in a comment', () => {
  const title = 'It\'s "odd" <&> `${1}` */ \\\n';
  const template = templateOf(
    'quotes',
    '/* <%= title %> */ [\'<%= title %>\', "<%= title %>", `<%= title %>`]',
  );
  expect(eval(solverOf({ title, template }))).toEqual([title, title, title]);
});

it("gives an event's last day one part", () => {
  expect(solverOf({ year: 2024 })).toContain('part2');
  expect(solverOf({ year: 2025 })).not.toContain('part2');
});

it("leaves a template's formatting as it is, however it was saved", () => {
  const template = templateOf('utf-16', Buffer.from('\ufeffconst  day="<%= day %>"\r\n', 'utf16le'));
  expect(solverOf({ template })).toBe('const  day="12"\n');
});

it('takes a template with a parameter that is named day', () => {
  const template = templateOf('parameter', 'defineDay({ params: { day: 80 }, day: <%= day %> })');
  expect(solverOf({ template })).toContain('{ day: 80 }, day: 12 ');
});

it("takes today's puzzle during an event, and asks for a day at any other time", () => {
  expect(chooseDay({}, { AOC_YEAR: '2023' }, Date.parse('2025-12-04T05:00Z'))).toEqual({
    year: 2025,
    day: 4,
  });
  expect(() => chooseDay({}, {}, Date.parse('2025-12-13T05:00Z'))).toThrow('Name a day');
});

it.each([
  [{ day: 7, year: 2023 }, 'add --as mine'],
  [{ day: 8, year: 2023, as: 'mine' }, 'no day08 to make a variant of'],
  [{ day: 7, year: 2023, as: '../x' }, 'cannot name a variant'],
  [{ day: 0 }, 'its days are 1 to'],
  [{ day: '../x' }, 'There is no day'],
  [{ day: 13, year: 2025 }, 'its days are 1 to 12'],
  [{ year: 2014 }, 'There is no event'],
  [{ year: 2999 }, 'There is no event'],
  [{ year: 24 }, 'four digits'],
  [{ day: 9 }, 'samples/sample.txt exists already'],
  [{ template: 'nowhere.ts' }, /cannot read .*nowhere\.ts: there is no such file/],
  [{ template: templateOf('misspelt', '\n<%= dya %>') }, /misspelt:2[^]*dya is not defined/],
  [{ template: templateOf('unclosed', '<%= day') }, 'matching close tag'],
  [{ template: templateOf('copied', 'defineDay({ year: 2024, day: 2 })') }, 'Write "day: <%= day %>"'],
])('refuses %j and changes nothing', (options, message) => {
  const tree = workspace();
  const before = tree.listChanges();
  expect(() => generateDay(tree, { day: 1, year: 2024, template: OUR_TEMPLATE, ...options })).toThrow(
    message,
  );
  expect(tree.listChanges()).toEqual(before);
});
