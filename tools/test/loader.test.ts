/** What a user's TypeScript can do under `./aoc` and Nx. */
import { makeScratch, passes } from './scratch';

const DAY = 'packages/2024-day01';
let aoc, node, nx, path, write, remove, addHeapsDay;

beforeAll(async () => {
  ({ aoc, node, nx, path, write, remove, addHeapsDay } = await makeScratch());
  await addHeapsDay('day02', 2023);
  await nx('g day 1 --year 2024');
  write(`${DAY}/samples/sample.txt`, '3 4\n');
  write(`${DAY}/samples/sample.json`, { part1: 7 });
});
afterAll(() => remove());

const writeDay = (source) =>
  write(
    `${DAY}/src/index.ts`,
    `import { defineDay } from '@aoc/core';\n${source}\nexport default defineDay({ year: 2024, day: 1, part1 });\n`,
  );
const answer = async () => {
  const { out, err } = await aoc('solve 2024-day01 --json');
  return JSON.parse(out).part1 ?? err;
};

it('wraps nothing round an inner function', async () => {
  writeDay(`function outer(n: number) { const inner = (m: number) => m + n; return inner(1); }
const part1 = () => String(outer).replace(/\\s/g, '');`);
  expect(await answer()).toBe('functionouter(n){constinner=(m)=>m+n;returninner(1);}');
});

it('takes the syntax and the import paths that TypeScript takes', async () => {
  write(`${DAY}/src/a.ts`, 'export const enum A { One = 1 }\nexport interface Shape { size: number }');
  write(`${DAY}/src/b/index.ts`, 'export namespace B { export const two = 2; }');
  write(`${DAY}/src/c.mts`, 'export default <number>3;');
  write(`${DAY}/src/d.js`, 'export default 4;');
  write(`${DAY}/src/e.json`, { five: 5 });
  write(`${DAY}/src/g.cts`, 'export = <number>8;');
  write('node_modules/older/package.json', { name: 'older' });
  write('node_modules/older/nine.js', 'module.exports = 9;');
  writeDay(`import { A, Shape } from './a.js';
import { B } from './b';
import c from './c.mjs';
import d from './d';
import { five } from './e.json';
import g from './g.cjs';
import nine from 'older/nine';
import f from './e.json' with { type: 'json' };
const doubled = (method: () => number) => function (this: unknown) { return 2 * method.call(this); };
class Box { constructor(readonly shape: Shape) {} @doubled size() { return this.shape.size; } }
function part1() {
  const all = [A.One, B.two, c, d, five, f.five, new Box({ size: 3 }).size()];
  { using _ = { [Symbol.dispose]: () => all.push(7) }; }
  return all.join('') + g + nine;
}`);
  expect(await answer()).toBe('1234556789');
});

it('runs a worker on a TypeScript file under solve, the tests and the benchmark', async () => {
  write(
    `${DAY}/src/worker.ts`,
    `import { parentPort, workerData } from 'node:worker_threads';
import { ints, sum } from '@aoc/core';
parentPort?.postMessage(sum(ints(workerData as string)));`,
  );
  const startingAt = (file) =>
    writeDay(`import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
const part1 = async (input: unknown) => (await once(new Worker(${file}, { workerData: String(input) }), 'message'))[0];`);
  startingAt(`'./${DAY}/src/worker.ts'`);
  expect(await answer()).toBe('7');
  startingAt("new URL('./worker.ts', import.meta.url)");
  expect(await answer()).toBe('7');
  write('inputs/2024/day01/input.txt', '3 4\n');
  for (const target of ['solve', 'test', 'bench']) passes(await nx(`run 2024-day01:${target}`));
}, 300_000);

it('gives a debugger a map that leads back to the source', async () => {
  writeDay(`import { Session } from 'node:inspector';
function part1() {
  const [session, sources] = [new Session(), [] as string[]];
  session.connect();
  session.on('Debugger.scriptParsed', ({ params: { url, sourceMapURL } }) => {
    if (url === import.meta.url) sources.push(...JSON.parse(atob(sourceMapURL!.split(',')[1])).sources);
  });
  session.post('Debugger.enable');
  return String(sources.join() === import.meta.url);
}`);
  expect(await answer()).toBe('true');
});

it('runs the benchmark of keys, whose two sides agree', async () => {
  expect(await node(['tools/bin/typescript.cjs', 'key-speed', '0.01'])).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/geometric mean .* [\d.]+x/),
  });
});

it('times the plain way of a day beside its solver, unless the two disagree', async () => {
  const plainSpeed = (answer) => {
    write(`${DAY}/src/plain.ts`, `export default { day: 1, parse: String, part1: () => ${answer} };`);
    return node(['tools/bin/typescript.cjs', 'plain-speed', path('cases'), '1']);
  };
  writeDay('const part1 = () => 7;');
  write('cases/day01/a.txt', '3 4\n');
  expect((await plainSpeed(7)).out).toMatch(/^2024-day01: plain [\d.]+ ms, tuned [\d.]+ ms\n$/);
  expect((await plainSpeed(8)).err).toContain('the two ways of 2024-day01 disagree');
});
