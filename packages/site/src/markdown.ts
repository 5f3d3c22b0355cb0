import Turndown from 'turndown';
import { all } from './html';

export function toMarkdown(articles: readonly HTMLElement[], url: URL): string {
  for (const link of articles.flatMap((article) => all(article, 'a[href]'))) {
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
  converter.addRule('inline code', {
    filter: (node) => node.nodeName === 'CODE' && !node.closest('pre'),
    replacement: (_content, node) => inlineCode(node),
  });
  converter.addRule('block', {
    filter: 'pre',
    replacement(_content, { textContent }) {
      const fence = backticksRound(textContent, 3);
      return `\n\n${fence}\n${textContent.replace(/\n$/, '')}\n${fence}\n\n`;
    },
  });
  return `${articles.map((article) => converter.turndown(article).replace(/^## \\?--- (.*) ---$/m, '## $1')).join('\n\n')}\n`;
}

/** Markdown cannot stress inside code, so the code is cut into runs and the stress goes round them. */
function inlineCode(code: HTMLElement): string {
  const runs: { text: string; isStressed: boolean }[] = [];
  const visit = (node: Node, isStressed: boolean): void => {
    if (node.nodeName !== '#text')
      return Array.from(node.childNodes).forEach((child) =>
        visit(child, isStressed || node.nodeName === 'EM'),
      );
    if (runs.at(-1)?.isStressed !== isStressed) runs.push({ text: '', isStressed });
    runs[runs.length - 1].text += node.textContent;
  };
  visit(code, false);
  const spans = runs.map(({ text, isStressed }) => {
    const [ticks, pad] = [backticksRound(text, 1), /^`|`$|^ .*\S.* $/.test(text) ? ' ' : ''];
    const span = `${ticks}${pad}${text.replaceAll('\n', ' ')}${pad}${ticks}`;
    return isStressed ? `**${span}**` : span;
  });
  return spans.join('');
}

/** More of them than any run in the text. */
function backticksRound(text: string, least: number): string {
  return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
}
