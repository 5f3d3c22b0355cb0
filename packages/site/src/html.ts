import domino from '@mixmark-io/domino';

/** By the HTML standard, as a browser would: the site's pages have misnested tags. */
export function parseHtml(html: string): HTMLElement {
  const { body } = domino.createDocument(html, true);
  for (const unseen of all(body, 'script, style')) unseen.remove();
  return body;
}

export function all(parent: Element, selector: string): HTMLElement[] {
  return Array.from(parent.querySelectorAll<HTMLElement>(selector));
}

export function plainText(element: Element): string {
  return element.textContent.replace(/\s+/g, ' ').trim();
}

export function isLoggedOut(page: HTMLElement): boolean {
  return page.textContent.includes('[Log In]');
}
