/** Nx must never replay a result of a user's day after an edit to a file that the day imports. */
import { makeScratch } from './scratch';

const DAY = 'packages/2019-day05';
/** Each file exports a number. The day's answer is their sum. */
const IMPORTS = [
  ['another day, by its path', '../../2019-day02/src/machine', 'packages/2019-day02/src/machine.ts'],
  ['a file named reference.ts', '@aoc/2019-day02/reference', 'packages/2019-day02/src/reference.ts'],
  ["a file in another day's tests", '../../2019-day02/test/data', 'packages/2019-day02/test/data.ts'],
  ['helpers', '@aoc/kit', 'packages/kit/src/index.ts'],
  ['a file in its samples', '../samples/size', `${DAY}/samples/size.ts`],
  ['a folder named dist', './dist/table', `${DAY}/src/dist/table.ts`],
  ['a file that git ignores', './secret', `${DAY}/src/secret.ts`],
];

let git, nx, read, write, remove;

const setNumber = (file, number) => write(file, `export default ${number};\n`);

/** What became of each of the day's targets. */
async function outcomes(targets) {
  const { out, err } = await nx(`run-many -t ${targets} -p 2019-day05 --output-style=static`);
  return targets.split(' ').map((target) => {
    if ((out + err).includes(`- 2019-day05:${target}`)) return 'failed';
    const [, remark] = new RegExp(`> nx run 2019-day05:${target}(.*)`).exec(out);
    return remark.includes('[') ? 'replayed' : 'ran';
  });
}

beforeAll(async () => {
  ({ git, nx, read, write, remove } = await makeScratch());
  for (const line of ['g day 2 --year 2019', 'g day 5 --year 2019', 'g helpers kit', 'g helpers far'])
    await nx(line);
  for (const [, , file] of IMPORTS) setNumber(file, 1);
  write(`${DAY}/.gitignore`, 'secret.ts\n');
  write(`${DAY}/samples/sample.txt`, 'any\n');
  write(`${DAY}/samples/sample.json`, { part1: IMPORTS.length });
  write(
    `${DAY}/src/index.ts`,
    `import { defineDay, sum } from '@aoc/core';
${IMPORTS.map(([, specifier], index) => `import n${index} from '${specifier}';`).join('\n')}
export default defineDay({ year: 2019, day: 5, part1: () => sum([${IMPORTS.map((_, index) => `n${index}`)}]) });`,
  );
  for (const line of ['init --initial-branch=main', 'add .', 'commit -m start']) await git(line);
}, 300_000);
afterEach(async () => {
  for (const [, , file] of IMPORTS) setNumber(file, 1);
  await git('checkout .');
  await git('clean -d --force');
});
afterAll(() => remove());

it('replays what has not changed', async () => {
  expect(await outcomes('build test typecheck bench')).toEqual(Array(4).fill('ran'));
  expect(await outcomes('build test typecheck bench')).toEqual(Array(4).fill('replayed'));
}, 300_000);

it.each(IMPORTS)('builds again after an edit to %s', async (_, _specifier, file) => {
  setNumber(file, 4711);
  await outcomes('build');
  expect(read(`${DAY}/dist/solver.js`)).toContain('4711');
});

it.each(IMPORTS.slice(0, 2))('tests and times again after an edit to %s', async (_, _specifier, file) => {
  setNumber(file, 2);
  expect(await outcomes('test bench')).toEqual(['failed', 'failed']);
});

it('checks the types of a day again when those of its helpers change', async () => {
  setNumber('packages/kit/src/index.ts', "'one'");
  expect(await outcomes('typecheck')).toEqual(['failed']);
});

it("tests again after an edit to a worker's file in a package that it does not import", async () => {
  const workerPosting = (number) =>
    write(
      'packages/far/src/worker.ts',
      `import { parentPort } from 'node:worker_threads';\nparentPort?.postMessage(${number});`,
    );
  write(
    `${DAY}/src/index.ts`,
    `import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { defineDay } from '@aoc/core';
const part1 = async () => (await once(new Worker(new URL('../../far/src/worker.ts', import.meta.url)), 'message'))[0];
export default defineDay({ year: 2019, day: 5, part1 });`,
  );
  workerPosting(IMPORTS.length);
  expect([await outcomes('test'), await outcomes('test')]).toEqual([['ran'], ['replayed']]);
  workerPosting(0);
  expect(await outcomes('test')).toEqual(['failed']);
});

describe('where its helpers import a file that lies in no project', () => {
  it.each([
    ['lib/n[1].ts', '../../../lib/n[1]'],
    ['packages/shared/n.ts', '../../shared/n'],
    ['inputs/n.ts', '../../../inputs/n'],
  ])('builds again after an edit to what %s imports', async (file, specifier) => {
    write('packages/kit/src/index.ts', `export { default } from '${specifier}';`);
    write(file, "export { default } from '@aoc/far';");
    for (const number of [4711, 4712]) {
      setNumber('packages/far/src/index.ts', number);
      await outcomes('build');
      expect(read(`${DAY}/dist/solver.js`)).toContain(String(number));
    }
  });

  it('is affected when that file is deleted', async () => {
    write('packages/kit/src/index.ts', "export { default } from '../../../lib/gone';");
    const { out } = await nx('show projects --affected --with-target test --json --files=lib/gone.ts');
    expect(JSON.parse(out).sort()).toEqual(['2019-day05', 'kit']);
  });
});

it('checks the types again when a package of types changes', async () => {
  const lock = JSON.parse(read('package-lock.json'));
  Object.assign(lock.packages['node_modules/@types/turndown'], { version: '5.9.9', integrity: 'sha512-new' });
  await outcomes('typecheck');
  write('package-lock.json', lock);
  expect(await outcomes('typecheck')).toEqual(['ran']);
});

it('tests again when an example changes, wherever the inputs lie', async () => {
  write('.env.local', 'AOC_INPUTS=.elsewhere\n');
  write('.elsewhere/2019/day05/example-1.txt', 'any\n');
  write('.elsewhere/2019/day05/example-1.json', { part1: IMPORTS.length });
  expect(await outcomes('test')).toEqual(['ran']);
  write('.elsewhere/2019/day05/example-1.json', { part1: 0 });
  expect(await outcomes('test')).toEqual(['failed']);
});
