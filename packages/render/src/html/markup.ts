import { printable } from '@aoc/core';

/** Text that is already HTML. Only `markup` makes it, so no string from an input can be. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

type Piece = Markup | string | number | false | undefined | readonly Piece[];

function sourceOf(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (typeof piece === 'object') return piece.map(sourceOf).join('');
  if (typeof piece === 'number') return String(Math.round(piece * 100) / 100);
  const text = (piece || '').split('\n').map(printable).join('\n');
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every string is escaped. (Named `markup`, as Prettier would reflow a tag named `html`.) */
export function markup(template: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return new Markup(
    template.reduce((source, literal, index) => source + sourceOf(pieces[index - 1]) + literal),
  );
}

/** Data for the viewer. With no "<" in it, nothing in it can end the element. */
export function jsonScript(value: unknown): Markup {
  return new Markup(
    `<script type="application/json">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`,
  );
}
