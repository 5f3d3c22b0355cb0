/** Builds the page's elements. Text goes in as text; only the renderer's own escaped markup goes in as HTML. */
import { printable, type Place } from '@aoc/core';
import { partKey, type Result } from '@aoc/core/run';
import type { Field } from './messages';

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.map((child) => (typeof child === 'string' ? printable(child) : child)));
  return node;
}

export function sentence(text: string, className = 'muted'): HTMLElement {
  return element('p', { className }, text.charAt(0).toUpperCase() + text.slice(1));
}

export function fieldView({ name, value, about }: Field): HTMLElement {
  return element(
    'label',
    { title: about },
    name,
    element('input', { name, value, size: Math.max(6, value.length), autocomplete: 'off' }),
  );
}

export function resultView(result: Result): HTMLElement {
  const entry = (term: string, value: string, id: string, className = ''): HTMLElement =>
    element('div', {}, element('dt', {}, term), element('dd', { id, className }, value));
  const answers = ([1, 2] as const).flatMap((part) => {
    const answer = result[partKey(part)];
    return answer === undefined
      ? []
      : [entry(`Part ${part}`, answer ?? 'no answer', partKey(part), answer === null ? 'bad' : 'main')];
  });
  const ms = Object.values(result.ms).reduce((sum, phase) => sum + phase);
  return element(
    'dl',
    { className: 'answers' },
    ...answers,
    entry('Time', ms < 0.1 ? 'under 0.1 ms' : `${ms.toFixed(1)} ms`, 'time'),
  );
}

export function failureView(
  message: string,
  place: Place | undefined,
  input: HTMLTextAreaElement,
): HTMLElement[] {
  if (!place) return [sentence(message, 'bad')];
  const gutter = `${place.line} | `;
  const excerpt = element(
    'pre',
    {},
    gutter + place.excerpt,
    element('br', {}),
    ' '.repeat(gutter.length + place.caret),
    element('b', { className: 'bad' }, '^'),
  );
  const goThere = element(
    'button',
    { type: 'button', onclick: () => pointAt(input, place) },
    `Go to line ${place.line}`,
  );
  return [sentence(`line ${place.line}, column ${place.column}: ${message}`, 'bad'), excerpt, goThere];
}

function pointAt(input: HTMLTextAreaElement, { line, column }: Place): void {
  const start =
    input.value.split('\n', line - 1).reduce((offset, text) => offset + text.length + 1, 0) + column - 1;
  input.focus();
  input.setSelectionRange(start, start + 1);
  input.scrollTop = (line - 3) * parseFloat(getComputedStyle(input).lineHeight);
}
