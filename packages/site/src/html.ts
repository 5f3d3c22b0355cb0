import { parse, type HTMLElement } from 'node-html-parser';

export function parseHtml(html: string): HTMLElement {
  // By default the parser leaves the inside of <pre> unparsed.
  return parse(html, { blockTextElements: { script: false, style: false } });
}

export function plainText(element: HTMLElement): string {
  return element.text.replace(/\s+/g, ' ').trim();
}

export function isLoggedOut(page: HTMLElement): boolean {
  return page.text.includes('[Log In]');
}
