/** Puts a solution and its checks into words, or into JSON. */
import { packageName } from '@aoc/calendar/dates';
import { printable, type Part } from '@aoc/core';
import type { Verdict } from '@aoc/core/case';
import { partKey, resolveParams, type GivenParams, type PartKey, type Result } from '@aoc/core/run';
import { paint, type Style } from '@aoc/render/terminal/styled';
import type { Check, Checked } from './checks';
import type { Solution } from './solution';
import type { Channel } from './terminal';

export const PARTS = [1, 2] as const;

/** An answer on one line; and if it is a picture, the lines of that. */
export function answerText(out: Channel, result: Result, part: Part): [answer: string, picture: string] {
  const key = partKey(part);
  const answer = result[key];
  if (typeof answer !== 'string') {
    const { code, message } = result.reasons?.[key] ?? {};
    return [paint(out, 'warning', printable(`${code === 'unsolved' ? '' : 'no answer: '}${message}`)), ''];
  }
  if (!answer.includes('\n')) return [paint(out, 'bold', printable(answer)), ''];
  const rows = answer.split('\n').map((line) => `${' '.repeat(10)}${printable(line)}\n`);
  return [paint(out, 'bold', result.letters?.[key] ?? 'a picture:'), rows.join('')];
}

/** What follows an answer on its line. A variant is there to be solved, so it is told the right answer only if `reveal`. */
export function markText(out: Channel, { day }: Solution, check: Check | undefined, reveal = false): string {
  if (!check) return '';
  const { basis, verdict, right, because } = check;
  const mark = (style: Style, words: string): string => `  ${paint(out, style, printable(words))}`;
  if (verdict === 'right') return mark('good', basis === 'guess' ? '✓ as guessed from the page' : '✓ right');
  if (verdict === 'unchecked') return mark('warning', `? not checked: ${because}`);
  const isSecret = day.variant !== undefined && !reveal && right !== undefined;
  if (basis === 'guess') return mark('warning', `? the page seems to say ${isSecret ? 'otherwise' : right}`);
  const evidence = {
    case: isSecret ? ', by the case file' : `; expected ${right ?? 'no answer'}`,
    site: isSecret ? ', by the site' : `; ${because}`,
    original: `, by ${packageName({ ...day, variant: undefined })}${isSecret ? '' : `, which gives ${right}`}`,
  }[basis];
  return verdict === 'unread'
    ? mark('warning', `? read it yourself${evidence}`)
    : mark('bad', `✗ ${verdict}${evidence}`);
}

export function verdictsOf({ checks }: Checked): Partial<Record<PartKey, Verdict>> {
  return Object.fromEntries(
    Object.entries(checks).flatMap(([key, check]) =>
      check && check.basis !== 'guess' && !['unread', 'unchecked'].includes(check.verdict)
        ? [[key, check.verdict]]
        : [],
    ),
  );
}

/** For where there is no room for a mark. */
export function uncheckedNotes({ day, checks }: Checked): string[] {
  return PARTS.filter((part) => checks[partKey(part)]?.verdict === 'unchecked').map((part) =>
    printable(`Part ${part} of ${day.name} is not checked: ${checks[partKey(part)]?.because}`),
  );
}

export function solutionJson(solution: Checked): object {
  const [{ source, path }, checks] = [solution.input, verdictsOf(solution)];
  return { ...solution.result, input: { source, path }, ...(Object.keys(checks).length > 0 && { checks }) };
}

export function totalMs({ ms }: Result): number {
  return ms.parse + (ms.part1 ?? 0) + (ms.part2 ?? 0);
}

/** Such as `steps1=6 steps2=26501365`: the puzzle's parameters, and whatever else was set. */
export function paramsText({ facts, params }: Solution): string {
  const inEffect: GivenParams = facts.params ? resolveParams(facts, params) : {};
  const settings = Object.entries({ ...inEffect, ...params });
  return printable(settings.map(([name, value]) => `${name}=${inEffect[name] ?? value}`).join(' '));
}
