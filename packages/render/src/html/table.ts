import { cellText, counted, totalOf, type Cell, type Span, type TableBlock } from '@aoc/core/explain';
import { FOLD_NAMES, numericColumns, withLineColumn } from '../words';
import { markup, type Markup } from './markup';

/** Nothing in a table is a Tab stop. `viewer/table-keys.ts` moves the focus there. */
function spanHtml({ text, tone, marked, place }: Span): Markup {
  if (place)
    return markup`<button type="button" tabindex="-1" class="place ${tone}" data-place="${place.join()}">${text}</button>`;
  return marked ? markup`<mark class="${tone}">${text}</mark>` : markup`<span class="${tone}">${text}</span>`;
}

function cellHtml(cell: Cell, isNumeric: boolean): Markup {
  const content = typeof cell === 'string' ? cell : cell.map(spanHtml);
  const text = cellText(cell);
  if (text.includes('\n')) return markup`<td class="drawing">${content}</td>`;
  if (isNumeric) return markup`<td class="number">${content}</td>`;
  if (text.length > 40) return markup`<td><div class="long" tabindex="-1">${content}</div></td>`;
  return markup`<td>${content}</td>`;
}

/** The number of rows, and the table in a frame that scrolls. Each row names the input's lines that it comes from. */
export function tableHtml(block: TableBlock, mostRows: number): Markup {
  const table = withLineColumn(block);
  const { columns, rows, lines, alsoLines, total, title = `Table of ${columns.join(', ')}` } = table;
  const isNumeric = numericColumns(table);
  const header = columns.map(
    (name, column) => markup`<th scope="col" class="${isNumeric[column] && 'number'}">${name}</th>`,
  );
  const body = rows.slice(0, mostRows).map((row, index) => {
    const from = [lines?.[index] ?? [], alsoLines?.[index] ?? []].flat().join(' ');
    const cells = row.map((cell, column) => cellHtml(cell, isNumeric[column]));
    return markup`<tr${from && markup` data-lines="${from}"`}>${cells}</tr>`;
  });
  const all = counted(rows.length, 'row');
  const size = rows.length > mostRows ? `the first ${mostRows} of ${all}; aoc explain --full shows all` : all;
  const name = total && markup`<span class="muted">${FOLD_NAMES[total]} of all rows</span>`;
  const footer =
    total &&
    markup`<tfoot><tr><td colspan="${columns.length}"><span class="total">${name} ${totalOf(table, total)}</span></td></tr></tfoot>`;
  return markup`<div class="tools"><output>${size}</output></div><div class="frame table" tabindex="0" role="group" aria-label="${title}"><table class="${total && 'totalled'}"><thead><tr>${header}</tr></thead><tbody>${body}</tbody>${footer}</table></div>`;
}
