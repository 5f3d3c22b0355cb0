import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** The licences of the packages among these source files, which must travel with their bundled code. */
export function licenceNotices(root: string, sources: readonly string[]): string {
  const folders = new Set(
    sources.flatMap(
      (source) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(source.replaceAll('\\', '/')) ?? [],
    ),
  );
  const notices = [...folders].sort().map((folder) => {
    const read = (file: string): string => readFileSync(resolve(root, folder, file), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
    const texts = readdirSync(resolve(root, folder)).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map((file) => read(file).trim())].join('\n\n');
  });
  return `${['The aoc command contains code from these packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
