/** The command's entry in an installed package. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import days from 'virtual:days';
import { main } from './main';

export function start(root: string): Promise<void> {
  return main({
    root,
    isCheckout: false,
    days,
    viewerScript: () => readFile(join(root, 'dist/viewer.js'), 'utf8'),
  });
}
