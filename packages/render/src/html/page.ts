import { Input } from '@aoc/core';
import type { Block, LegendEntry } from '@aoc/core/explain';
import type { Explanation } from '@aoc/core/explanation';
import { shownOf } from '../cuts';
import { Film } from '../film/film';
import { heading, listedOnce, methodLabel, paramsLine, verdict } from '../words';
import { graphSvg, plotSvg, rangesSvg } from './charts';
import { filmHtml } from './film';
import { gridHtml } from './grid';
import { markup, type Markup } from './markup';
import { STYLE } from './style';
import { tableHtml } from './table';

type Source = string | Uint8Array;

/** A browser could not open a page with many more in one table. */
const MOST_ROWS = 100_000;

function figure(
  title: string | undefined,
  content: Markup,
  legend: readonly (LegendEntry & { symbols?: string })[] = [],
): Markup {
  const entries = listedOnce(legend).map(
    ({ tone, symbols, label }) =>
      markup`<li><span class="swatch ${tone}">${symbols ?? '■'}</span> ${label}</li>`,
  );
  const caption = title !== undefined && markup`<figcaption>${title}</figcaption>`;
  return markup`<figure>${caption}${content}${entries.length > 0 && markup`<ul class="legend">${entries}</ul>`}</figure>`;
}

/** The frame scrolls sideways, so it can take the keyboard's focus. */
function framed({ title = 'A picture' }: { title?: string }, picture: Markup): Markup {
  return markup`<div class="frame picture" tabindex="0" role="group" aria-label="${title}">${picture}</div>`;
}

function blockHtml(block: Block, mostRows: number): Markup {
  switch (block.kind) {
    case 'text':
      return markup`<p>${block.text}</p>`;
    case 'method':
      return markup`<p class="method"><strong>${methodLabel(block)}.</strong> ${block.text}</p>`;
    case 'table':
      return figure(block.title, tableHtml(block, mostRows));
    case 'grid':
      return figure(block.title, gridHtml(block), block.legend);
    case 'film': {
      const film = new Film(block);
      return figure(block.title, filmHtml(film), film.legend);
    }
    case 'plot':
      return figure(block.title, framed(block, plotSvg(block)), block.series);
    case 'graph':
      return figure(block.title, framed(block, graphSvg(block)), block.legend);
    case 'ranges':
      return figure(block.title, framed(block, rangesSvg(block)), block.legend);
  }
}

/** The input's lines, each at its number in the file, for the search. They are left out if no row names one. */
function searchedText({ parts }: Explanation, source: Source): string {
  const blocks = parts.flatMap((part) => part.blocks);
  if (!blocks.some((block) => block.kind === 'table' && (block.lines ?? block.alsoLines))) return '';
  const input = new Input(source);
  return '\n'.repeat(input.skippedLines) + input.trimmedLines.join('\n');
}

/** The parts of an explanation, for a page that also has `STYLE`. */
export function explanationHtml(explanation: Explanation, source: Source, mostRows = MOST_ROWS): string {
  const sections = explanation.parts.map(
    (part) =>
      markup`<section><h2>Part ${part.part} <span class="${part.answer === null ? 'reason' : 'answer'}">${verdict(part)}</span></h2>${part.blocks.flatMap(shownOf).map((block) => blockHtml(block, mostRows))}</section>`,
  );
  return markup`<div class="explanation" data-input="${searchedText(explanation, source)}">${sections}</div>`
    .source;
}

/** `viewer/standalone.ts` as one script, and its SHA-256 in base 64. */
export interface Script {
  readonly source: string;
  readonly hash: string;
}

/** One file that needs no other, and may run no script but the viewer. */
export function standalonePage(explanation: Explanation, source: Source, viewer: Script): string {
  const title = markup`${heading(explanation)}`.source;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${viewer.hash}'">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body><main><h1>${title}</h1>${markup`<p class="muted">${paramsLine(explanation)}</p>`.source}${explanationHtml(explanation, source)}</main><script>${viewer.source}</script></body>
</html>
`;
}
