import { updateJson, type Tree } from '@nx/devkit';
import { dateOfPackage } from '../date';

/** Rewrites the library's list of days from the packages that exist. */
export function updateCalendar(tree: Tree): void {
  const days = tree
    .children('packages')
    .flatMap((name) => {
      const date = dateOfPackage(name);
      return date && tree.exists(`packages/${name}/package.json`) ? [{ name, ...date }] : [];
    })
    .sort((a, b) => a.year - b.year || a.day - b.day);

  const entries = days.map(({ name, year, day }) => {
    const usual = tree.exists(`packages/${name}/src/usual.ts`)
      ? `, usual: () => import('@aoc/${name}/usual')`
      : '';
    return `  { year: ${year}, day: ${day}, solver: () => import('@aoc/${name}')${usual} },\n`;
  });
  tree.write(
    'packages/calendar/src/days.ts',
    `// Rewritten by the day generator.
import type { Calendar } from './calendar';

export const DAYS: Calendar = [
${entries.join('')}];
`,
  );

  updateJson<{ dependencies: Record<string, string> }>(tree, 'packages/calendar/package.json', (manifest) => {
    const names = ['core', ...days.map(({ name }) => name)].sort();
    return { ...manifest, dependencies: Object.fromEntries(names.map((name) => [`@aoc/${name}`, '*'])) };
  });
}
