/** A puzzle's Markdown for a terminal: wrapped, with its emphasis. */
import { marked, type MarkedToken, type Token } from 'marked';
import { styled, toText, WIDEST_PROSE, wrapped, type Line, type Screen, type Style } from './styled';

export function markdownText(markdown: string, screen: Screen): string {
  const paragraphs = blocks(marked.lexer(markdown), Math.min(screen.columns, WIDEST_PROSE), screen);
  return paragraphs.map((lines) => lines.map((line) => `${toText(line, screen)}\n`).join('')).join('\n');
}

function blocks(tokens: readonly Token[], width: number, screen: Screen): Line[][] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    switch (token.type) {
      case 'space':
        return [];
      case 'heading':
        return [
          [[...styled('--- ', 'bold'), ...inline(token.tokens, 'bold', screen), ...styled(' ---', 'bold')]],
        ];
      case 'code':
        return [token.text.split('\n').map((line) => styled(`    ${line}`))];
      case 'list':
        return [
          token.items.flatMap((item) =>
            blocks(item.tokens, width - 4, screen)
              .flat()
              .map((line, index) => [...styled(index === 0 ? '  - ' : '    '), ...line]),
          ),
        ];
      default:
        return [wrapped(inline([token], 'plain', screen), width)];
    }
  });
}

function inline(tokens: readonly Token[], style: Style, screen: Screen): Line {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === 'em' || token.type === 'strong') {
      const star = styled(screen.hasColour || style === 'bold' ? '' : '*');
      return [...star, ...inline(token.tokens, 'bold', screen), ...star];
    }
    if ('tokens' in token && token.tokens) return inline(token.tokens, style, screen);
    const text = ('text' in token ? token.text : token.raw).replaceAll('\n', ' ');
    return styled(text, token.type === 'codespan' && style === 'plain' ? 'second' : style);
  });
}
