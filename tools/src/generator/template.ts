/** A new day's `src/index.ts`, from an EJS template. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { inspect } from 'node:util';
import { lastDay, type PuzzleDate } from '@aoc/calendar/dates';
import { readText, type Workspace } from '@aoc/workspace';
import ejs from 'ejs';

export interface DayFacts {
  readonly title: string;
  readonly params: Readonly<Record<string, number | string>>;
}

/** `--template` is typed where the user stands, but a default in `nx.json` starts from the root. */
export function findTemplate({ cwd, root }: Workspace, name: string): string {
  const typed = resolve(cwd, name);
  return existsSync(typed) ? typed : resolve(root, name);
}

/** A text stays text between quotes of any kind, and in a comment. */
function asSource(value: unknown): string {
  if (typeof value !== 'string') return inspect(value, { breakLength: Infinity });
  return JSON.stringify(value)
    .slice(1, -1)
    .replace(/['`]|\$(?=\{)|(?<=\*)\//g, '\\$&');
}

export function fillTemplate(path: string, { year, day }: PuzzleDate, facts: DayFacts): string {
  const parts = day < lastDay(year) ? ['part1', 'part2'] : ['part1'];
  const template = `${readText(path)}\n`;
  // As in a template that was copied from another day.
  for (const [name, value] of Object.entries({ year, day })) {
    const hasTag = new RegExp(`<%[=-] *${name}\\b`).test(template);
    const written = new RegExp(`\\b${name}: *(\\d+)`).exec(template)?.[1];
    if (!hasTag && written !== undefined && Number(written) !== value)
      throw new Error(`${path} has "${name}: ${written}". Write "${name}: <%= ${name} %>" there.`);
  }
  return ejs.render(template, { year, day, parts, ...facts }, { filename: path, escape: asSource });
}
