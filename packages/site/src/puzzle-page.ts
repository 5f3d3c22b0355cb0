import { all, plainText } from './html';
import { toMarkdown } from './markdown';
import { readArticle, type Article } from './passage';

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

export function readPuzzlePage(page: HTMLElement, url: URL): PuzzlePage | undefined {
  const articles = all(page, 'article');
  if (articles.length === 0) return undefined;
  const remarks = all(page, 'p').filter((paragraph) => !paragraph.closest('article'));
  const level = page.querySelector('form input[name="level"]')?.getAttribute('value');
  return {
    title: /^--- Day \d+: (.*) ---$/.exec(all(articles[0], 'h2').map(plainText)[0])?.[1] ?? '',
    articles: articles.map(readArticle),
    markdown: toMarkdown(articles, url),
    accepted: remarks
      .filter((paragraph) => plainText(paragraph).startsWith('Your puzzle answer was'))
      .flatMap((paragraph) => all(paragraph, 'code').slice(0, 1).map(plainText)),
    openPart: level ? Number(level) : undefined,
    hasBothStars: remarks.some((paragraph) => /both parts.* complete/i.test(plainText(paragraph))),
  };
}
