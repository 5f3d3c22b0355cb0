import { parsePackageName } from '@aoc/calendar/dates';
import { logger, type GeneratorCallback, type Tree } from '@nx/devkit';
import { addPackage, install, NAME_FORM } from './package';

const EXAMPLE = `/** An example; put your own here. */
export function last<T>(items: readonly T[]): T {
  return items[items.length - 1];
}
`;

export default function generateHelpers(tree: Tree, { name }: { name: string }): GeneratorCallback {
  if (!NAME_FORM.test(name) || parsePackageName(name))
    throw new Error(
      `"${name}" cannot name helpers: use small letters, digits and dashes, and not a day's name.`,
    );
  if (name === 'tools' || tree.exists(`packages/${name}/package.json`))
    throw new Error(`There is a package ${name} already.`);
  addPackage(tree, name, { 'src/index.ts': EXAMPLE });
  return () => {
    install(tree.root);
    logger.info(`\nWrite packages/${name}/src/index.ts. In a day: import { last } from '@aoc/${name}';`);
  };
}
