/** A table is one Tab stop. Inside it the arrow keys go from cell to cell, and Enter sorts or follows a link. */

/** A cell's buttons, or its text that scrolls, or else the cell itself. */
function stopsIn(cell: HTMLElement): HTMLElement[] {
  const inner = [...cell.querySelectorAll<HTMLElement>('button, .long')];
  return inner.length > 0 ? inner : [cell];
}

function nextStop(table: HTMLTableElement, from: HTMLElement, key: string): HTMLElement | undefined {
  const cell = from.closest('th, td') as HTMLTableCellElement;
  const row = cell.parentElement as HTMLTableRowElement;
  const step = key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1;
  if (key === 'ArrowLeft' || key === 'ArrowRight') {
    const stops = [...row.cells].flatMap(stopsIn);
    return stops[stops.indexOf(from) + step];
  }
  const rows = [...table.querySelectorAll<HTMLTableRowElement>('thead tr, tbody tr:not([hidden])')];
  const next = rows[rows.indexOf(row) + step];
  return next && stopsIn(next.cells[cell.cellIndex])[0];
}

export function moveByKeys(frame: HTMLElement, table: HTMLTableElement): void {
  let current: HTMLElement | undefined;
  // While a cell has the focus the frame is no stop, or Shift+Tab would halt on it.
  table.addEventListener('focusin', ({ target }) => {
    current = target as HTMLElement;
    frame.tabIndex = -1;
  });
  table.addEventListener('focusout', () => (frame.tabIndex = 0));
  frame.addEventListener('keydown', (event) => {
    if (!event.key.startsWith('Arrow') || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!current || current.closest('[hidden]')) current = stopsIn(table.rows[0].cells[0])[0];
    const next = event.target === frame ? current : (nextStop(table, current, event.key) ?? current);
    next.tabIndex = -1;
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}
