import { once } from 'node:events';
import { isUsersDay } from '@aoc/calendar/dates';
import { printable, UsageError, type Part } from '@aoc/core';
import { plainAnswer } from '@aoc/core/run';
import { ownInputPath } from '@aoc/workspace';
import { chooseInput, parseRequest } from '../choose-input';
import type { Context } from '../context';
import { showSamples } from '../examples';
import { Exit } from '../exit';
import { parseArguments, parsePart, parseSettings } from '../options';
import { showPath } from '../paths';
import { note, printJson } from '../print';
import {
  finish,
  paramsText,
  solutionJson,
  solveAndShow,
  solveInput,
  verdictsOf,
  type Solution,
} from '../solution';
import { USAGE } from '../usage';

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(args, context.env, USAGE.solve, 2);
  const part = parsePart(options.part);
  const settings = parseSettings(options.set);

  if (options.all) {
    if (words.length > 0 || options.input !== undefined || options.set || options.watch || options.examples)
      throw new UsageError('--all takes no day, file, --set, --examples or --watch');
    const { solveAll } = await import('./solve-all');
    return solveAll(context, { year, part, sample: options.sample ?? false, json: options.json === true });
  }

  const request = parseRequest(context, year, words, options);
  if (options.watch) return (await import('./solve-watch')).watch(context, year, request, args);
  // `--watch` starts each run ahead of time, and says when the day may be loaded.
  if (context.env.AOC_STANDBY) await once(process, 'message').then(() => process.disconnect());

  const { day, input } = await chooseInput(context, year, request);
  if (options.examples) {
    await showSamples(options.json ? { ...context, out: context.err } : context, day, part);
    const hasNoOtherInput = input.source === 'sample' && !request.sample && !options.json;
    if (hasNoOtherInput) {
      note(context, `Put your own input in ${showPath(context, ownInputPath(context, day))}`);
      return Exit.Done;
    }
  }
  if (!options.json) {
    return finish(
      context,
      request,
      await solveAndShow(context, day, input, { part, settings, reveal: options.reveal }),
    );
  }

  // The JSON must wait for part 2, which in a day that is being written may never end.
  const onPart = (ended: Part, { result }: Solution): void => {
    if (ended === 1 && !part && result.part1 && isUsersDay(day) && context.err.isTerminal)
      note(context, `Part 1: ${printable(plainAnswer(result, 1) ?? '')}`);
  };
  const solution = await solveInput(context, day, input, { part, settings, onPart });
  printJson(context, solutionJson(solution, await verdictsOf(context, solution)));
  if (input.expected.params && Object.keys(input.expected.params).length > 0)
    note(context, `With ${paramsText(solution)}, by the case file.`);
  return finish(context, request, solution);
}
