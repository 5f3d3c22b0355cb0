/** The quick way to read an input: as plain strings, unchecked. For errors with a place, see the scanner. */
import { InputError } from '../day/errors';
import { showValue } from '../show-value';
import { Byte, isDigit } from './byte';
import { Input } from './input';
import { MOST_ITEMS, TOO_MANY_ITEMS } from './limits';

type Text = Input | string;

/**
 * The lines, with their spaces. Blank ones before and after the text are left out.
 * @example lines('  a\nb\n') // ['  a', 'b']
 */
export function lines(text: Text): string[] {
  if (typeof text !== 'string') return checked(text).lines;
  const all = text.split(/\r\n?|\n/);
  return all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1);
}

/**
 * The pieces of text between blank lines.
 * @example paragraphs('a\nb\n\nc') // ['a\nb', 'c']
 */
export function paragraphs(text: Text): string[] {
  const whole = lines(text).join('\n');
  return whole === '' ? [] : whole.split(/\n(?:[ \t]*\n)+/);
}

/**
 * Every integer in a text, with its sign.
 * @example ints('x=-3, y=12') // [-3, 12]
 */
export function ints(text: Text): number[] {
  return numbersIn(text, true);
}

/**
 * Every integer in a text, where a dash is not a sign.
 * @example unsignedInts('2-4,6-8') // [2, 4, 6, 8]
 */
export function unsignedInts(text: Text): number[] {
  return numbersIn(text, false);
}

function numbersIn(text: Text, isSigned: boolean): number[] {
  const whole = typeof text === 'string' ? text : checked(text).slice(0, text.bytes.length);
  const numbers: number[] = [];
  for (let at = 0; at < whole.length; at++) {
    const start = at;
    let value = 0;
    for (; at < whole.length && isDigit(whole.charCodeAt(at)); at++)
      value = value * 10 + (whole.charCodeAt(at) - Byte.Zero);
    if (at === start) continue;
    if (value > Number.MAX_SAFE_INTEGER)
      throw new InputError(
        `${whole.slice(start, Math.min(at, start + 40))} is past 2^53 and would be rounded; read it with BigInt`,
      );
    // Some editors turn a minus into U+2212.
    const isNegative = isSigned && start > 0 && '-\u2212'.includes(whole[start - 1]);
    if (numbers.push(isNegative ? 0 - value : value) > MOST_ITEMS) throw new InputError(TOO_MANY_ITEMS);
  }
  return numbers;
}

function checked(input: Input): Input {
  if (input instanceof Input) return input;
  throw new TypeError(`expected the input or a string, found ${showValue(input)}`);
}
