/** Reads off the page what an example's answer seems to be. */
import { sentencesOf, stressedIn, type Article, type Passage, type Span } from '../passage';
import { MENTIONS_EXAMPLE } from './example';

const NUMBER = /^-?\d+$/;
/** A lone letter or sign names a tile, and is no answer. */
const VALUE = /^\S\S+$|^\d$/;

/** The passages that work through examples: all but the closing question, whose stressed words are no answers. */
export function withoutQuestion(article: Article): { body: Article; question: string } {
  const index = article.findLastIndex(({ kind, text }) => kind === 'paragraph' && text.includes('?'));
  if (index < 0) return { body: article, question: '' };
  const sentences = sentencesOf(article[index].text);
  const aboutExample = sentences.filter((one) => MENTIONS_EXAMPLE.test(one) && !one.includes('?')).join(' ');
  const spans = article[index].spans.filter(({ text }) => aboutExample.includes(text));
  return {
    body: article.with(index, { ...article[index], spans }),
    question: sentences.filter((one) => one.includes('?')).join(' '),
  };
}

/** The last value that some passages stress, and that the question does not name. */
export function stressedAnswer(passages: readonly Passage[], question: string): string | undefined {
  const asked = question.split(/[\s,.?()]+/);
  return passages.flatMap(stressedIn).findLast((value) => VALUE.test(value) && !asked.includes(value));
}

/** Of a sum such as `3 + 4 = 7`, its result. */
const resultOf = ({ text }: Span): string => text.replace(/^.* = /, '');

/** The early years stress little. They end on a paragraph such as "So the owls make `7` trips." */
export function closingAnswer(passages: readonly Passage[]): string | undefined {
  const last = passages.findLast(({ kind, spans }) => kind === 'block' || spans.length > 0);
  const span = last?.kind === 'paragraph' ? last.spans.at(-1) : undefined;
  const isConclusion =
    span &&
    /\b(is|be|are|of|in|takes) $/.test(span.before) &&
    /^( \w+| in this example)?[.:] ?$/.test(span.after);
  return isConclusion && VALUE.test(resultOf(span)) ? resultOf(span) : undefined;
}

/** In "`a,b` makes `7` (`3` + `4`), because …", the last number before the reasons. `spans` follow the example. */
export function listedAnswer(spans: readonly Span[]): string | undefined {
  const stressed = spans.flatMap((span) => span.stressed).at(-1);
  if (stressed !== undefined) return stressed;
  let [answer, depth]: [string | undefined, number] = [undefined, 0];
  for (const span of spans) {
    if (answer !== undefined && /\b(because|since)\b|:/.test(span.before)) break;
    if (answer !== undefined && /\bor $/.test(span.before)) return undefined;
    depth += span.before.split('(').length - span.before.split(')').length;
    const isValue =
      NUMBER.test(resultOf(span)) || (/\b(is|be) $/.test(span.before) && /^[.,]/.test(span.after));
    if (isValue && depth === 0) answer = resultOf(span);
  }
  return answer;
}
