/**
 * The examples of a day that nobody has solved here. Most blocks and most code on a page are diagrams and
 * fragments. An example is what looks like the user's input, and is brought in by the words before it.
 */
import type { Article } from '../passage';
import { closingAnswer, stressedAnswer, withoutQuestion } from './answers';
import { MENTIONS_EXAMPLE, PART_KEYS, type Example } from './example';
import { Likeness } from './likeness';
import { inBlocks, inLists, inSentences, repeated, type Found, type Worked } from './places';

const WORKS_OUT = /\b(examples?|to get|produces|gives|makes)\b/i;

/** Each example with the last value that is stressed before the next. */
function withAnswers(worked: readonly Worked[], body: Article, question: string): Found[] {
  const isWorkedOut = body.some(({ kind, text }) => kind === 'block' || WORKS_OUT.test(text));
  return worked.map(({ text, from }, index) => {
    const passages = body.slice(from, worked[index + 1]?.from);
    const isLast = index === worked.length - 1;
    const telling = passages.filter((passage, place) =>
      passage.isInList ? place === 0 : isLast || place === 0 || MENTIONS_EXAMPLE.test(passage.text),
    );
    const answer = stressedAnswer(telling, question) ?? (isLast ? closingAnswer(passages) : undefined);
    return { text, answer: isWorkedOut ? answer : undefined };
  });
}

export function guessExamples(articles: readonly Article[], ownInput: Uint8Array): Example[] {
  const input = new Likeness(ownInput);
  const examples = new Map<string, Example>();
  let latest: Worked | undefined;
  let hasBlocks = false;
  for (const [part, article] of articles.entries()) {
    const { body, question } = withoutQuestion(article);
    const blocks = inBlocks(body, input, part === 0);
    hasBlocks ||= blocks.length > 0;
    // Beside a block, code of one line only shows a piece of a longer input.
    const isInline = !hasBlocks || input.lines.length === 1;
    const brought = blocks.length === 0 && isInline ? inSentences(body, input) : blocks;
    // Part 2 goes on with the example that part 1 ended on.
    const earlier = latest ? [{ ...latest, from: 0 }, ...repeated(body, [...examples.keys()])] : [];
    const worked = [...earlier, ...brought]
      .sort((a, b) => a.from - b.from)
      .filter(({ text }, index, all) => text !== all[index - 1]?.text);
    latest = worked.at(-1);
    const found = [...withAnswers(worked, body, question), ...(isInline ? inLists(body, input) : [])];
    // Where some have an answer, the others are steps on the way.
    const answered = found.filter(({ answer }) => answer !== undefined);
    for (const { text, answer } of answered.length > 0 ? answered : found) {
      const known = examples.get(text) ?? { text, part: part + 1, expected: {} };
      const guess = answer === undefined ? {} : { [PART_KEYS[part]]: answer, guessed: true as const };
      examples.set(text, { ...known, expected: { ...known.expected, ...guess } });
    }
  }
  return [...examples.values()];
}
