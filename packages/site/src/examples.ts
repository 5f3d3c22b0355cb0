/** Picks a puzzle's examples out of its blocks, most of which are diagrams, by what all pages have in common. */
import type { GivenParams, PartKey } from '@aoc/core/run';
import type { Article, Passage } from './puzzle-page';

export interface Example {
  readonly text: string;
  /** Its case file. */
  readonly expected: Partial<Record<PartKey, string>> & { params?: GivenParams; guessed?: true };
}

const PART_KEYS = ['part1', 'part2'] as const;
const MENTIONS_EXAMPLE = /\bexamples?\b/i;
const WORKS_OUT = /\b(examples?|to get|produces|gives|makes)\b/i;
const LOOKS_BACK =
  /\b(above|same|again|earlier|previous|original|first|before|that example|in this example)\b/i;
const BRINGS_ANOTHER =
  /\b(another|larger|longer|bigger|second|third|new|different|complex|here(?:'s| is))\b[^.]*\bexample\b|^for example\b/i;
/** A smaller example is an aside, after which the page returns to the one before. */
const IS_ASIDE = /\b(smaller|simpler)\b/i;
const BRINGS_FIRST = /\b(for example|suppose|an example|example \w+:)|\bexample:$/i;
const SHORTEST_INLINE_EXAMPLE = 5;

const lastSentence = (passage: Passage | undefined): string =>
  passage?.kind === 'block' ? '' : (passage?.text.split(/(?<=[.!?]) +/).at(-1) ?? '');

/** Whether the words before a block say that it is an example that the reader has not seen yet. */
function isAnnounced(article: Article, index: number): boolean {
  const sentence = lastSentence(article[index - 1]);
  return BRINGS_ANOTHER.test(sentence) && !LOOKS_BACK.test(sentence) && !IS_ASIDE.test(sentence);
}

/** A diagram of an example adds marks or words to it, or drops its punctuation. */
function hasSameForm(a: string, b: string): boolean {
  const kinds = (text: string): Set<string> =>
    new Set(text.replace(/\d/g, '0').replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').trim());
  const [first, second] = [kinds(a), kinds(b)];
  const notIn = (kinds: Set<string>, others: Set<string>): number =>
    [...kinds].filter((kind) => !others.has(kind)).length;
  // Text with much punctuation may differ in some of it.
  const leeway = Math.floor(first.size / 6);
  return notIn(second, first) <= leeway && notIn(first, second) <= leeway + 1;
}

function firstExample(article: Article): { text: string; index: number } | undefined {
  const blocks = [...article.keys()].filter((index) => article[index].kind === 'block');
  const introduced = (pattern: RegExp): number | undefined =>
    blocks.find((index) => pattern.test(article[index - 1]?.text ?? ''));
  const index = introduced(BRINGS_FIRST) ?? introduced(/\b(example|puzzle input)\b/i) ?? blocks[0];
  if (index !== undefined) {
    // After "Suppose your input were `31425`.", the block only shows what then happens.
    const { text = '', code = [] } = article[index - 1] ?? {};
    const supposed = code.find(
      (one) =>
        one.length >= SHORTEST_INLINE_EXAMPLE &&
        [` were ${one}.`, ` is ${one}.`].some((words) => text.includes(words)),
    );
    return {
      text: supposed !== undefined && /\bsuppose\b/i.test(text) ? `${supposed}\n` : article[index].text,
      index,
    };
  }
  const inline = article
    .filter(({ text }) => /\b(example|suppose)\b/i.test(text))
    .flatMap(({ code }) => code)
    .find((text) => text.length >= SHORTEST_INLINE_EXAMPLE);
  // Where examples stand within sentences there are many, so no answer is paired with it.
  return inline === undefined ? undefined : { text: `${inline}\n`, index: Infinity };
}

/** The last value that some passages stress, passing over lists of steps or of other examples. */
function answerIn(passages: readonly Passage[], question: string): string | undefined {
  const asked = question.split(/[\s,.?()]+/);
  return passages
    .filter(({ kind }) => kind === 'paragraph')
    .flatMap(({ stressed }) => stressed)
    .findLast(
      (value) =>
        /^\S+$/.test(value) && (/^-?\d+$/.test(value) || (value.length > 1 && !asked.includes(value))),
    );
}

/** The passages that work through examples: all but the closing question, whose stressed words are no answers. */
function withoutQuestion(article: Article): { body: Article; question: string } {
  const index = article.findLastIndex(({ kind, text }) => kind === 'paragraph' && text.includes('?'));
  if (index < 0) return { body: article, question: '' };
  const { text, stressed } = article[index];
  const sentences = text.split(/(?<=[.!?]) +/);
  const aboutExample = sentences.filter((one) => MENTIONS_EXAMPLE.test(one) && !one.includes('?')).join(' ');
  const kept = { ...article[index], stressed: stressed.filter((value) => aboutExample.includes(value)) };
  return {
    body: article.with(index, kept),
    question: sentences.filter((one) => one.includes('?')).join(' '),
  };
}

/** For a day that nobody has solved here: each example with the last value that is stressed before the next. */
export function guessExamples(articles: readonly Article[]): Example[] {
  const first = firstExample(articles[0] ?? []);
  if (!first) return [];
  const examples = new Map<string, Example['expected']>([[first.text, {}]]);
  let current = first.text;
  for (const [part, key] of first.index === Infinity ? [] : PART_KEYS.slice(0, articles.length).entries()) {
    const { body, question } = withoutQuestion(articles[part]);
    let from = part === 0 ? first.index : 0;
    const pairUpTo = (end: number): void => {
      const passages = body.slice(from, end);
      const isLast = end === body.length;
      const isWorked = !isLast || body.some(({ kind, text }) => kind === 'block' || WORKS_OUT.test(text));
      const telling = isLast ? passages : passages.filter(({ text }) => MENTIONS_EXAMPLE.test(text));
      const answer = isWorked ? answerIn(telling, question) : undefined;
      if (answer !== undefined)
        examples.set(current, { ...examples.get(current), [key]: answer, guessed: true });
    };
    for (const [index, { kind, text }] of body.entries()) {
      if (
        index <= from ||
        kind !== 'block' ||
        text === current ||
        !isAnnounced(body, index) ||
        !hasSameForm(first.text, text)
      )
        continue;
      // The sentence that brings an example may give its answer too.
      const givesAnswer = body[index - 1].stressed.some((value) =>
        lastSentence(body[index - 1]).includes(value),
      );
      const start = givesAnswer ? index - 1 : index;
      pairUpTo(start);
      [current, from] = [text, start];
    }
    pairUpTo(body.length);
  }
  return [...examples].map(([text, expected]) => ({ text, expected }));
}

/** The answers that a solver gives on a block, or undefined if that is no input of its day. */
export type Solve = (text: string) => Promise<Partial<Record<PartKey, string | null>> | undefined>;

/** For a day that we can solve: the blocks that are brought as examples, with those answers that the page bears out. */
export async function confirmExamples(
  articles: readonly Article[],
  solve: Solve,
  params?: GivenParams,
): Promise<Example[]> {
  const examples = new Map<string, Example>();
  for (const article of articles.slice(0, 2)) {
    for (const [index, { kind, text }] of article.entries()) {
      const isNew =
        examples.size === 0 ||
        (MENTIONS_EXAMPLE.test(article[index - 1]?.text ?? '') &&
          !LOOKS_BACK.test(lastSentence(article[index - 1])));
      const answers = kind === 'block' && isNew && !examples.has(text) ? await solve(text) : undefined;
      const borneOut = PART_KEYS.filter((key, part) =>
        articles[part]?.some(({ stressed }) => stressed.includes(answers?.[key] ?? '')),
      );
      const isRedrawn = [...examples.values()].some(({ expected }) =>
        borneOut.every((key) => expected[key] === answers?.[key]),
      );
      if (borneOut.length === 0 || isRedrawn) continue;
      examples.set(text, {
        text,
        expected: {
          ...Object.fromEntries(borneOut.map((key) => [key, answers?.[key]])),
          ...(params && { params }),
        },
      });
    }
  }
  return [...examples.values()];
}
