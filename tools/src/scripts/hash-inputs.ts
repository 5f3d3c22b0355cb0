/** `hash-inputs <year> <day>`: prints a hash of a day's stored inputs and their case files, for Nx's cache. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { caseFileOf, dayFolder, openCheckout, textFilesIn } from '@aoc/workspace';

export default function hashInputs(root: string, [year, day]: string[]): void {
  const inputs = textFilesIn(dayFolder(openCheckout(root), { year: Number(year), day: Number(day) }));
  const hash = createHash('sha256');
  for (const path of [...inputs, ...inputs.map(caseFileOf)].filter((one) => existsSync(one)))
    hash.update(basename(path)).update(readFileSync(path));
  console.log(hash.digest('hex'));
}
