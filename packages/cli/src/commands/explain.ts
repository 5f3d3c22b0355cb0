import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '@aoc/core';
import { standalonePage } from '@aoc/render';
import { explanationText } from '@aoc/render/terminal/text';
import { withFile } from '@aoc/workspace';
import { chooseInput, parseRequest } from '../choose-input';
import type { Context } from '../context';
import { showPath } from '../paths';
import { note, printJson } from '../print';
import type { Exit } from '../exit';
import { parseArguments, parsePart, parseSettings } from '../options';
import { audienceOf } from '../runs';
import { finish } from '../show-solution';
import { solveInput } from '../solution';
import { USAGE } from '../usage';

export async function run(args: readonly string[], context: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(args, context.env, USAGE.explain, 2);
  const [part, settings] = [parsePart(options.part), parseSettings(options.set)];
  const request = parseRequest(context, year, words, options);
  const { day, input } = await chooseInput(context, year, request);
  if (!day.explainer)
    throw new UsageError(`${day.name} has no explanation; one would go in its workbench/explain.ts`);
  const page = options.html === undefined ? undefined : resolve(context.cwd, options.html);
  // `--html input.txt`, with the page's name forgotten, must not cost anyone their input.
  if (page !== undefined && (page === input.path || /\.(txt|json)$/i.test(page))) {
    throw new UsageError('--html takes the name of the page to write, as in --html out.html');
  }

  const solution = await solveInput(context, day, input, { part, settings, role: 'asked', limit: undefined });
  const { params, result } = solution;
  const explanation = await context.runner.call(
    'explaining',
    'explain',
    [day.name, { source: input.bytes, params, result }, false],
    { audience: audienceOf(context, 'listed', day, input.name) },
  );

  if (page !== undefined) {
    const source = await context.viewerScript();
    const html = standalonePage(explanation, input.bytes, {
      source,
      hash: createHash('sha256').update(source).digest('base64'),
    });
    withFile('write', page, () => writeFileSync(page, html));
    note(context, `Wrote ${showPath(context, page)}`);
  }
  if (options.json) printJson(context, explanation);
  else if (page === undefined)
    context.out.write(explanationText(explanation, { ...context.out, full: options.full === true }));
  return finish(context, request, solution);
}
