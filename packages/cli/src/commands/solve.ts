import { isUsersDay } from '@aoc/calendar/dates';
import { UsageError, type Part } from '@aoc/core';
import type { GivenParams } from '@aoc/core/run';
import { ownInputPath } from '@aoc/workspace';
import { solveAndCheck } from '../checks';
import { chooseInput, parseRequest, type Request } from '../choose-input';
import type { Context } from '../context';
import { showSamples } from '../examples';
import { Exit } from '../exit';
import { parseArguments, parsePart, parseSettings, withTimeout } from '../options';
import { showPath } from '../paths';
import { note, printJson } from '../print';
import { askedLimit } from '../runs';
import { finish, solveAndShow } from '../show-solution';
import { paramsText, solutionJson, uncheckedNotes } from '../solution-text';
import { USAGE } from '../usage';

interface Options {
  readonly year: number;
  readonly part?: Part;
  readonly settings: GivenParams;
  readonly examples?: boolean;
  readonly reveal?: boolean;
  readonly json?: boolean;
}

export async function run(args: readonly string[], given: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(args, given.env, USAGE.solve, 2);
  const context = withTimeout(given, options.timeout);
  const parsed = { ...options, year, part: parsePart(options.part), settings: parseSettings(options.set) };

  if (options.all) {
    if (words.length > 0 || options.input !== undefined || options.set || options.watch || options.examples)
      throw new UsageError('--all takes no day, file, --set, --examples or --watch');
    return (await import('./solve-all')).solveAll(context, parsed);
  }

  const request = parseRequest(context, year, words, options);
  if (!options.watch) return solveOnce(context, request, parsed);
  return (await import('../watch')).watch(context, request, parsed, (fresh, day) =>
    solveOnce(fresh, request, { examples: isUsersDay(day) && !request.sample, ...parsed }),
  );
}

async function solveOnce(context: Context, request: Request, options: Options): Promise<Exit> {
  const { year, part, settings, reveal, json } = options;
  const { day, input } = await chooseInput(context, year, request);
  if (options.examples) {
    await showSamples({ ...context, out: context.logs }, day, options);
    if (input.source === 'sample' && !request.sample && !json) {
      note(context, `Put your own input in ${showPath(context, ownInputPath(context, day))}`);
      return Exit.Done;
    }
    // A cache that was filled from an example would give a wrong answer on the input.
    void context.runner.renew();
  }
  if (!json)
    return finish(context, request, await solveAndShow(context, day, input, { part, settings, reveal }));

  const solution = await solveAndCheck(context, day, input, {
    part,
    settings,
    role: 'asked',
    limit: askedLimit(context),
  });
  printJson(context, solutionJson(solution));
  for (const text of uncheckedNotes(solution)) note(context, text);
  if (Object.keys(input.expected.params ?? {}).length > 0)
    note(context, `With ${paramsText(solution)}, by the case file.`);
  return finish(context, request, solution);
}
