/** Runs commands in this process, in a scratch folder, on days made up for the purpose. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parsePackageName } from '@aoc/calendar/dates';
import { defineDay, NoAnswer, Scanner } from '@aoc/core';
import { dropLines } from '@aoc/core/shrink';
import { everyLine } from '@aoc/core/usual';
import { Progress } from '@aoc/render/terminal/progress';
import { Runner } from '@aoc/runner';
import { dispatch } from '../src/main';

const lazy = (value) => async () => ({ default: value });

function parseNumbers(input) {
  const scan = new Scanner(input);
  const values = [];
  for (; !scan.atEnd(); scan.endLine()) values.push(scan.integer());
  return values;
}

const PEBBLES = defineDay({
  day: 1,
  title: 'Pebbles',
  params: { extra: { default: 0n, min: 0n, about: '' } },
  parse: parseNumbers,
  part1: (values, { extra }) => values.reduce((sum, value) => sum + value, Number(extra)),
  part2(values) {
    if (values.includes(0)) throw new NoAnswer('none', 'a heap is empty');
    return values.reduce((product, value) => product * BigInt(value), 1n);
  },
});

const WORDS = defineDay({
  day: 2,
  title: 'Words',
  parse: (input) => input.lines,
  part1: (lines) => (lines[0] === 'bug' ? lines.no.such : lines.length),
});

/** `own` are definitions of the user's days, each with a `name`. */
export function makeWorld(env = {}, own = []) {
  const cwd = mkdtempSync(join(tmpdir(), 'aoc-test-'));
  const path = (name) => join(cwd, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(
      path(name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  };
  write('root/package.json', { version: '9.8.7' });
  write('root/dist/packages/day01/samples/sample.txt', '1\n2\n');
  write('root/dist/packages/day02/samples/sample.txt', 'ab\n');

  const entry = (solver, usual, rest) => {
    const name = `day0${solver.day}`;
    return {
      year: 2023,
      day: solver.day,
      name,
      solver: lazy(solver),
      usual: lazy((glance) => everyLine(glance, usual)),
      ...rest,
    };
  };
  const days = [
    entry(PEBBLES, /^\d+$/, {
      generator: lazy({
        typical: (random, scale) => `${random.integer(1, 99)}\n`.repeat(Math.ceil(scale)),
        tricky: () => '0\n',
        scales: { min: 0, max: 3, why: 'no room' },
      }),
      explainer: lazy({
        day: PEBBLES,
        part1: ({ model }) => [
          { kind: 'table', columns: ['Heap'], rows: model.map((value) => [String(value)]), total: 'sum' },
        ],
        remark: () => 'count again',
      }),
      shrinker: lazy({ isTypical: () => true, moves: [dropLines], hint: 'Add them up.' }),
    }),
    entry(WORDS, /^[a-z]+$/),
    ...own.map(({ name, ...parts }) => ({
      name,
      ...parsePackageName(name),
      solver: lazy(defineDay({ ...parsePackageName(name), ...parts })),
    })),
  ];

  async function aoc(line, { stdin, command = [], ...overrides } = {}) {
    const printed = { out: '', err: '', progress: '' };
    const channel = (name) => ({
      isTerminal: false,
      hasColour: false,
      columns: 100,
      write: (text) => (printed[name] += text),
    });
    const exit = await dispatch([...line.split(' '), ...command], {
      root: path('root'),
      isCheckout: false,
      viewerScript: async () => '',
      env: { HOME: cwd, ...env },
      cwd,
      days,
      runner: new Runner({ days, inPlace: true }),
      progress: new Progress(channel('out'), channel('progress')),
      mayDayRead: () => false,
      out: channel('out'),
      err: channel('err'),
      readStdin: async () => (stdin === undefined ? undefined : Buffer.from(stdin)),
      hasKeyboard: () => false,
      ...overrides,
    });
    return { exit, ...printed, json: () => JSON.parse(printed.out) };
  }

  return {
    aoc,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    remove: () => rmSync(cwd, { recursive: true }),
  };
}
