import { all, plainText } from './html';
import { toMarkdown } from './markdown';

/** A paragraph or list item, or a preformatted block, which may be an example or a diagram. */
export interface Passage {
  readonly kind: 'paragraph' | 'item' | 'block';
  readonly text: string;
  /** The values that it stresses, in order. */
  readonly stressed: readonly string[];
  /** All that it sets as code. */
  readonly code: readonly string[];
}

/** One part of a puzzle. */
export type Article = readonly Passage[];

export interface PuzzlePage {
  readonly title: string;
  readonly markdown: string;
  readonly articles: readonly Article[];
  /** The answers accepted so far, part 1 first. */
  readonly accepted: readonly string[];
  /** The part that the page's form takes an answer to, if it has one. */
  readonly openPart: number | undefined;
  readonly hasBothStars: boolean;
}

function readPassage(element: HTMLElement): Passage {
  if (element.nodeName === 'PRE')
    return { kind: 'block', text: element.textContent.replace(/\n?$/, '\n'), stressed: [], code: [] };
  const isValue = (one: HTMLElement): boolean =>
    one.nodeName === 'CODE'
      ? Boolean(one.closest('em'))
      : Boolean(one.closest('code')) || /^-?\d+$/.test(plainText(one));
  const outsideBlocks = all(element, 'code, em').filter((one) => !one.closest('pre'));
  return {
    kind: element.closest('li') ? 'item' : 'paragraph',
    text: plainText(element),
    stressed: outsideBlocks.filter(isValue).map(plainText),
    code: outsideBlocks.filter((one) => one.nodeName === 'CODE').map(plainText),
  };
}

export function readPuzzlePage(page: HTMLElement, url: URL): PuzzlePage | undefined {
  const articles = all(page, 'article');
  if (articles.length === 0) return undefined;
  const remarks = all(page, 'p').filter((paragraph) => !paragraph.closest('article'));
  const level = page.querySelector('form input[name="level"]')?.getAttribute('value');
  return {
    title: /^--- Day \d+: (.*) ---$/.exec(all(articles[0], 'h2').map(plainText)[0])?.[1] ?? '',
    articles: articles.map((article) =>
      all(article, 'p, li, pre')
        .map(readPassage)
        .filter(({ text }) => text.trim() !== ''),
    ),
    markdown: toMarkdown(articles, url),
    accepted: remarks
      .filter((paragraph) => plainText(paragraph).startsWith('Your puzzle answer was'))
      .flatMap((paragraph) => all(paragraph, 'code').slice(0, 1).map(plainText)),
    openPart: level ? Number(level) : undefined,
    hasBothStars: remarks.some((paragraph) => /both parts.* complete/i.test(plainText(paragraph))),
  };
}
