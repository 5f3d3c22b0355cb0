import { Input, inputTooLarge, MAX_INPUT_BYTES } from '@aoc/core';
import type { Source, Update } from './messages';
import { Solver } from './solver';
import { byId, element, failureView, fieldView, resultView, sentence } from './view';

const DAY_COUNT = 25;
/** A text box cannot cope with much more. A larger file is solved without being shown. */
const LARGEST_SHOWN_FILE = 4 * 2 ** 20;

export class Page {
  private readonly input = byId<HTMLTextAreaElement>('input');
  private readonly status = byId('status');
  private readonly solver = new Solver(
    (update) => this.show(update),
    (isBusy) => (byId<HTMLButtonElement>('stop').disabled = !isBusy),
  );
  private day: number | undefined;
  private heading: HTMLElement[] = [];
  private seed = 0;
  /** Set from the arrival of an input until its day is settled. An edit keeps the day. */
  private isUnrecognised = false;
  /** Whether the box holds the user's own text, which picking a day must not replace. */
  private isOwnText = false;
  /** The opened file's bytes, until the text is edited. */
  private file: Uint8Array | undefined;

  listen(): void {
    for (let day = 1; day <= DAY_COUNT; day++) {
      const properties = {
        type: 'button',
        ariaLabel: `Day ${day}`,
        ariaPressed: 'false',
        onclick: () => this.pick(day),
      } as const;
      byId('calendar').append(element('button', properties, String(day)));
    }
    byId('form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.solveText(false);
    });
    byId('stop').addEventListener('click', () => {
      this.solver.stop();
      this.status.replaceChildren(...this.heading, sentence('Stopped.'));
      byId('solve').focus();
    });
    byId('sample').addEventListener('click', () => this.start({ kind: 'sample' }));
    byId('generate').addEventListener('click', () => this.start({ kind: 'generated', seed: ++this.seed }));
    this.listenToText();
    this.listenToFiles();
  }

  private listenToText(): void {
    this.input.addEventListener('beforeinput', () => {
      const { selectionStart, selectionEnd, value } = this.input;
      if (selectionEnd - selectionStart === value.length) this.expectNewInput();
    });
    this.input.addEventListener('input', (event) => {
      [this.isOwnText, this.file] = [this.input.value !== '', undefined];
      if ((event as InputEvent).inputType === 'insertFromPaste') this.solveText(true);
    });
    this.input.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'Enter' && (ctrlKey || metaKey)) this.solveText(false);
    });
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
      this.file = new Uint8Array(await file.arrayBuffer());
    } catch (error) {
      this.solver.stop();
      byId('working').replaceChildren();
      this.status.replaceChildren(sentence((error as Error).message, 'bad'));
      return;
    }
    this.input.value =
      file.size > LARGEST_SHOWN_FILE ? `(${file.name} is too large to show)` : new Input(this.file).verbatim;
    this.isOwnText = true;
    this.solveText(true);
  }

  private pick(day: number): void {
    if (day !== this.day) byId('params').replaceChildren();
    this.day = day;
    this.start(
      this.isOwnText ? { kind: 'given', input: this.file ?? this.input.value } : { kind: 'sample' },
      false,
    );
  }

  /** A new input starts from the puzzle's own parameters, not from those of the sample before it. */
  private expectNewInput(): void {
    this.isUnrecognised = true;
    byId('params').replaceChildren();
  }

  private solveText(isNew: boolean): void {
    if (isNew) this.expectNewInput();
    this.start({ kind: 'given', input: this.file ?? this.input.value }, this.isUnrecognised);
  }

  private start(source: Source, recognise = false): void {
    const fields = Array.from(
      byId('params').querySelectorAll('input'),
      ({ name, value }) => [name, value.trim()] as const,
    );
    this.heading = [];
    this.status.replaceChildren(sentence('Solving…'));
    byId('working').replaceChildren();
    this.solver.start({ source, day: this.day, recognise, params: Object.fromEntries(fields) });
  }

  private show(update: Update): void {
    switch (update.kind) {
      case 'text':
        this.input.value = update.text;
        [this.isOwnText, this.file] = [false, undefined];
        return;
      case 'day':
        return this.showDay(update);
      case 'result':
        return this.status.replaceChildren(
          ...this.heading,
          resultView(update.result),
          ...(update.remark ? [sentence(`note: ${update.remark}.`)] : []),
        );
      case 'working':
        byId('working').innerHTML = update.html;
        return;
      case 'failure':
        return this.status.replaceChildren(
          ...this.heading,
          ...failureView(update.message, update.place, this.input),
        );
    }
  }

  private showDay({ day, title, fields }: Update & { kind: 'day' }): void {
    this.isUnrecognised = false;
    this.day = day;
    this.heading = [element('h2', {}, `Day ${day}: ${title}`)];
    this.status.replaceChildren(...this.heading, sentence('Solving…'));
    byId('calendar')
      .querySelectorAll('button')
      .forEach((button, index) => (button.ariaPressed = String(index + 1 === day)));
    for (const id of ['sample', 'generate']) byId<HTMLButtonElement>(id).disabled = false;

    // Whoever has just changed a parameter keeps their place in it.
    const focused = document.activeElement?.closest('#params input')?.getAttribute('name');
    byId('params').replaceChildren(...fields.map(fieldView));
    if (focused) byId('params').querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
  }
}
