import { UsageError } from '@aoc/core';
import { chooseInput, parseRequest } from '../choose-input';
import { note, printJson, type Context } from '../context';
import type { Exit } from '../exit';
import { parseArguments, parsePart, parseSettings } from '../options';
import { finish, paramsText, solutionJson, solutionText, solveInput } from '../solution';

const OPTIONS = {
  input: 'value',
  part: 'value',
  set: 'list',
  sample: 'flag',
  all: 'flag',
  watch: 'flag',
  json: 'flag',
} as const;

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(args, context.env, OPTIONS, 2);
  const part = parsePart(options.part);
  const settings = parseSettings(options.set);

  if (options.all) {
    if (words.length > 0 || options.input !== undefined || options.set || options.watch) {
      throw new UsageError('--all takes no day, file, --set or --watch');
    }
    const { solveAll } = (await context.host.load(
      'cli',
      'commands/solve-all',
    )) as typeof import('./solve-all');
    return solveAll(context, { year, part, sample: options.sample === true, json: options.json === true });
  }

  const request = parseRequest(context, year, words, options);
  if (options.watch) {
    const { watch } = (await context.host.load(
      'cli',
      'commands/solve-watch',
    )) as typeof import('./solve-watch');
    return watch(context, year, request, args);
  }

  const { day, input } = await chooseInput(context, year, request);
  const solution = await solveInput(context, day, input, part, settings);
  if (options.json) printJson(context, solutionJson(solution));
  else context.out.write(solutionText(context.out, solution));

  if (options.json && Object.keys(input.params).length > 0)
    note(context, `With ${paramsText(solution)}, by the case file.`);
  return finish(context, request, day, solution);
}
