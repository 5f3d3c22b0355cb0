/** Plays an explanation's films on a whole screen. It turns keys into screens, and the command does the I/O. */
import type { Position } from '@aoc/core/explain';
import type { Explanation } from '@aoc/core/explanation';
import { changeToFollow } from '../drawing';
import { Film, type FrameDrawing } from '../film/film';
import { Playback } from '../film/playback';
import { heading, verdict } from '../words';
import { gridLegendLines } from './drawings';
import { GridWindow } from './grid';
import { clipped, styled, toText, wrapped, type Line, type Screen } from './styled';

const KEYS = 'space play  ←→ step  ↑↓ speed  g go to  / search  ? more keys  q quit';
const MORE_KEYS =
  'Home End first, last  PgUp PgDn 100 frames  n N next, previous match  h j k l pan  f follow changes  Tab next film';
const PROMPTS = { g: 'Go to frame: ', '/': 'Search the captions: ' };
const PANS: Readonly<Record<string, Position>> = { h: [-1, 0], j: [0, 1], k: [0, -1], l: [1, 0] };
const SAME_AS: Readonly<Record<string, string>> = { '+': 'ArrowUp', '=': 'ArrowUp', '-': 'ArrowDown' };

interface Showing {
  readonly title: Line;
  readonly playback: Playback;
}

/** Where a viewer was, so that the next run under `--watch` can open there. */
export interface Bookmark {
  readonly film: number;
  readonly frame: number;
}

export class Player {
  isOpen = true;
  private readonly showings: readonly Showing[];
  private current = 0;
  private prompt: { readonly key: keyof typeof PROMPTS; readonly typed: string } | undefined;
  private query = '';
  private showsMoreKeys = false;
  /** The window. Its centre is a place on the plane, so that it stays put when the picture's edges move. */
  private view: { centre?: Position; size: Position; isFollowing: boolean } = {
    size: [1, 1],
    isFollowing: true,
  };

  /** A run that broke off opens at its last frame, unless the viewer had paused at another. */
  constructor(explanation: Explanation, bookmark?: Bookmark) {
    const films = explanation.parts.flatMap((part) =>
      part.blocks.flatMap((block) => (block.kind === 'film' ? [{ part, block }] : [])),
    );
    this.showings = films.map(({ part, block }, nth) => ({
      playback: new Playback(new Film(block)),
      title: [
        ...styled(films.length > 1 ? `[${nth + 1}/${films.length}, Tab] ` : '', 'muted'),
        ...styled(`${heading(explanation)}, part ${part.part}: `, 'bold'),
        ...styled(verdict(part), part.answer === null ? 'bad' : 'main'),
        ...styled(block.title ? `  ${block.title}` : ''),
      ],
    }));
    const broken = films.findIndex(({ part }) => part.answer === null && part.reason?.code !== 'unsolved');
    const start =
      broken >= 0 && (bookmark?.frame ?? Infinity) === Infinity
        ? { film: broken, frame: Infinity }
        : bookmark;
    this.current = Math.min(start?.film ?? 0, films.length - 1);
    if (start) this.playback.stopAt(this.playback.film.indexOf(start.frame));
    else this.playback.press(' ');
  }

  get playback(): Playback {
    return this.showings[this.current].playback;
  }

  /** There is none while the film plays. The last frame is `Infinity`, as the next film may be longer. */
  get bookmark(): Bookmark | undefined {
    const { isPlaying, film, index } = this.playback;
    return isPlaying
      ? undefined
      : { film: this.current, frame: index === film.length - 1 ? Infinity : film.numberOf(index) };
  }

