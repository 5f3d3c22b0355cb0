/** The method by which Node's `console.log` asks an object what to show. */
export const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** A value as a message names it, such as `the string "12"`. */
export function showValue(value: unknown): string {
  if (typeof value === 'string') return `the string ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'an array' : value instanceof Promise ? 'a promise' : 'an object';
}
