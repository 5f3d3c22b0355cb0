import type { HTMLElement } from 'node-html-parser';
import Turndown from 'turndown';
import { plainText } from './html';

/** One part of a puzzle. */
export interface Article {
  /** Its preformatted blocks, which may be examples or diagrams, each with the paragraph before it. */
  readonly blocks: readonly { readonly text: string; readonly introduction: string }[];
  /** The values that it stresses, in order. The last is usually the example's answer. */
  readonly stressed: readonly string[];
}

export interface PuzzlePage {
  readonly markdown: string;
  readonly articles: readonly Article[];
  /** The answers accepted so far, part 1 first. */
  readonly accepted: readonly string[];
}

function readArticle(article: HTMLElement): Article {
  return {
    blocks: article.querySelectorAll('pre').map((block) => ({
      text: block.text.replace(/\n?$/, '\n'),
      introduction: block.previousElementSibling ? plainText(block.previousElementSibling) : '',
    })),
    stressed: article
      .querySelectorAll('code > em, em > code')
      .filter((value) => !value.closest('pre'))
      .map(plainText),
  };
}

function toMarkdown(articles: readonly HTMLElement[], url: URL): string {
  for (const link of articles.flatMap((article) => article.querySelectorAll('a[href]'))) {
    const href = link.getAttribute('href') ?? '';
    const target = URL.canParse(href, url.href) ? new URL(href, url) : undefined;
    if (target?.protocol.startsWith('http')) link.setAttribute('href', target.href);
    else link.removeAttribute('href');
  }
  const converter = new Turndown({
    headingStyle: 'atx',
    codeBlockStyle: 'fenced',
    bulletListMarker: '-',
    emDelimiter: '*',
  });
  const escape = converter.escape.bind(converter);
  converter.escape = (text) => escape(text).replaceAll('<', '\\<');
  // Markdown cannot stress inside code, so the stress goes round it.
  converter.addRule('code', {
    filter: (node) =>
      node.nodeName === 'CODE' && node.parentNode?.nodeName !== 'PRE' && node.firstChild?.nodeName === 'EM',
    replacement: (_content, node) => `**\`${node.textContent}\`**`,
  });
  return `${articles.map((article) => converter.turndown(article.innerHTML).replace(/^## \\?--- (.*) ---$/m, '## $1')).join('\n\n')}\n`;
}

export function readPuzzlePage(page: HTMLElement, url: URL): PuzzlePage | undefined {
  const articles = page.querySelectorAll('article');
  if (articles.length === 0) return undefined;
  const accepted = page
    .querySelectorAll('p')
    .filter(
      (paragraph) =>
        !paragraph.closest('article') && plainText(paragraph).startsWith('Your puzzle answer was'),
    )
    .flatMap((paragraph) => paragraph.querySelectorAll('code').slice(0, 1).map(plainText));
  return { articles: articles.map(readArticle), markdown: toMarkdown(articles, url), accepted };
}
