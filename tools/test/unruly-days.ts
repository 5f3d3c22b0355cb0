/** For tests of days that are slow, endless or worse, in real processes. */
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { parsePackageName } from '@aoc/calendar/dates';

export const INPUT = 'real\n';
export const ENDLESS = '{ for (;;); }';
export const onLinux = process.platform === 'linux' ? it : it.skip;
export const exceptOnWindows = process.platform === 'win32' ? it.skip : it;

/** Gives a function that writes a day, whose parts are `body`, and its input. Each test starts with none. */
export function dayWriter(scratch) {
  const written = [];
  afterEach(() => {
    for (const name of ['inputs', ...written.splice(0)])
      rmSync(scratch().path(name), { recursive: true, force: true });
  });
  return (name, body, top = '') => {
    const { year, day } = parsePackageName(name);
    const folder = `inputs/${year}/day${String(day).padStart(2, '0')}`;
    scratch().write(
      `packages/${name}/src/index.ts`,
      `import fs from 'node:fs';\nimport { defineDay } from '@aoc/core';\n${top}\nexport default defineDay({ year: ${year}, day: ${day}, ${body} });\n`,
    );
    scratch().write(`${folder}/input.txt`, INPUT);
    written.push(`packages/${name}`);
    return folder;
  };
}

/** A program that runs `hold` keeps a connection open, so that its start and its end are events. */
export async function lifeline() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const connected = once(server, 'connection').finally(() => server.close());
  return {
    hold: `new Promise((resolve) => process.getBuiltinModule('net').connect(${server.address().port}, '127.0.0.1', resolve))`,
    started: connected,
    ended: connected.then(
      ([socket]) =>
        new Promise((resolve) =>
          socket
            .on('error', () => undefined)
            .on('close', resolve)
            .resume(),
        ),
    ),
  };
}
