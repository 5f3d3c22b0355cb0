/** The quick way to read an input: as plain strings, unchecked. For errors with a place, see the scanner. */
import { InputError } from '../day/errors';
import type { Input } from './input';

type Text = Input | string;

/**
 * The lines, with their spaces. Blank ones before and after the text are left out.
 * @example lines('  a\nb\n') // ['  a', 'b']
 */
export function lines(text: Text): string[] {
  if (typeof text === 'string') return text.replace(/^\n+|\n+$/g, '').split('\n');
  return text.verbatim
    .replaceAll('\x1a', '')
    .replace(/[\u200b-\u200d\u2060\ufeff]/g, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .split('\n')
    .slice(text.skippedLines, text.skippedLines + text.lineCount);
}

/**
 * The pieces of text between blank lines.
 * @example paragraphs('a\nb\n\nc') // ['a\nb', 'c']
 */
export function paragraphs(text: Text): string[] {
  return lines(text)
    .join('\n')
    .split(/\n(?:[ \t]*\n)+/);
}

/**
 * Every integer in a text, with its sign.
 * @example ints('x=-3, y=12') // [-3, 12]
 */
export function ints(text: Text): number[] {
  return numbersMatching(text, /-?\d+/g);
}

/**
 * Every integer in a text, where a dash is not a sign.
 * @example unsignedInts('2-4,6-8') // [2, 4, 6, 8]
 */
export function unsignedInts(text: Text): number[] {
  return numbersMatching(text, /\d+/g);
}

function numbersMatching(text: Text, pattern: RegExp): number[] {
  const whole = typeof text === 'string' ? text : text.slice(0, text.bytes.length);
  return (whole.match(pattern) ?? []).map((digits) => {
    if (Number.isSafeInteger(Number(digits))) return Number(digits) + 0; // adding 0 turns -0 into 0
    throw new InputError(`${digits.slice(0, 40)} is past 2^53 and would be rounded; read it with BigInt`);
  });
}
