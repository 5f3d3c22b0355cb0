/** A puzzle's Markdown for a terminal: wrapped, with its emphasis. */
import { stripVTControlCharacters } from 'node:util';
import { printable } from '@aoc/core';
import { marked, type MarkedToken, type Token } from 'marked';
import { paint, type Channel } from '../terminal';

const WIDEST = 100;

export function puzzleText(out: Channel, markdown: string): string {
  return `${blocks(out, marked.lexer(markdown), Math.min(out.columns, WIDEST)).join('\n\n')}\n`;
}

function blocks(out: Channel, tokens: readonly Token[], width: number): string[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    switch (token.type) {
      case 'space':
        return [];
      case 'heading':
        return paint(out, 'bold', `--- ${inline(out, token.tokens)} ---`);
      case 'code':
        return token.text
          .split('\n')
          .map((line) => `    ${printable(line)}`)
          .join('\n');
      case 'list':
        return token.items
          .map(
            (item) =>
              `  - ${blocks(out, item.tokens, width - 4)
                .join('\n')
                .replaceAll('\n', '\n    ')}`,
          )
          .join('\n');
      default:
        return wrap(inline(out, [token]), width);
    }
  });
}

function inline(out: Channel, tokens: readonly Token[], isStressed = false): string {
  // Each word is painted by itself, so that a line may break anywhere.
  const words = (text: string, style?: 'bold' | 'cyan'): string =>
    printable(text.replaceAll('\n', ' ')).replace(/\S+/g, (word) => (style ? paint(out, style, word) : word));
  const pieces = (tokens as MarkedToken[]).map((token) => {
    if (token.type === 'em' || token.type === 'strong') {
      const stressed = inline(out, token.tokens, true);
      return out.hasColour || isStressed ? stressed : `*${stressed}*`;
    }
    if ('tokens' in token && token.tokens) return inline(out, token.tokens, isStressed);
    return words(
      'text' in token ? token.text : token.raw,
      isStressed ? 'bold' : token.type === 'codespan' ? 'cyan' : undefined,
    );
  });
  return pieces.join('');
}

function wrap(text: string, width: number): string {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stripVTControlCharacters(longer).length <= width)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.join('\n');
}
