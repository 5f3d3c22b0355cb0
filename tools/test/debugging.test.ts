import { createServer } from 'node:net';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { makeScratch } from './scratch';

let node, path, read, write, remove, addHeapsDay;

beforeAll(async () => {
  ({ node, path, read, write, remove, addHeapsDay } = await makeScratch());
  await addHeapsDay('2022-day02', 2022);
  write('inputs/2022/day02/input.txt', 'ab 77\n');
  write(
    'packages/2022-day02/test/open.test.ts',
    "it('runs', () => expect(import.meta.url).toContain('open'));",
  );
});
afterAll(() => remove());

it.each([
  ['Solve the open day', 'src/index.ts', /Part 1 {2}77/],
  ["Solve the open day's sample", 'workbench/explain.ts', /Part 1 {2}9/],
  ['Run the open test file', 'test/open.test.ts', /Tests: +1 passed/],
])('has a launch configuration for the editor: %s', async (name, open, printed) => {
  const file = path(`packages/2022-day02/${open}`);
  const variables = { workspaceFolder: path('.'), file, fileDirname: dirname(file) };
  const filled = (text) => text.replace(/\$\{(\w+)\}/g, (_, variable) => variables[variable]);
  const { configurations } = JSON.parse(read('.vscode/launch.json'));
  const { runtimeArgs = [], program, args, cwd } = configurations.find((one) => one.name === name);
  const { out, err } = await node([...runtimeArgs, program, ...args].map(filled), {}, filled(cwd));
  expect(out + err).toMatch(printed);
});

it("gives the debugger's port to the process in which jest runs the tests", async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  write(
    'packages/2022-day02/test/port.test.ts',
    `import { url } from 'node:inspector';\nit('is inspected', () => expect(url()).toContain(':${port}/'));`,
  );
  const { err } = await node([
    `--inspect=${port}`,
    'node_modules/jest/bin/jest.js',
    '--runInBand',
    'port.test',
  ]);
  expect(err).toMatch(/Tests: +1 passed/);
});
