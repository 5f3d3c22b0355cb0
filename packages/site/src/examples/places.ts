/** Where a page brings an example: in a block, within a sentence, or in a list. */
import { lastSentence, sentencesOf, type Article, type Span } from '../passage';
import { listedAnswer } from './answers';
import { LOOKS_BACK } from './example';
import type { Likeness } from './likeness';

const BRINGS_FIRST = /\b(for example|suppose|an example|example \w+:)|\bexample:$/i;
const BRINGS_ANOTHER =
  /\b(another|larger|longer|bigger|second|third|new|different|complex|here(?:'s| is| are))\b[^.]*\bexamples?\b|^for example\b/i;
/** A smaller example is an aside, after which the page returns to the one before. */
const IS_ASIDE = /\b(smaller|simpler)\b/i;
/** Other lists hold rules, or the steps of one example. */
const BRINGS_LIST = /\bfor example:$|\bexamples\b|\bhere are\b/i;
const SUPPOSES = /\bsuppose\b|\bexample\b.*\b(if|consider|given|with)\b|\bconsider\b.*\bexample\b/i;
/** Code that is shorter may look like an input by chance. */
const TELLING_LENGTH = 7;
/** An input as short as this is a key or a number, and so are its examples. */
const KEY_LENGTH = 20;
const LONGEST_SENTENCE = 300;

export interface Found {
  readonly text: string;
  readonly answer?: string;
}

/** An example that the page goes on to work through, from the passage `from` on. */
export interface Worked {
  readonly text: string;
  readonly from: number;
}

function isListedAsExample(body: Article, index: number): boolean {
  const lead = body.slice(0, index).findLast(({ isInList }) => !isInList);
  return body[index].isInList && BRINGS_LIST.test(lastSentence(lead));
}

const bringsAnother = (sentence: string): boolean =>
  BRINGS_ANOTHER.test(sentence) && !LOOKS_BACK.test(sentence) && !IS_ASIDE.test(sentence);

/** After the page's first example, a block that fits is mostly a later state of it, unless it is announced. */
export function inBlocks(body: Article, input: Likeness, isFirstPart: boolean): Worked[] {
  const fitting = [...body.keys()].filter(
    (index) => body[index].kind === 'block' && input.fits(input.unwrap(body[index].text)),
  );
  const introduced = (pattern: RegExp): number | undefined =>
    fitting.find((index) => pattern.test(body[index - 1]?.text ?? ''));
  const first = isFirstPart
    ? (introduced(BRINGS_FIRST) ?? introduced(/\b(example|puzzle input)\b/i) ?? fitting[0])
    : -1;
  const isAnother = (index: number): boolean =>
    index > first && (isListedAsExample(body, index) || bringsAnother(lastSentence(body[index - 1])));
  return fitting
    .filter((index) => index === first || isAnother(index))
    .map((index) => {
      // The sentence that brings an example may give its answer too.
      const lead = body[index - 1];
      const givesAnswer = lead?.spans.some(
        ({ text, stressed }) => stressed.length > 0 && lastSentence(lead).includes(text),
      );
      return { text: input.unwrap(body[index].text), from: givesAnswer ? index - 1 : index };
    });
}

/** The spans from the first on that are joined by nothing but `joint`. */
const seriesOf = (spans: readonly Span[], joint: RegExp): Span[] =>
  spans.slice(0, spans.findIndex(({ after }) => !joint.test(after)) + 1);

/** As in "For example, suppose that the owls are `3,4,1`", or "are `3`, `4`, and `1`". */
export function inSentences(body: Article, input: Likeness): Worked[] {
  const isKey = input.lines.join('\n').length <= KEY_LENGTH;
  return body.flatMap(({ kind, spans }, from) => {
    let words = '';
    for (const [index, { text: code, before }] of kind === 'paragraph' ? spans.entries() : []) {
      const lead = sentencesOf(words + before).at(-1) ?? '';
      words = lead.slice(-LONGEST_SENTENCE) + code;
      const series = seriesOf(spans.slice(index), /^,( and)? $/).map((span) => span.text);
      const text = input.unlist(series.join(', '));
      const isWhole = text.length >= TELLING_LENGTH || (isKey && /\b(is|was|were( to \w+)?) $/.test(lead));
      if (SUPPOSES.test(lead) && isWhole && input.fits(text)) return { text: `${text}\n`, from };
    }
    return [];
  });
}

/** As in "`3,4` and `5,2` both make `7`.", an item of a list. */
export function inLists(body: Article, input: Likeness): Found[] {
  const found = body.flatMap(({ spans }, index) => {
    const series = isListedAsExample(body, index) ? seriesOf(spans, /^ (and|or) $/) : [];
    const answer = listedAnswer(spans.slice(series.length));
    return series
      .map(({ text }) => input.unlist(text))
      .filter((text) => input.allows(text))
      .filter((text) => answer !== undefined || !input.isBare || text.length >= TELLING_LENGTH)
      .map((text) => ({ text: `${text}\n`, answer }));
  });
  return input.isCoveredBy(found.map(({ text }) => text).join('')) ? found : [];
}

/** Where the page comes back to an example, by showing it again. */
export function repeated(body: Article, known: readonly string[]): Worked[] {
  return body.flatMap(({ text, spans }, from) =>
    [text, ...spans.map((span) => `${span.text}\n`)]
      .filter((one) => one.length > TELLING_LENGTH && known.includes(one))
      .map((one) => ({ text: one, from })),
  );
}
