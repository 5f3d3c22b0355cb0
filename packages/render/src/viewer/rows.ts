import type { Drawing } from '../drawing';
import { rowSvg } from '../html/grid';

/** A film's picture. Only the rows in view are drawn, and of those only the ones that differ. That keeps it smooth. */
export class Rows {
  private readonly drawn = new Map<number, { readonly content: string; readonly element: Element }>();
  private inView: readonly [first: number, last: number] = [0, -1];

  constructor(
    private readonly group: Element,
    public drawing: Drawing,
  ) {
    group.replaceChildren();
  }

  draw(inView = this.inView): void {
    const { drawn, group, drawing } = this;
    const [first, last] = [Math.max(0, inView[0]), Math.min(drawing.rows.length - 1, inView[1])];
    this.inView = inView;
    for (const [y, { element }] of drawn) if ((y < first || y > last) && drawn.delete(y)) element.remove();
    for (let y = first; y <= last; y++) {
      const content = [...drawing.rows[y], drawing.marks[y], drawing.heat?.[y]].join('\n');
      if (drawn.get(y)?.content === content) continue;
      drawn.get(y)?.element.remove();
      group.insertAdjacentHTML('beforeend', rowSvg(drawing, y).source);
      drawn.set(y, { content, element: group.lastElementChild as Element });
    }
  }
}
