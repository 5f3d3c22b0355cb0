/** The answers, or fields in which to check one's own. The fields stay in place, so a half-typed guess is not disturbed. */
import type { Part } from '@aoc/core';
import { partKey, plainAnswer, type Result } from '@aoc/core/run';
import { verdictOn } from './guess';
import { byId, element } from './view';

const entry = (term: string, ...values: HTMLElement[]): HTMLElement =>
  element('div', { hidden: true }, element('dt', {}, term), ...values);

class PartView {
  private readonly value = element('dd', {});
  private readonly field = element('input', { placeholder: 'Your answer', size: 16, autocomplete: 'off' });
  private readonly verdict = element('output', {});
  private readonly guess = element('dd', { className: 'guess' });
  private answer: string | null | undefined;
  readonly entry: HTMLElement;

  constructor(private readonly part: Part) {
    const { field, verdict } = this;
    [this.value.id, verdict.id, field.ariaLabel] = [
      partKey(part),
      `verdict${part}`,
      `Your answer to part ${part}`,
    ];
    const check = element('button', { ariaLabel: `Check part ${part}` }, 'Check');
    this.guess.append(element('form', { className: 'row' }, field, check, verdict));
    this.entry = entry(`Part ${part}`, this.value, this.guess);
    field.addEventListener('input', () => verdict.replaceChildren());
    this.guess.addEventListener('submit', (event) => {
      event.preventDefault();
      verdict.textContent = verdictOn(field.value, this.answer ?? null);
      verdict.className = verdict.textContent === 'right' ? 'good' : 'bad';
    });
  }

  show(result: Result | undefined, hidesAnswers: boolean, isOtherInput: boolean): void {
    const answer = result && plainAnswer(result, this.part);
    if (isOtherInput) this.field.value = '';
    if (isOtherInput || answer !== this.answer) this.verdict.replaceChildren();
    this.answer = answer;
    const isGuessed = hidesAnswers && answer !== null;
    const reason = `no answer: ${result?.reasons?.[partKey(this.part)]?.message}`;
    this.entry.hidden = answer === undefined;
    [this.value.hidden, this.guess.hidden] = [isGuessed, !isGuessed];
    this.value.className = answer === null ? 'reason' : 'main';
    this.value.textContent = answer === null ? reason : isGuessed ? '' : (answer ?? '');
  }
}

export class AnswersView {
  private readonly parts = [new PartView(1), new PartView(2)];
  private readonly time = element('dd', { id: 'time' });
  private readonly timeEntry = entry('Time', this.time);
  private inputId = '';

  constructor() {
    byId('answers').append(...this.parts.map((part) => part.entry), this.timeEntry);
  }

  show(inputId: string, result: Result | undefined, hidesAnswers: boolean): void {
    for (const part of this.parts) part.show(result, hidesAnswers, inputId !== this.inputId);
    this.inputId = inputId;
    const ms = Object.values(result?.ms ?? {}).reduce((sum, phase) => sum + phase, 0);
    this.time.textContent = ms < 0.1 ? 'under 0.1 ms' : `${ms.toFixed(1)} ms`;
    this.timeEntry.hidden = !result;
  }
}
