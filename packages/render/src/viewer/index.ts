/** Brings an explanation's HTML to life in a browser. Without it, the tables and pictures still show. */
import { FilmViewer } from './film';
import { GridViewer } from './grid';
import { addTableTools } from './table';
import { Tiles } from './tiles';

export function inspect(root: ParentNode): void {
  const input = root.querySelector<HTMLElement>('.explanation')?.dataset.input?.split('\n') ?? [];
  for (const section of root.querySelectorAll('section')) {
    const [firstGrid] = Array.from(
      section.querySelectorAll<HTMLElement>('figure > :is(.map, .film)'),
      (one) => (one.matches('.film') ? new FilmViewer(one) : new GridViewer(one, Tiles.read(one.dataset))),
    );
    for (const frame of section.querySelectorAll<HTMLElement>('.frame.table')) addTableTools(frame, input);
    for (const link of section.querySelectorAll<HTMLElement>('[data-place]')) {
      const [x, y] = (link.dataset.place ?? '').split(',').map(Number);
      if (firstGrid?.has(x, y)) link.addEventListener('click', () => firstGrid.goTo(x, y));
      else link.replaceWith(link.textContent);
    }
  }
}
