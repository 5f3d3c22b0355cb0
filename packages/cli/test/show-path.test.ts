import { posix, win32 } from 'node:path';
import { jest } from '@jest/globals';

/** `showPath` under one system's rules for paths, whichever system runs the test. */
async function showPathWith(rules) {
  jest.resetModules();
  jest.unstable_mockModule('node:path', () => rules);
  return (await import('../src/paths')).showPath;
}

it.each([
  ['C:\\aoc\\inputs\\a.txt', 'inputs/a.txt'],
  ['C:\\aoc', '.'],
  ['C:\\other\\a.txt', 'C:/other/a.txt'],
  ['D:\\aoc\\a.txt', 'D:/aoc/a.txt'],
  ['\\\\server\\share\\a.txt', '//server/share/a.txt'],
])('shows %s on Windows as %s', async (path, shown) => {
  expect((await showPathWith(win32))({ cwd: 'C:\\aoc' }, path)).toBe(shown);
});

it('keeps a backslash where it is part of a name', async () => {
  expect((await showPathWith(posix))({ cwd: '/aoc' }, '/aoc/inputs/a\\b.txt')).toBe('inputs/a\\b.txt');
});
