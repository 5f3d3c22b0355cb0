import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { dayFolderName } from '@aoc/calendar/dates';
import { listCases, readExpectation } from '@aoc/workspace';

export interface Case {
  readonly path: string;
  /** From the case file; without one, the two solvers are checked against each other. */
  readonly answers: readonly (string | undefined)[];
}

const GENERATED_SEEDS = [1, 2, 3];

/** A day's inputs in a folder of cases, or generated ones, written to `scratch`, if no folder is named. */
export function casesOf(day: number, folder: string | undefined, aoc: string, scratch: string): Case[] {
  if (folder === undefined) {
    return GENERATED_SEEDS.map((seed) => {
      const path = join(scratch, `${day}-${seed}.txt`);
      writeFileSync(
        path,
        execFileSync(process.execPath, [aoc, 'generate', String(day), '--year=2023', `--seed=${seed}`]),
      );
      return { path, answers: [] };
    });
  }
  return casesIn(folder, day);
}

export function casesIn(folder: string, day: number): Case[] {
  return listCases(join(folder, dayFolderName(day)))
    .filter(({ path }) => !/^(example|diagnose)-/.test(basename(path)))
    .map(({ path }) => {
      const { part1, part2 } = readExpectation(path) ?? {};
      return { path, answers: [part1 ?? undefined, part2 ?? undefined] };
    });
}
