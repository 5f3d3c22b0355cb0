/** Picks the examples out of a puzzle's preformatted blocks, most of which are diagrams. */
import { Input, type Part } from '@aoc/core';
import { partKey, runDay, type PartKey, type Result } from '@aoc/core/run';
import { glanceAt } from '@aoc/core/usual';
import type { Article } from '@aoc/site';
import type { ShelvedDay } from '../shelf';

export interface Example {
  readonly text: string;
  readonly answers: Partial<Record<PartKey, string>>;
}

const isAnnounced = ({ introduction }: Article['blocks'][number]): boolean =>
  /\bexample\b/i.test(introduction);
const keyOf = (article: number): PartKey => partKey((article + 1) as Part);

export async function examplesOf(
  articles: readonly Article[],
  day: ShelvedDay | undefined,
): Promise<Example[]> {
  const loaded = day?.usual && (await Promise.all([day.solver(), day.usual()]).catch(() => undefined));
  if (!loaded) return guessedExamples(articles.slice(0, 2));
  const [{ default: solver }, { default: looksUsual }] = loaded;
  // An example takes few steps; one that was meant for other parameters may take ever so many.
  const params = solver.params?.work && { work: solver.params.work.default / 100n };
  return confirmedExamples(articles.slice(0, 2), (text) => {
    try {
      return { result: runDay(solver, text, { params }), isUsual: looksUsual(glanceAt(new Input(text))) };
    } catch {
      return undefined;
    }
  });
}

/** For a day that we can solve: blocks that it accepts, with those of its answers that the page also stresses. */
function confirmedExamples(
  articles: readonly Article[],
  solve: (text: string) => { result: Result; isUsual: boolean } | undefined,
): Example[] {
  const examples = new Map<string, Example>();
  for (const block of articles.flatMap(({ blocks }) => blocks)) {
    const { result, isUsual } = solve(block.text) ?? {};
    if (!result || (!result.part1 && !result.part2)) continue;
    const confirmed = articles.flatMap(({ stressed }, index) =>
      stressed.filter((value) => value === result[keyOf(index)]).map((value) => [keyOf(index), value]),
    );
    const signs = [isUsual, confirmed.length > 0, isAnnounced(block) || examples.size === 0];
    if (signs.filter(Boolean).length >= 2)
      examples.set(block.text, { text: block.text, answers: Object.fromEntries(confirmed) });
  }
  return [...examples.values()];
}

/** For any other: each part's first announced block, or the last part's, with the last value stressed as its answer. */
function guessedExamples(articles: readonly Article[]): Example[] {
  const examples = new Map<string, Example>();
  let text: string | undefined;
  articles.forEach(({ blocks, stressed }, index) => {
    const announced = blocks.filter(
      (block) =>
        isAnnounced(block) && !(index > 0 && /\b(above|same|again|earlier)\b/i.test(block.introduction)),
    );
    text = announced[0]?.text ?? text ?? blocks[0]?.text;
    if (text === undefined) return;
    const answer = announced.length <= 1 ? stressed.at(-1) : undefined;
    examples.set(text, {
      text,
      answers: { ...examples.get(text)?.answers, ...(answer !== undefined && { [keyOf(index)]: answer }) },
    });
  });
  return [...examples.values()];
}
