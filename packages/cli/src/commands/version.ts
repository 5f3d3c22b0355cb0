import { join } from 'node:path';
import type { Context } from '../context';
import { Exit } from '../exit';
import { readText } from '../read';

export function versionOf({ host }: Context): string {
  return (JSON.parse(readText(join(host.root, 'package.json'))) as { version: string }).version;
}

export async function run(_args: readonly string[], context: Context): Promise<Exit> {
  context.out.write(`${versionOf(context)}\n`);
  return Exit.Done;
}
