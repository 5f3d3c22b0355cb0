/** `plain-speed <folder of cases> [day]...`: times the plain way of each tuned day beside its solver. */
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { times, type AnyDay } from '@aoc/core';
import { runDay, type Result } from '@aoc/core/run';
import { findDays } from '@aoc/workspace';
import { casesIn } from '../peers/inputs';
import { median } from '../peers/measure';

/** Enough rounds for the engine to optimise a solver. The plain ways run long enough in one. */
const TUNED_ROUNDS = 100;

export default async function plainSpeed(root: string, [named, ...wanted]: string[]): Promise<void> {
  if (named === undefined) {
    console.error('usage: npm run plain-speed -- <folder of cases> [day]...');
    process.exitCode = 2;
    return;
  }
  for (const { name, day, folder } of findDays(root)) {
    const isWanted = wanted.length === 0 || wanted.includes(String(day));
    if (!isWanted || !existsSync(join(folder, 'src/plain.ts'))) continue;
    const load = async (file: string): Promise<AnyDay> =>
      (await import(pathToFileURL(join(folder, file)).href)).default;
    const [plain, tuned] = [await load('src/plain.ts'), await load('src/index.ts')];
    const cases = casesIn(resolve(process.env.INIT_CWD ?? '.', named), day);
    const inputs = cases.map(({ path }) => readFileSync(path));
    const round = (solver: AnyDay): Result[] => inputs.map((input) => runDay(solver, input));
    const [fast, slow] = [times(TUNED_ROUNDS, () => round(tuned)).flat(), round(plain)];
    if (slow.some(({ part1, part2 }, index) => part1 !== fast[index].part1 || part2 !== fast[index].part2))
      throw new Error(`the two ways of ${name} disagree`);
    console.log(`${name}: plain ${medianMs(slow)} ms, tuned ${medianMs(fast)} ms`);
  }
}

function medianMs(results: readonly Result[]): number {
  const totals = results.map(({ ms: { parse, part1 = 0, part2 = 0 } }) => parse + part1 + part2);
  return Number(median(totals).toPrecision(2));
}
