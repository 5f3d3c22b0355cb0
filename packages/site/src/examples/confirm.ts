/** The examples of a day that we can solve. */
import type { GivenParams, PartKey } from '@aoc/core/run';
import { lastSentence, stressedIn, type Article } from '../passage';
import { LOOKS_BACK, MENTIONS_EXAMPLE, PART_KEYS, type Example } from './example';

/** The answers that a solver gives on a block, or undefined if that is no input of its day. */
export type Solve = (text: string) => Promise<Partial<Record<PartKey, string | null>> | undefined>;

/** The blocks that are brought as examples, with those answers that the page bears out. */
export async function confirmExamples(
  articles: readonly Article[],
  solve: Solve,
  params?: GivenParams,
): Promise<Example[]> {
  const examples = new Map<string, Example>();
  for (const [part, article] of articles.slice(0, 2).entries()) {
    for (const [index, { kind, text }] of article.entries()) {
      const isNew =
        examples.size === 0 ||
        (MENTIONS_EXAMPLE.test(article[index - 1]?.text ?? '') &&
          !LOOKS_BACK.test(lastSentence(article[index - 1])));
      const answers = kind === 'block' && isNew && !examples.has(text) ? await solve(text) : undefined;
      const borneOut = PART_KEYS.filter((key, own) =>
        articles[own]?.some((passage) => stressedIn(passage).includes(answers?.[key] ?? '')),
      );
      const isRedrawn = [...examples.values()].some(({ expected }) =>
        borneOut.every((key) => expected[key] === answers?.[key]),
      );
      if (borneOut.length === 0 || isRedrawn) continue;
      examples.set(text, {
        text,
        part: part + 1,
        expected: {
          ...Object.fromEntries(borneOut.map((key) => [key, answers?.[key]])),
          ...(params && { params }),
        },
      });
    }
  }
  return [...examples.values()];
}
