import { times } from '@aoc/core';
import { Film, type FrameDrawing } from '../film/film';
import { Playback } from '../film/playback';
import { sheetHtml } from '../html/film';
import { overlaysSvg } from '../html/grid';
import { gifOf, MOST_GIF_FRAMES } from './gif';
import { GridViewer } from './grid';
import { Rows } from './rows';
import { Tiles } from './tiles';

/** A tab that was hidden must not make up for lost time. */
const LONGEST_TICK_MS = 250;

/** Plays a film in the grid viewer, which keeps its zoom and its readout. */
export class FilmViewer {
  private readonly playback: Playback;
  private readonly grid: GridViewer;
  private readonly rows: Rows;
  private drawnIndex = -1;
  private isTicking = false;

  constructor(private readonly root: HTMLElement) {
    const film = new Film(JSON.parse(this.part('script').textContent));
    const playback = (this.playback = new Playback(film));
    playback.stopAt(Infinity);
    const last = film.drawingAt(playback.index);
    this.rows = new Rows(this.part('.tiles'), last);
    this.grid = new GridViewer(this.part('.map'), new Tiles(last), {
      shiftSteps: 1,
      onView: (first, end) => this.rows.draw([first, end]),
    });
    root.classList.add('live');

    const [slider, number, search] = ['[type=range]', '.number', '[type=search]'].map((name) =>
      this.part<HTMLInputElement>(name),
    );
    const on = <Type extends keyof HTMLElementEventMap>(
      target: HTMLElement,
      type: Type,
      act: (event: HTMLElementEventMap[Type]) => unknown,
    ): void => target.addEventListener(type, (event) => (act(event), this.draw()), { capture: true });
    for (const button of root.querySelectorAll<HTMLButtonElement>('.controls [value]'))
      on(button, 'click', () => playback.press(button.value));
    on(slider, 'input', () => playback.stopAt(slider.valueAsNumber));
    on(number, 'keydown', ({ key }) => key === 'Enter' && (playback.goTo(number.value), (number.value = '')));
    on(
      search,
      'keydown',
      ({ key, shiftKey }) => key === 'Enter' && playback.search(search.value, shiftKey ? -1 : 1),
    );
    on(this.part('.gif'), 'click', () => this.saveGif());
    on(root, 'keydown', (event) => {
      const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
      const isTyped = target === number || target === search;
      if (isTyped || ctrlKey || metaKey || altKey || shiftKey || !playback.press(key)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    this.draw();
  }

  has(x: number, y: number): boolean {
    return this.grid.has(x, y);
  }

  /** A table names the tiles of the last frame. */
  goTo(x: number, y: number): void {
    this.playback.stopAt(Infinity);
    this.draw();
    this.grid.goTo(x, y);
  }

  private part<T extends Element = HTMLElement>(selector: string): T {
    return this.root.querySelector(selector) as T;
  }

  private draw(): void {
    const { film, index, isPlaying, speed, message } = this.playback;
    const say = (selector: string, text: string): void => {
      if (this.part(selector).textContent !== text) this.part(selector).textContent = text;
    };
    say('[value=" "]', isPlaying ? 'Pause' : 'Play');
    say('.speed', `${speed}/s`);
    say('.message', message);
    if (isPlaying && !this.isTicking) void this.play();
    if (index === this.drawnIndex) return;

    const drawing = film.drawingAt(index);
    this.drawnIndex = index;
    this.part<HTMLInputElement>('[type=range]').valueAsNumber = index;
    say('.name', film.nameOf(index));
    say('.caption', drawing.caption);
    say('.notes', drawing.notes.join(' '));
    this.root.classList.toggle('of-sheet', drawing.sheet !== undefined);
    if (drawing.sheet) this.drawSheet(drawing);
    else this.drawPicture(drawing);
  }

  private drawPicture(drawing: FrameDrawing): void {
    this.part('.overlays').innerHTML = overlaysSvg(drawing).source;
    this.part('svg').classList.toggle('heated', drawing.heat !== undefined);
    this.rows.drawing = drawing;
    this.grid.show(new Tiles(drawing), drawing.changed);
    this.rows.draw();
  }

  private drawSheet(drawing: FrameDrawing): void {
    const sheet = this.part('.sheet');
    sheet.innerHTML = sheetHtml(drawing).source;
    const marks = [...sheet.querySelectorAll('mark')];
    const isInView = ({ offsetTop }: HTMLElement): boolean =>
      offsetTop > sheet.scrollTop + 30 && offsetTop < sheet.scrollTop + sheet.clientHeight - 30;
    if (marks.length > 0 && !marks.some(isInView))
      sheet.scrollTop = marks[0].offsetTop - sheet.clientHeight / 2;
  }

  private async play(): Promise<void> {
    this.isTicking = true;
    let before = await new Promise(requestAnimationFrame);
    while (this.playback.isPlaying && this.root.isConnected) {
      const now = await new Promise(requestAnimationFrame);
      this.playback.pass(Math.min(LONGEST_TICK_MS, now - before));
      before = now;
      this.draw();
    }
    this.isTicking = false;
  }

  /** Takes what the page shows of each frame, with its zoom, at the chosen speed. */
  private async saveGif(): Promise<void> {
    const { playback, root } = this;
    const { film, index, speed } = playback;
    const count = Math.min(MOST_GIF_FRAMES, film.length);
    const indexes = times(count, (nth) => Math.round((nth * (film.length - 1)) / Math.max(1, count - 1)));
    const showFrame = (at: number): HTMLElement => {
      playback.stopAt(at);
      this.draw();
      return this.part(root.matches('.of-sheet') ? '.sheet' : '.stage');
    };
    const captionOf = (at: number): string => film.film.changes[at].caption || film.nameOf(at);
    let message = count < film.length ? `The GIF has ${count} of the frames, evenly spaced.` : '';
    root.inert = true;
    try {
      const gif = await gifOf(indexes, showFrame, captionOf, (1000 * film.length) / speed / count);
      Object.assign(document.createElement('a'), {
        href: URL.createObjectURL(gif),
        download: 'film.gif',
      }).click();
    } catch (error) {
      message = `The GIF could not be made: ${(error as Error).message}`;
    }
    root.inert = false;
    playback.stopAt(index);
    playback.message = message;
    this.draw();
    this.part('.gif').focus();
  }
}
