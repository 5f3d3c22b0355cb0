/** Brings an explanation's HTML to life in a browser. Without it, the tables and pictures still show. */
import { GridViewer } from './grid';
import { addTableTools } from './table';

export function inspect(root: ParentNode): void {
  for (const section of root.querySelectorAll('section')) {
    const [firstGrid] = Array.from(
      section.querySelectorAll<HTMLElement>('.map'),
      (map) => new GridViewer(map),
    );
    for (const table of section.querySelectorAll('table')) addTableTools(table);
    section.addEventListener('click', ({ target }) => {
      const place = (target as Element).closest<HTMLElement>('[data-place]')?.dataset.place;
      const [x, y] = place?.split(',').map(Number) ?? [];
      if (place) firstGrid?.goTo(x, y);
    });
  }
}
