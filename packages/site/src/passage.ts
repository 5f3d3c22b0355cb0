/** A puzzle's text, cut up so that its examples can be found. */
import { all, plainText } from './html';

/** Something that a sentence sets as code, or a number that it stresses. */
export interface Span {
  readonly text: string;
  /** What is stressed of it, such as the result in `3 * 4 = 12`. */
  readonly stressed: readonly string[];
  /** The words between it and the span before, or the passage's start. */
  readonly before: string;
  /** The words up to the next span, or the passage's end. */
  readonly after: string;
}

/** A paragraph or list item, or a preformatted block, which may be an example or a diagram. */
export interface Passage {
  readonly kind: 'paragraph' | 'item' | 'block';
  readonly text: string;
  readonly spans: readonly Span[];
  readonly isInList: boolean;
}

/** One part of a puzzle. */
export type Article = readonly Passage[];

const PASSAGES = 'p, li, pre';

const isSpan = (node: HTMLElement): boolean =>
  node.nodeName === 'CODE' || (node.nodeName === 'EM' && /^-?\d+$/.test(plainText(node)));

/** A phrase that is stressed with several values in it stresses none of them. */
function isStressed(node: HTMLElement): boolean {
  const stress = node.closest('em');
  return stress !== null && all(stress, 'code').length <= 1;
}

/** Stress on a part of a word or number only points at it. */
function stressedWords(code: HTMLElement): string[] {
  const words = ` ${plainText(code)} `;
  return all(code, 'em')
    .map(plainText)
    .filter((stressed) => words.includes(` ${stressed} `));
}

/** A passage's spans and the words between them, without the passages nested in it. */
function piecesOf(parent: Node): (string | HTMLElement)[] {
  return (Array.from(parent.childNodes) as HTMLElement[]).flatMap((node) => {
    if (node.nodeName === '#text') return node.textContent;
    return node.matches?.(PASSAGES) ? [] : isSpan(node) ? node : piecesOf(node);
  });
}

function readPassage(element: HTMLElement): Passage {
  const isInList = Boolean(element.closest('li'));
  if (element.nodeName === 'PRE')
    return { kind: 'block', text: element.textContent.replace(/\n?$/, '\n'), spans: [], isInList };
  const words = [''];
  const marked: HTMLElement[] = [];
  for (const piece of piecesOf(element)) {
    if (typeof piece === 'string') words[marked.length] += piece.replace(/\s+/g, ' ');
    else words[marked.push(piece)] = '';
  }
  const spans = marked.map((node, index) => ({
    text: node.textContent.trim(),
    stressed: isStressed(node) ? [plainText(node)] : stressedWords(node),
    before: words[index],
    after: words[index + 1],
  }));
  const text = (words[0] + spans.map((span) => span.text + span.after).join('')).trim();
  return { kind: isInList ? 'item' : 'paragraph', text, spans, isInList };
}

export function readArticle(article: HTMLElement): Article {
  for (const lineBreak of all(article, 'code br')) lineBreak.replaceWith('\n');
  return all(article, PASSAGES)
    .map(readPassage)
    .filter(({ text }) => text.trim() !== '');
}

export const stressedIn = ({ spans }: Passage): string[] => spans.flatMap(({ stressed }) => stressed);

export const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?]) +/);

export const lastSentence = (passage: Passage | undefined): string =>
  passage?.kind === 'block' ? '' : (sentencesOf(passage?.text ?? '').at(-1) ?? '');
