import type { Block } from '@aoc/core/explain';
import type { Explanation } from '@aoc/core/explanation';
import { shownOf } from '../cuts';
import { heading, methodLabel, paramsLine, verdict } from '../words';
import { gridLegendLines, plotLines, rangesLines } from './drawings';
import { filmLines } from './film';
import { gridLines } from './grid';
import { styled, toText, WIDEST_PROSE, wrapped, type Line, type TextOptions } from './styled';
import { tableLines } from './table';

const INDENT = '  ';
const NARROWEST_SCREEN = 30;

function bodyLines(block: Block, options: TextOptions): Line[] {
  const proseWidth = Math.min(options.columns, WIDEST_PROSE);
  switch (block.kind) {
    case 'text':
      return wrapped(styled(block.text), proseWidth);
    case 'method':
      return wrapped([...styled(`${methodLabel(block)}: `, 'second'), ...styled(block.text)], proseWidth);
    case 'table':
      return tableLines(block, options);
    case 'grid':
      return [...gridLines(block, options), [], ...gridLegendLines(block.legend, options)];
    case 'film':
      return filmLines(block, options);
    case 'ranges':
      return rangesLines(block, options);
    case 'plot':
      return block.pictureOnly ? [] : plotLines(block, options);
    case 'graph':
      return [];
  }
}

/** Blocks, indented, each after a blank line. */
export function blocksText(blocks: readonly Block[], screen: TextOptions): string {
  const options = { ...screen, columns: Math.max(NARROWEST_SCREEN, screen.columns) - INDENT.length };
  const lines = blocks.flatMap(shownOf).flatMap((block) => {
    const body = bodyLines(block, options);
    const title =
      'title' in block && block.title !== undefined
        ? wrapped(styled(block.title, 'bold'), options.columns)
        : [];
    return body.length === 0 ? [] : [[], ...title, ...body];
  });
  return lines.map((line) => `${(INDENT + toText(line, options)).trimEnd()}\n`).join('');
}

export function explanationText(explanation: Explanation, options: TextOptions): string {
  const say = (line: Line): string =>
    wrapped(line, Math.max(NARROWEST_SCREEN, options.columns))
      .map((piece) => `${toText(piece, options)}\n`)
      .join('');
  const parts = explanation.parts.map(
    (part) =>
      `\n${say([...styled(`Part ${part.part}: `, 'bold'), ...styled(verdict(part), part.answer === null ? 'bad' : 'main')])}` +
      blocksText(part.blocks, options),
  );
  return (
    say([...styled(heading(explanation), 'bold'), ...styled(`  ${paramsLine(explanation)}`, 'muted')]) +
    parts.join('')
  );
}
