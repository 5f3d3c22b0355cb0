import { Input, inputTooLarge, MAX_INPUT_BYTES, type Place } from '@aoc/core';
import type { PageState } from './state';
import type { PageInput } from './storage';
import { byId } from './view';

/** A text box cannot cope with much more. A longer input is solved without being shown. */
const LONGEST_SHOWN = 4 * 2 ** 20;
/** Even one line may be a whole input, as on day 15. Taking an edit for an input does less harm than the reverse. */
const LONGEST_EDIT = 20;

/** The text box. It tells an edit of the open input from the arrival of a new one. */
export class InputBox {
  private readonly box = byId<HTMLTextAreaElement>('input');
  private replacesAll = false;
  /** What was cut or dragged out of the text in the box. Putting it back is an edit, however long it is. */
  private missing: string | undefined;

  constructor(private readonly state: PageState) {
    const { box } = this;
    // A phone's keyboard pastes without a `paste` event, but all text comes through `beforeinput`.
    box.addEventListener('beforeinput', (event) => this.intercept(event));
    box.addEventListener('input', () => state.edit(box.value, this.replacesAll));
    box.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'Enter' && (ctrlKey || metaKey)) state.solve();
    });
    this.listenToFiles();
  }

  show({ text, origin }: PageInput): void {
    const isShown = text.length <= LONGEST_SHOWN;
    this.setText(isShown ? text : '');
    this.box.dataset.origin = origin;
    this.box.placeholder = isShown
      ? 'Paste an input, or drop its file here.'
      : 'This input is too large to show.';
  }

  /** Scrolls to a place in both directions, and selects its character. */
  pointAt({ line, column }: Place, takesFocus: boolean): void {
    const { box } = this;
    const lines = box.value.split('\n', line);
    const before = [...(lines.pop() ?? '')].slice(0, column - 1).join('');
    const start = lines.reduce((offset, text) => offset + text.length + 1, before.length);
    if (takesFocus) box.focus();
    box.setSelectionRange(start, start + 1);
    const { font, lineHeight } = getComputedStyle(box);
    const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    ruler.font = font;
    box.scrollTo(
      ruler.measureText(before).width - box.clientWidth / 2,
      (line - 0.5) * parseFloat(lineHeight) - box.clientHeight / 2,
    );
  }

  private setText(text: string): void {
    const { box } = this;
    if (box.value === text) return;
    const hadFocus = document.activeElement === box;
    [box.value, this.missing] = [text, undefined];
    // Chromium forgets a box's edits only when it leaves the page. Ctrl+Z would put the old text into the new.
    box.replaceWith(box);
    if (hadFocus) box.focus({ preventScroll: true });
    box.scrollTo(0, 0);
  }

  private intercept(event: InputEvent): void {
    const { selectionStart, selectionEnd, value } = this.box;
    const { inputType, data, dataTransfer } = event;
    const [isPaste, isUndo] = [inputType.startsWith('insertFrom'), inputType.startsWith('history')];
    const text = (data ?? dataTransfer?.getData('text/plain') ?? '').replace(/\r\n?/g, '\n');
    this.replacesAll = !isUndo && !/\S/.test(value.slice(0, selectionStart) + value.slice(selectionEnd));
    const isPutBack = text === this.missing && !this.replacesAll;
    if (isPutBack || isUndo || this.replacesAll) this.missing = undefined;
    else if (inputType.startsWith('deleteBy')) this.missing = value.slice(selectionStart, selectionEnd);

    const isInput = text.length > LONGEST_EDIT || text.includes('\n') || (isPaste && this.replacesAll);
    if (!isInput || isPutBack || !/\S/.test(text) || !event.cancelable) return;
    event.preventDefault();
    this.state.add(text, 'Pasted');
  }

  private listenToFiles(): void {
    const chooser = byId<HTMLInputElement>('file');
    byId('open').addEventListener('click', () => chooser.click());
    chooser.addEventListener(
      'change',
      () => void this.open(chooser.files?.[0]).then(() => (chooser.value = '')),
    );
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      document.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        document.body.classList.toggle('dropping', type === 'dragover');
        if (type === 'drop') void this.open(event.dataTransfer.files[0]);
      });
    }
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      if (file.size > MAX_INPUT_BYTES) throw inputTooLarge();
      const { verbatim } = new Input(new Uint8Array(await file.arrayBuffer()));
      if (!/\S/.test(verbatim)) throw new Error('the input is empty');
      this.state.add(verbatim, file.name);
    } catch (error) {
      this.state.interrupt({
        state: 'idle',
        failure: { message: `could not open ${file.name}: ${(error as Error).message}` },
      });
    }
  }
}
