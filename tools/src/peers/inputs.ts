import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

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
  const dayFolder = join(folder, `day${String(day).padStart(2, '0')}`);
  return readdirSync(dayFolder)
    .filter((name) => name.endsWith('.txt') && !/^(example|diagnose)-/.test(name))
    .map((name) => {
      const json = join(dayFolder, name.replace(/txt$/, 'json'));
      const { part1, part2 } = (existsSync(json) ? JSON.parse(readFileSync(json, 'utf8')) : {}) as Record<
        string,
        string | undefined
      >;
      return { path: join(dayFolder, name), answers: [part1, part2] };
    });
}
