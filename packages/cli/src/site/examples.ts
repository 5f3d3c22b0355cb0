import { type PuzzleDate } from '@aoc/calendar/dates';
import { solutionOf } from '@aoc/calendar/engine';
import { Input, isInputError } from '@aoc/core';
import { shareOfWork, type Result } from '@aoc/core/run';
import { glanceAt } from '@aoc/core/usual';
import { HOME_YEAR } from '@aoc/core/year';
import { confirmExamples, type Article, type Example } from '@aoc/site';
import type { Context } from '../context';
import { exampleLimit, factsOf } from '../runs';
import { solveInput } from '../solution';

/** An example takes few steps; a diagram that happens to parse may take ever so many. */
const WORK_SHARE = 100n;

/** Our own solvers can confirm an example. The user's may be wrong, which is what the examples are to show. */
export async function confirmedExamples(
  context: Context,
  { year, day }: PuzzleDate,
  articles: readonly Article[],
): Promise<Example[] | undefined> {
  const ours = year === HOME_YEAR ? solutionOf(context.days, { year, day }) : undefined;
  const loaded =
    ours?.usual && (await Promise.all([factsOf(context, ours), ours.usual()]).catch(() => undefined));
  if (!loaded) return undefined;
  const [facts, { default: looksLikeInput }] = loaded;
  const changed = Object.entries(facts.params ?? {}).filter(([, { example }]) => example !== undefined);
  const params =
    changed.length > 0
      ? Object.fromEntries(changed.map(([name, { example }]) => [name, Number(example)]))
      : undefined;
  const work = shareOfWork(facts, WORK_SHARE);

  const solve = async (text: string): Promise<Result | undefined> => {
    if (!looksLikeInput(glanceAt(new Input(text)))) return undefined;
    const input = {
      source: 'sample',
      name: "the page's example",
      bytes: Buffer.from(text),
      expected: {},
    } as const;
    const options = {
      settings: { ...params, ...work },
      role: 'aside',
      limit: exampleLimit(context, {}),
    } as const;
    try {
      return (await solveInput(context, ours, input, options)).result;
    } catch (error) {
      if (!isInputError(error)) throw error;
      return undefined;
    }
  };
  return confirmExamples(articles, solve, params);
}
