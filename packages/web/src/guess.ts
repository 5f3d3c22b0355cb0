import { judge } from '@aoc/core/case';

/** Bare digits, or groups with one kind of separator. The last group has three digits, so 12.5 is not read as 125. */
const WHOLE_NUMBER = /^[-+]?(\d+|\d{1,3}([,.'’_\s])(\d{2,3}\2)*\d{3})$/;

export function verdictOn(typed: string, answer: string | null): string {
  if (answer !== null && !/^-?\d+$/.test(answer)) return judge(typed.trim(), answer);
  const number = typed.trim().replace('−', '-');
  if (!WHOLE_NUMBER.test(number)) return 'type a whole number';
  return judge(String(BigInt(number.replace(/[^-\d]/g, ''))), answer);
}
