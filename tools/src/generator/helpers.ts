import { parsePackageName } from '@aoc/calendar/dates';
import { logger, type GeneratorCallback, type Tree } from '@nx/devkit';
import { addPackage, install, NAME_FORM } from './package';
import { HELPERS_FILES } from './template';

export default async function generateHelpers(
  tree: Tree,
  { name }: { name: string },
): Promise<GeneratorCallback> {
  if (!NAME_FORM.test(name) || parsePackageName(name))
    throw new Error(
      `"${name}" cannot name helpers: use small letters, digits and dashes, and not a day's name.`,
    );
  if (name === 'tools' || tree.children(`packages/${name}`).length > 0)
    throw new Error(`There is a package ${name} already.`);
  await addPackage(tree, {
    name,
    files: HELPERS_FILES,
    tags: ['kind:helpers'],
    exports: { '.': './src/index.ts', './*': './src/*.ts' },
  });
  return () => {
    install(tree.root);
    logger.info(`\nWrite packages/${name}/src/index.ts. In a day: import { last } from '@aoc/${name}';`);
  };
}
