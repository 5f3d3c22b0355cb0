/** A film on a page: its last frame, its controls, and its data for `viewer/film.ts`. */
import { maxOf } from '@aoc/core';
import type { Position } from '@aoc/core/explain';
import { isSheet, type Change } from '@aoc/core/film';
import type { Drawing } from '../drawing';
import type { Film } from '../film/film';
import { mapHtml } from './grid';
import { jsonScript, markup, type Markup } from './markup';

/** Each does what its key does. */
const BUTTONS = [
  ['Home', '|‹', 'First frame'],
  ['ArrowLeft', '‹', 'Previous frame'],
  [' ', 'Play', 'Play or pause'],
  ['ArrowRight', '›', 'Next frame'],
  ['End', '›|', 'Last frame'],
  ['ArrowDown', 'Slower', 'Slower'],
  ['ArrowUp', 'Faster', 'Faster'],
];

/** A text or a table, with what changed marked. */
export function sheetHtml({ rows, changed = [], sheet }: Drawing): Markup {
  const marked = new Set(changed.map(String));
  const lines = rows.map((row, y) => {
    const flags = Array.from(row, (_, x) => (marked.has(`${x},${y}`) ? 'm' : '-')).join('');
    const runs = Array.from(flags.matchAll(/m+|-+/g), ({ 0: run, index }) => {
      const text = [...row.slice(index, index + run.length)].join('');
      return run[0] === 'm' ? markup`<mark class="main">${text}</mark>` : text;
    });
    return markup`<div class="${sheet === 'table' && y === 0 && 'heading'}">${runs}</div>`;
  });
  return markup`${lines}`;
}

/** In tiles. It is the same for all frames, so that the page does not jump, and is not left a thin strip by one wide frame. */
function roomFor(changes: readonly Change[]): Position {
  const shapes = changes.flatMap(({ shape }) => (shape && !isSheet(shape) ? [shape] : []));
  if (shapes.length === 0) return [1, 1];
  const [width, height] = [maxOf(shapes, (shape) => shape.width), maxOf(shapes, (shape) => shape.height)];
  return [width, shapes.length > 1 ? Math.max(height, Math.ceil(width / 3)) : height];
}

export function filmHtml(film: Film): Markup {
  const { changes, title = 'A film' } = film.film;
  const last = film.drawingAt(film.length - 1);
  const buttons = BUTTONS.map(
    ([key, text, name]) => markup`<button type="button" value="${key}" aria-label="${name}">${text}</button>`,
  );
  const controls = markup`<div class="tools controls">${buttons}<output class="speed"></output><input class="number" size="7" inputmode="numeric" placeholder="Frame" aria-label="Go to frame"><input type="search" placeholder="Search the captions" aria-label="Search the captions"><button type="button" class="gif">Save as GIF</button><input type="range" max="${film.length - 1}" aria-label="Frame"></div>`;
  const words = markup`<p class="now"><b class="name">${film.nameOf(film.length - 1)}</b> <span class="caption">${last.caption}</span> <span class="notes muted"></span> <output class="message bad"></output></p>`;
  const picture = mapHtml(
    { ...(last.sheet ? { ...last, rows: [' '], marks: ['0'] } : last), title },
    roomFor(changes),
  );
  const lines = maxOf(changes, ({ shape }) => (shape && isSheet(shape) ? shape.height : 1));
  const thinning = film.thinning && markup`<p class="muted">${film.thinning}</p>`;
  return markup`<div class="film${last.sheet && ' of-sheet'}" tabindex="-1" role="group" aria-label="${title}">${thinning}${controls}${words}${picture}<div class="sheet" tabindex="0" style="--lines:${lines}">${last.sheet && sheetHtml(last)}</div>${jsonScript(film.film)}</div>`;
}
