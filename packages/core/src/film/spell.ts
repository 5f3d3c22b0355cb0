/** Any value as one line of text. */
import { ValueMap } from '../collections/value-map';
import { ValueSet } from '../collections/value-set';
import { printable } from '../parse/place';

const LONGEST = 200;
const DEEPEST = 4;
const HALF_A_CHARACTER = /\p{Surrogate}/gu;

export const isMap = (value: unknown): value is Iterable<[unknown, unknown]> =>
  value instanceof Map || value instanceof ValueMap;

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Other iterables are not read: that could use up a generator, and so change the day's answer. */
export function itemsOf(value: unknown): readonly unknown[] | undefined {
  const isCollection =
    Array.isArray(value) ||
    value instanceof Set ||
    value instanceof ValueSet ||
    isMap(value) ||
    ArrayBuffer.isView(value);
  return isCollection ? Array.from(value as Iterable<unknown>) : undefined;
}

function whole(value: unknown, depth: number): string {
  if (!isObject(value)) return String(value);
  const items = itemsOf(value);
  const hasOwnText = typeof value.toString === 'function' && value.toString !== Object.prototype.toString;
  if (!items && (hasOwnText || Symbol.toStringTag in value)) return String(value);
  if (depth === DEEPEST) return '…';
  let text = '';
  for (const [name, part] of items?.entries() ?? Object.entries(value)) {
    if (text.length > LONGEST) break;
    text += `, ${items ? '' : `${name}: `}${whole(part, depth + 1)}`;
  }
  return items ? `[${text.slice(2)}]` : `{ ${text.slice(2)} }`;
}

/** Such as `{ at: { x: 1, y: 2 }, keys: [a, b] }`. A long text is cut, and ends in "…". */
export function spell(value: unknown): string {
  const text = whole(value, 0);
  const kept = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
  return printable(kept.replaceAll('\n', ' ').replace(HALF_A_CHARACTER, ''));
}
