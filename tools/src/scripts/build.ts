/** `build [package]`: one package's share of `dist`, or all of it. With `--skip-broken-days` these only warn. */
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildForCommand, dayPackages } from '../build/command';
import { buildLibrary } from '../build/library';
import { licenceNotices } from '../build/licences';
import { dateOfPackage } from '../date';

export default async function build([target]: string[], root: string): Promise<void> {
  if (target === 'calendar') return buildLibrary(root, []);
  if (target === 'cli') return buildCli(root);
  if (target !== undefined && target !== '--skip-broken-days') {
    await buildForCommand(root, target);
    return;
  }

  const days = dayPackages(root);
  const broken: string[] = [];
  for (const name of days) {
    await buildForCommand(root, name).catch((error: Error) => {
      if (target === undefined || error.name !== 'CompileError') throw error;
      console.warn(`Left out of the build: ${error.message}`);
      broken.push(name);
    });
  }
  const dist = join(root, 'dist');
  for (const name of existsSync(dist) ? readdirSync(dist) : []) {
    if (dateOfPackage(name) && (!days.includes(name) || broken.includes(name)))
      rmSync(join(dist, name), { recursive: true });
  }
  await buildCli(root);
  await buildLibrary(root, broken);
}

async function buildCli(root: string): Promise<void> {
  const sources = await buildForCommand(root, 'cli');
  writeFileSync(join(root, 'dist/cli/LICENCES.txt'), licenceNotices(root, sources));
}
