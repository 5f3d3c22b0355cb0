/** `day-facts <package>`: prints, as JSON, what a variant of that day starts with. */
import { pathToFileURL } from 'node:url';
import type { AnyDay } from '@aoc/core';
import { findDays } from '@aoc/workspace';

export default async function dayFacts(root: string, [name]: string[]): Promise<void> {
  const file = findDays(root).find((day) => day.name === name)?.entries.solver ?? '';
  const { title, params = {} } = (await import(pathToFileURL(file).href)).default as AnyDay;
  const defaults = Object.entries(params).map(([key, parameter]) => [
    key,
    typeof parameter.default === 'string' ? parameter.default : Number(parameter.default),
  ]);
  console.log(JSON.stringify({ title, params: Object.fromEntries(defaults) }));
}
