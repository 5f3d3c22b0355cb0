import { Input, inputTooLarge, MAX_INPUT_BYTES, type Place } from '@aoc/core';
import type { Draft } from './storage';
import { button, byId } from './view';

/** A text box cannot cope with much more. A larger file is solved without being shown. */
const LARGEST_SHOWN_FILE = 4 * 2 ** 20;
/** A longer paste is more likely a whole input than a correction. */
const LONGEST_EDIT = 200;
const ORIGINS = { sample: 'Our sample', generated: 'A generated input' };

export interface BoxListener {
  /** A whole new input has come, by a paste or as a file. */
  onArrival(text: string, file?: Uint8Array): void;
  /** `isWhole`: the edit replaced all that was there. */
  onEdit(text: string, isWhole: boolean): void;
  onSolve(): void;
  onRefusal(message: string): void;
}

/** The text box, and the ways in which an input gets into it. */
export class InputBox {
  private readonly box = byId<HTMLTextAreaElement>('input');
  private origin: Draft['origin'] = 'own';
  private wasAllSelected = false;

  constructor(private readonly listener: BoxListener) {
    const { box } = this;
    box.addEventListener('paste', (event) => this.receive(event, event.clipboardData));
    box.addEventListener('drop', (event) => this.receive(event, event.dataTransfer));
    box.addEventListener('beforeinput', () => (this.wasAllSelected = this.isAllSelected()));
    box.addEventListener('input', () => listener.onEdit(box.value, this.wasAllSelected));
    box.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'Enter' && (ctrlKey || metaKey)) listener.onSolve();
    });
    this.listenToFiles();
  }

  show({ text, origin, file }: Draft): void {
    this.origin = origin;
    if (this.box.value !== text) {
      this.box.value = text;
      this.box.scrollTo(0, 0);
      byId('joined').replaceChildren();
    }
    this.box.dataset.origin = origin;
    this.box.placeholder =
      file && text === '' ? 'The file is too large to show.' : 'Paste an input, or drop its file here.';
    byId('origin').textContent = origin === 'own' ? '' : `${ORIGINS[origin]}. A paste replaces it.`;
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

  private isAllSelected(): boolean {
    const { selectionStart, selectionEnd, value } = this.box;
    return (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === '';
  }

  private receive(event: Event, data: DataTransfer | null): void {
    const text = data?.getData('text/plain').replace(/\r\n?/g, '\n') ?? '';
    if (text === '' || data?.types.includes('Files')) return;
    if (this.origin !== 'own' || this.isAllSelected()) {
      event.preventDefault();
      this.listener.onArrival(text);
    } else if (text.trim().includes('\n') || text.length > LONGEST_EDIT) {
      const replace = button('Use only what I pasted', () => this.listener.onArrival(text));
      byId('joined').replaceChildren('That went into the text that was there. ', replace);
    }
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
      const bytes = new Uint8Array(await file.arrayBuffer());
      this.listener.onArrival(file.size > LARGEST_SHOWN_FILE ? '' : new Input(bytes).verbatim, bytes);
    } catch (error) {
      this.listener.onRefusal((error as Error).message);
    }
  }
}
