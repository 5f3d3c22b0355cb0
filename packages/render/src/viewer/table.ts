/** Searching and sorting. The total stays that of all rows. */

const BY_NUMBER_OR_TEXT = new Intl.Collator('en', { numeric: true });
const FEWEST_ROWS_TO_SEARCH = 2;

/** Integers of any length and sign by value, with empty cells last. */
function compareCells(a: string, b: string): number {
  if (![a, b].every((text) => /^[-+]?\d+$/.test(text)))
    return Number(a === '') - Number(b === '') || BY_NUMBER_OR_TEXT.compare(a, b);
  return Math.sign(Number(BigInt(a) - BigInt(b)));
}

export function addTableTools(table: HTMLTableElement): void {
  const rows = [...table.querySelectorAll<HTMLTableRowElement>('tbody tr:not(.rest)')];
  if (rows.length < FEWEST_ROWS_TO_SEARCH) return;
  const headers = [...table.querySelectorAll('th')];
  for (const [column, header] of headers.entries()) {
    const button = Object.assign(document.createElement('button'), {
      type: 'button',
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
      const sign = order === 'ascending' ? 1 : order === 'descending' ? -1 : 0;
      const keyed = rows.map((row) => ({ row, key: row.cells[column].textContent }));
      const sorted = document.createDocumentFragment();
      for (const { row } of keyed.sort((a, b) => sign * compareCells(a.key, b.key))) sorted.append(row);
      table.tBodies[0].prepend(sorted);
    });
  }
  table.parentElement?.before(searchBox(rows));
}

function searchBox(rows: readonly HTMLTableRowElement[]): HTMLElement {
  const field = Object.assign(document.createElement('input'), {
    type: 'search',
    placeholder: 'Search',
    ariaLabel: 'Search this table',
  });
  const found = document.createElement('output');
  field.addEventListener('input', () => {
    const wanted = field.value.trim().toLowerCase();
    for (const row of rows)
      row.hidden = !Array.from(row.cells, (cell) => cell.textContent)
        .join(' ')
        .toLowerCase()
        .includes(wanted);
    found.textContent =
      wanted === '' ? '' : `${rows.filter(({ hidden }) => !hidden).length} of ${rows.length} rows`;
  });
  const tools = Object.assign(document.createElement('div'), { className: 'tools' });
  tools.append(field, found);
  return tools;
}
