import { counted, totalOf, type Cell, type TableBlock } from '@aoc/core/explain';
import { FOLD_NAMES, numericColumns, withLineColumn } from '../words';
import { GAP, rowLine } from './columns';
import { cellLines, clipped, joined, padded, styled, wrapped, type Line, type TextOptions } from './styled';

const LINES_BEFORE_CUT = 14;
const LINES_AFTER_CUT = 4;
const MOST_WRAPPED_LINES = 3;
const NARROWEST_COLUMN = 4;

type Row = readonly (readonly Line[])[];

export function tableLines(block: TableBlock, options: TextOptions): Line[] {
  const table = withLineColumn(block);
  const toRow = (cells: readonly Cell[]): Row => cells.map((cell) => cellLines(cell, options));
  const [headCount, tailCount] = rowsToShow(table, options);
  const head = table.rows.slice(0, headCount).map(toRow);
  const tail = table.rows.slice(table.rows.length - tailCount).map(toRow);
  const header = table.columns.map((title) => [styled(title, 'muted')]);
  const total = table.total && styled(totalOf(table, table.total), 'bold');

  const isNumeric = numericColumns(table);
  const natural = table.columns.map((_, column) =>
    [header, ...head, ...tail]
      .flatMap((row) => row[column])
      .reduce((widest, line) => Math.max(widest, line.length), 0),
  );
  natural[natural.length - 1] = Math.max(natural[natural.length - 1], total?.length ?? 0);
  const widths = fitted(natural, isNumeric, options.columns - GAP.length * (natural.length - 1));
  const footer = table.total && total ? [...styled(FOLD_NAMES[table.total] + GAP), ...total] : [];
  const spread = widths.reduce((sum, next) => sum + GAP.length + next);
  // A narrow table widens to keep its total under the last column.
  const width = Math.max(spread, Math.min(footer.length, options.columns));
  widths[widths.length - 1] += width - spread;

  let isClipped = false;
  const fit = (cell: readonly Line[], column: number): readonly Line[] => {
    const room = widths[column];
    // A cell of several lines is a drawing, which wrapping would ruin.
    const lines = cell.length > 1 ? cell : wrapped(cell[0], room);
    if (options.full) return lines;
    const last = MOST_WRAPPED_LINES - 1;
    const kept =
      cell.length > 1 || lines.length <= MOST_WRAPPED_LINES
        ? lines
        : [...lines.slice(0, last), joined(lines.slice(last, last + 2), ' ')];
    isClipped ||= kept.some((line) => line.length > room);
    return kept.map((line) => clipped(line, room));
  };
  const draw = (row: Row): Line[] => {
    const cells = row.map(fit);
    const lines = Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, index) =>
      rowLine(
        cells.map((cell) => cell[index] ?? []),
        widths,
        isNumeric,
      ),
    );
    return row.some((cell) => cell.length > 1) ? [...lines, []] : lines;
  };

  const rule = styled('─'.repeat(width), 'muted');
  const hidden = table.rows.length - headCount - tailCount;
  const aside = (text: string): Line[] => wrapped(styled(text, 'muted'), options.columns);
  const lines = [
    ...draw(header),
    rule,
    ...head.flatMap(draw),
    ...(hidden > 0 ? aside(`… ${counted(hidden, 'more row')} (--full shows all)`) : []),
    ...tail.flatMap(draw),
  ];
  if (lines.at(-1)?.length === 0) lines.pop();
  if (total) lines.push(rule, ...wrapped(padded(footer, width, true), options.columns));
  return isClipped && hidden === 0 ? [...lines, ...aside('(--full shows what is cut)')] : lines;
}

/** How many rows to show from the start and from the end. */
function rowsToShow({ rows }: TableBlock, options: TextOptions): [number, number] {
  if (options.full) return [rows.length, 0];
  const heightOf = (index: number): number =>
    Math.max(...rows[index].map((cell) => cellLines(cell, options).length));
  let head = 0;
  for (let lines = 0; head < rows.length && (lines < LINES_BEFORE_CUT || head < 2); head++)
    lines += heightOf(head);
  let tail = 0;
  for (let lines = 0; head + tail < rows.length; tail++) {
    lines += heightOf(rows.length - 1 - tail);
    if (lines > LINES_AFTER_CUT) break;
  }
  return head + tail + 1 >= rows.length ? [rows.length, 0] : [head, tail];
}

/** Narrows the widest column of text until the table fits. Numbers give way last. */
function fitted(natural: readonly number[], isNumeric: readonly boolean[], room: number): number[] {
  const widths = natural.map((width) => Math.max(1, Math.min(width, room)));
  const givesWay = (column: number): number =>
    isNumeric[column] && widths[column] <= 20 ? widths[column] / 2 : widths[column];
  for (let excess = widths.reduce((sum, width) => sum + width, 0) - room; excess > 0; excess--) {
    const narrowable = [...widths.keys()].filter((column) => widths[column] > NARROWEST_COLUMN);
    if (narrowable.length === 0) break;
    widths[narrowable.reduce((a, b) => (givesWay(b) > givesWay(a) ? b : a))]--;
  }
  return widths;
}
