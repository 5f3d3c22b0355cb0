import { findDay, originalOf } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import { reachableScale } from '@aoc/core/generate';
import type { Context } from '../context';
import { note } from '../print';
import { Exit } from '../exit';
import { parseArguments, parseNumber } from '../options';
import { generated } from '../runs';
import { USAGE } from '../usage';

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(args, context.env, USAGE.generate, 1);
  if (words.length === 0) throw new UsageError('name a day, as in "aoc generate 7"');
  const day = findDay(context.days, year, words[0]);
  const seed = parseNumber('seed', options.seed, { min: 0, max: Number.MAX_SAFE_INTEGER, whole: true }) ?? 1;
  const scale = parseNumber('scale', options.scale, { min: 0.001, max: 100 }) ?? 1;
  const maker = day.generator ? day : originalOf(context.days, day);
  if (!maker?.generator)
    throw new UsageError(`${day.name} has no generator; one would go in its workbench/generate.ts`);

  // Standard output is for the input alone.
  const { text, scales } = await generated(
    { ...context, logs: context.err },
    maker,
    seed,
    options.tricky ? 'tricky' : scale,
    { role: 'listed', limit: undefined },
  );
  const reachable = reachableScale({ scales }, scale);
  if (options.tricky && options.scale !== undefined)
    note(context, 'Tricky inputs are always small, so --scale is not used.');
  else if (reachable !== scale)
    note(
      context,
      `Day ${day.day} cannot follow the scale to ${scale}, so this is scale ${reachable}: ${scales?.why}`,
    );
  context.out.write(text);
  return Exit.Done;
}
