/** Searching and sorting. The total stays that of all rows. */
import { inOrder } from './order';
import { search } from './search';
import { moveByKeys } from './table-keys';

export function addTableTools(frame: HTMLElement, input: readonly string[]): void {
  const table = frame.querySelector('table') as HTMLTableElement;
  const rows = [...table.tBodies[0].rows];
  addSearch(frame.previousElementSibling as HTMLElement, rows, input);
  if (rows.length > 1) addSorting(table, rows);
  moveByKeys(frame, table);
}

function addSorting(table: HTMLTableElement, rows: readonly HTMLTableRowElement[]): void {
  const headers = [...table.querySelectorAll('th')];
  for (const [column, header] of headers.entries()) {
    const button = Object.assign(document.createElement('button'), {
      type: 'button',
      tabIndex: -1,
      textContent: header.textContent,
    });
    header.replaceChildren(button);
    // Rising, falling, and then as they were.
    button.addEventListener('click', () => {
      const order =
        header.ariaSort === 'ascending'
          ? 'descending'
          : header.ariaSort === 'descending'
            ? null
            : 'ascending';
      for (const other of headers) other.ariaSort = other === header ? order : null;
      const textOf = (row: HTMLTableRowElement): string => row.cells[column].textContent;
      const sorted = document.createDocumentFragment();
      for (const row of order ? inOrder(rows, textOf, order === 'ascending' ? 1 : -1) : rows)
        sorted.append(row);
      table.tBodies[0].append(sorted);
    });
  }
}

function addSearch(tools: HTMLElement, rows: readonly HTMLTableRowElement[], input: readonly string[]): void {
  const field = Object.assign(document.createElement('input'), {
    type: 'search',
    placeholder: rows.some(({ dataset }) => dataset.lines) ? 'Search, or type “line 12”' : 'Search',
    ariaLabel: 'Search this table',
  });
  const output = tools.querySelector('output') as HTMLOutputElement;
  const size = output.value;
  field.addEventListener('input', () => {
    const searchable = rows.map(({ cells, dataset }) => ({
      text: Array.from(cells, (cell) => cell.textContent).join(' '),
      lines: dataset.lines?.split(' ').map(Number) ?? [],
    }));
    const { isFound, line, isInLines } = search(field.value, searchable, input);
    for (const [index, row] of rows.entries()) row.hidden = !isFound[index];
    const count = isFound.filter(Boolean).length;
    const where = count > 0 && isInLines ? ', by their lines in the input' : '';
    if (count === 0 && line !== undefined) output.value = `line ${line} has no row among ${size}`;
    else output.value = field.value.trim() === '' ? size : `${count} of ${size}${where}`;
  });
  tools.prepend(field);
}