  /** Takes a character, or a key by its name in a browser. */
  press(key: string): void {
    const { playback, view } = this;
    if (this.prompt) this.type(this.prompt, key);
    else if (key === 'q' || key === 'Escape') this.isOpen = false;
    else if (key === 'g' || key === '/') [this.prompt, playback.isPlaying] = [{ key, typed: '' }, false];
    else if ((key === 'n' || key === 'N') && this.query) playback.search(this.query, key === 'n' ? 1 : -1);
    else if (key === '?') this.showsMoreKeys = !this.showsMoreKeys;
    else if (key === 'f') view.isFollowing = true;
    else if (key === 'Tab') {
      this.current = (this.current + 1) % this.showings.length;
      this.view = { size: view.size, isFollowing: true };
    } else if (Object.hasOwn(PANS, key) && view.centre) {
      const [x, y] = view.centre.map((at, axis) => at + PANS[key][axis] * Math.ceil(view.size[axis] / 4));
      this.view = { ...view, centre: [x, y], isFollowing: false };
    } else playback.press(SAME_AS[key] ?? key);
  }

  /** The screen's lines, no more than it has. */
  screen(screen: Screen & { readonly rows: number }): string[] {
    const { columns, rows } = screen;
    const { playback, prompt } = this;
    const { film, index, isPlaying, speed, message } = playback;
    const drawing = film.drawingAt(index);
    const muted = (text: string): Line[] => wrapped(styled(text, 'muted'), columns);
    const head = [
      ...wrapped(this.showings[this.current].title, columns).slice(0, 3),
      ...(film.thinning ? muted(film.thinning) : []),
      ...wrapped(
        [
          ...styled(`${isPlaying ? '▶' : '■'} ${film.nameOf(index)}`, 'bold'),
          ...styled(`  ${speed}/s  `, 'muted'),
          ...styled(drawing.caption),
        ],
        columns,
      ),
    ];
    const ask = prompt ? `${PROMPTS[prompt.key]}${prompt.typed}▏` : message;
    const foot = [
      ...gridLegendLines(film.legend, screen).slice(0, 2),
      ...(this.showsMoreKeys ? muted(MORE_KEYS) : []),
      ...(ask ? [styled(ask, 'warning')] : muted(KEYS)),
    ];
    const room = Math.max(1, rows - head.length - foot.length - 1);
    const window = new GridWindow(drawing, columns, room);
    const corner = this.look(window, drawing);
    const notes = [window.describe(corner)?.concat('.'), ...drawing.notes].filter(Boolean).join(' ');
    const body = [...window.linesFrom(corner, true), styled(notes, 'muted')];
    const gap = Array.from({ length: room + 1 - body.length }, () => []);
    return [...head, ...body, ...gap, ...foot]
      .slice(0, rows)
      .map((line) => toText(clipped(line, columns), screen));
  }

  /** Moves the window to the changes if it must, and gives its top left tile. */
  private look(window: GridWindow, { changed, axes }: FrameDrawing): Position {
    const { size } = window;
    const [[left, top], { isFollowing }] = [axes?.origin ?? [0, 0], this.view];
    const centre = this.view.centre && ([this.view.centre[0] - left, this.view.centre[1] - top] as const);
    const isPlaced = centre && (!isFollowing || changed.length > 0);
    const focus = isPlaced ? undefined : this.playback.film.focusAt(this.playback.index);
    const from = centre ?? focus ?? [0, 0];
    const corner = window.cornerFor(
      (isFollowing && changeToFollow(focus ? [focus] : changed, from, size)) || from,
    );
    this.view = {
      centre: [left + corner[0] + (size[0] >> 1), top + corner[1] + (size[1] >> 1)],
      size,
      isFollowing,
    };
    return corner;
  }

  private type({ key: asked, typed }: NonNullable<Player['prompt']>, key: string): void {
    this.prompt = undefined;
    if (key === 'Enter' && asked === 'g') this.playback.goTo(typed);
    else if (key === 'Enter') this.playback.search((this.query = typed || this.query), 1);
    else if (key === 'Backspace') this.prompt = { key: asked, typed: [...typed].slice(0, -1).join('') };
    else if (key !== 'Escape')
      this.prompt = { key: asked, typed: [...key].length === 1 ? typed + key : typed };
  }
}
