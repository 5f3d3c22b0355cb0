import {
  cellText,
  counted,
  totalOf,
  type Block,
  type Cell,
  type LegendEntry,
  type Span,
  type TableBlock,
} from '@aoc/core/explain';
import type { Explanation } from '@aoc/core/explanation';
import { shownOf } from '../cuts';
import {
  FOLD_NAMES,
  heading,
  listedOnce,
  methodLabel,
  numericColumns,
  paramsLine,
  verdict,
  withLineColumn,
} from '../words';
import { graphSvg, plotSvg, rangesSvg } from './charts';
import { gridHtml } from './grid';
import { markup, type Markup } from './markup';
import { STYLE } from './style';

/** A browser could not open a page with many more in one table. */
const MOST_ROWS = 100_000;

function spanHtml({ text, tone, marked, place }: Span): Markup {
  if (place)
    return markup`<button type="button" class="place ${tone}" data-place="${place.join()}">${text}</button>`;
  return marked ? markup`<mark class="${tone}">${text}</mark>` : markup`<span class="${tone}">${text}</span>`;
}

function cellHtml(cell: Cell, isNumeric: boolean): Markup {
  const content = typeof cell === 'string' ? cell : cell.map(spanHtml);
  const text = cellText(cell);
  if (text.includes('\n')) return markup`<td class="drawing">${content}</td>`;
  if (isNumeric) return markup`<td class="number">${content}</td>`;
  return text.length > 40 ? markup`<td><div class="long">${content}</div></td>` : markup`<td>${content}</td>`;
}

function tableHtml(table: TableBlock, mostRows: number): Markup {
  const { columns, rows, total } = table;
  const isNumeric = numericColumns(table);
  const header = columns.map(
    (title, column) => markup`<th scope="col" class="${isNumeric[column] && 'number'}">${title}</th>`,
  );
  const body = rows
    .slice(0, mostRows)
    .map((row) => markup`<tr>${row.map((cell, column) => cellHtml(cell, isNumeric[column]))}</tr>`);
  const rest =
    rows.length > mostRows &&
    markup`<tr class="rest"><td colspan="${columns.length}">… ${counted(rows.length - mostRows, 'more row')}; aoc explain --full shows all</td></tr>`;
  const footer =
    total &&
    markup`<tfoot><tr><td class="number" colspan="${columns.length}"><span class="muted">${FOLD_NAMES[total]} of ${counted(rows.length, 'row')}</span> ${totalOf(table, total)}</td></tr></tfoot>`;
  return markup`<table><thead><tr>${header}</tr></thead><tbody>${body}${rest}</tbody>${footer}</table>`;
}

/** The frame scrolls, so it can take the keyboard's focus. */
function figure(
  kind: string,
  title: string | undefined,
  content: Markup,
  legend: readonly (LegendEntry & { symbols?: string })[] = [],
): Markup {
  const entries = listedOnce(legend).map(
    ({ tone, symbols, label }) =>
      markup`<li><span class="swatch ${tone}">${symbols ?? '■'}</span> ${label}</li>`,
  );
  const caption = title !== undefined && markup`<figcaption>${title}</figcaption>`;
  const framed =
    kind === 'grid'
      ? content
      : markup`<div class="frame ${kind}" tabindex="0" role="group" aria-label="${title ?? kind}">${content}</div>`;
  return markup`<figure>${caption}${framed}${entries.length > 0 && markup`<ul class="legend">${entries}</ul>`}</figure>`;
}

function blockHtml(block: Block, mostRows: number): Markup {
  switch (block.kind) {
    case 'text':
      return markup`<p>${block.text}</p>`;
    case 'method':
      return markup`<p class="method"><strong>${methodLabel(block)}.</strong> ${block.text}</p>`;
    case 'table':
      return figure('table', block.title, tableHtml(withLineColumn(block), mostRows));
    case 'grid':
      return figure('grid', block.title, gridHtml(block), block.legend);
    case 'plot':
      return figure('picture', block.title, plotSvg(block), block.series);
    case 'graph':
      return figure('picture', block.title, graphSvg(block), block.legend);
    case 'ranges':
      return figure('picture', block.title, rangesSvg(block), block.legend);
  }
}

/** The parts of an explanation, for a page that also has `STYLE`. */
export function explanationHtml({ parts }: Explanation, mostRows = MOST_ROWS): string {
  const sections = parts.map(
    (part) =>
      markup`<section><h2>Part ${part.part} <span class="${part.answer === null ? 'reason' : 'answer'}">${verdict(part)}</span></h2>${part.blocks.flatMap(shownOf).map((block) => blockHtml(block, mostRows))}</section>`,
  );
  return markup`<div class="explanation">${sections}</div>`.source;
}

/** `viewer/standalone.ts` as one script, and its SHA-256 in base 64. */
export interface Script {
  readonly source: string;
  readonly hash: string;
}

/** One file that needs no other, and may run no script but the viewer. */
export function standalonePage(explanation: Explanation, viewer: Script): string {
  const title = markup`${heading(explanation)}`.source;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${viewer.hash}'">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body><main><h1>${title}</h1>${markup`<p class="muted">${paramsLine(explanation)}</p>`.source}${explanationHtml(explanation)}</main><script>${viewer.source}</script></body>
</html>
`;
}
