import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError, type Part } from '@aoc/core';
import type { Explanation } from '@aoc/core/explanation';
import type { GivenParams } from '@aoc/core/run';
import { standalonePage } from '@aoc/render';
import { Player, type Bookmark } from '@aoc/render/terminal/player';
import { LAST_FRAME, type TextOptions } from '@aoc/render/terminal/styled';
import { explanationText } from '@aoc/render/terminal/text';
import { withFile } from '@aoc/workspace';
import { chooseInput, parseRequest, type Request } from '../choose-input';
import type { Context } from '../context';
import { Exit } from '../exit';
import { explainInput } from '../explanation';
import { reportFailure } from '../failure';
import { parseArguments, parsePart, parseSettings, withTimeout } from '../options';
import { showPath } from '../paths';
import { play } from '../play';
import { note, printJson } from '../print';
import { finish } from '../show-solution';
import { USAGE } from '../usage';

interface Options extends Pick<TextOptions, 'full' | 'frames'> {
  readonly year: number;
  readonly part?: Part;
  readonly settings: GivenParams;
  readonly page?: string;
  readonly json?: boolean;
}

export async function run(args: readonly string[], given: Context): Promise<Exit> {
  const { options, words, year } = parseArguments(args, given.env, USAGE.explain, 2);
  const context = withTimeout(given, options.timeout);
  const parsed: Options = {
    year,
    part: parsePart(options.part),
    settings: parseSettings(options.set),
    page: options.html === undefined ? undefined : resolve(context.cwd, options.html),
    json: options.json,
    full: options.full === true,
    frames: options.frame?.split(',').map(parseFrames),
  };
  const request = parseRequest(context, year, words, options);
  let bookmark: Bookmark | undefined;
  const explain = (fresh: Context, outdated?: AbortSignal): Promise<Exit> =>
    explainOnce(fresh, request, parsed, async (explanation) => {
      const player = new Player(explanation, bookmark);
      await play(player, fresh.out, outdated);
      ({ bookmark } = player);
    });
  if (!options.watch) return explain(context);
  return (await import('../watch')).watch(
    context,
    request,
    { ...parsed, written: parsed.page },
    (fresh, _, outdated) => explain(fresh, outdated),
  );
}

function parseFrames(text: string): [first: number, last: number] {
  const [first, last = first] = /^\s*\d+(-\d+)?\s*$/.test(text) ? text.split('-').map(Number) : [0];
  if (first >= 1 && last >= first) return [first, last];
  throw new UsageError(`--frame takes numbers from 1, as in 7 or 7,100-110, not ${JSON.stringify(text)}`);
}

async function explainOnce(
  context: Context,
  request: Request,
  options: Options,
  watchFilms: (explanation: Explanation) => Promise<void>,
): Promise<Exit> {
  const { year, page, json, full, frames } = options;
  const { day, input } = await chooseInput(context, year, request);
  // `--html input.txt`, with the page's name forgotten, must not cost anyone their input.
  if (page !== undefined && (page === input.path || /\.(txt|json)$/i.test(page))) {
    throw new UsageError('--html takes the name of the page to write, as in --html out.html');
  }

  const explained = await explainInput(context, day, input, options);
  const { explanation } = explained;
  // The day's process must not take keys from the player.
  await context.runner.close();
  if (page !== undefined) {
    const source = await context.viewerScript();
    const html = standalonePage(explanation, input.bytes, {
      source,
      hash: createHash('sha256').update(source).digest('base64'),
    });
    withFile('write', page, () => writeFileSync(page, html));
    note(context, `Wrote ${showPath(context, page)}`);
  }
  if (json) printJson(context, explanation);
  else if (page === undefined) {
    const hasFilm = explanation.parts.some(({ blocks }) => blocks.some(({ kind }) => kind === 'film'));
    const isPlayed = hasFilm && !full && !frames && context.out.isTerminal && context.hasKeyboard();
    if (isPlayed) await watchFilms(explanation);
    context.out.write(
      explanationText(explanation, { ...context.out, full, frames: isPlayed ? LAST_FRAME : frames }),
    );
  }
  if (explained.ending === 'failed') return reportFailure(context, explained.error, false);
  return explained.ending === 'solved' ? finish(context, request, explained.solution) : Exit.Interrupted;
}
