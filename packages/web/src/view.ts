/** Builds the page's elements. Text goes in as text; only our own escaped markup goes in as HTML. */
import { printable } from '@aoc/core';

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

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function sentence(text: string, className = 'muted'): HTMLElement {
  return element('p', { className }, capitalised(text));
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', onclick }, label);
}
