/** A film as text that does not move. */
import type { FilmBlock } from '@aoc/core/explain';
import { Film } from '../film/film';
import { gridLegendLines } from './drawings';
import { gridLines } from './grid';
import { styled, wrapped, type Line, type Style, type TextOptions } from './styled';

export function filmLines(block: FilmBlock, options: TextOptions): Line[] {
  const film = new Film(block);
  const say = (text: string, style: Style = 'muted'): Line[] =>
    text ? wrapped(styled(text, style), options.columns) : [];
  const {
    frames = [
      [1, 1],
      [block.count, block.count],
    ],
  } = options;
  const indexes = new Set<number>();
  for (const [first, last] of frames)
    for (let index = film.indexOf(first); index <= film.indexOf(last); index++) indexes.add(index);

  const lines = [...indexes].flatMap((index) => {
    const drawing = film.drawingAt(index);
    return [
      ...say([film.nameOf(index), drawing.caption].filter(Boolean).join('  '), 'plain'),
      ...gridLines({ ...drawing, focus: film.focusAt(index) }, options),
      ...say(drawing.notes.join(' ')),
      [],
    ];
  });
  const others = !options.frames && film.length > 2 && 'For other frames, add --frame 2 or --frame 2-5.';
  const isPastEnd = frames.some(([first]) => first > block.count && first < Infinity);
  const rest = [
    ...gridLegendLines(film.legend, options),
    ...say(
      [isPastEnd && `The frames are 1 to ${block.count}.`, film.thinning, others].filter(Boolean).join(' '),
    ),
  ];
  return rest.length > 0 ? [...lines, ...rest] : lines.slice(0, -1);
}
