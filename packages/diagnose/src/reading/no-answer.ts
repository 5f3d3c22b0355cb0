/** What to tell the user of an answer that was not found, or that does not depend on the input. */
import { UsageError } from '@aoc/core';
import { crashOf, lastWordsOf, type Run } from '../program';
import type { Reading } from './find-answers';
import { isNear, type Wishes } from './layout';

const LONGEST_SHOWN_LINE = 160;
const NOT_READ =
  'It seems to read another file: a cache of its own, or one whose name --file-name must give.';
export const IN_A_COPY =
  'It runs in a temporary copy of this folder and those near it. If it needs files from farther off, run aoc from a folder that holds them too.';

export function noAnswerError(run: Run, { others }: Reading, { part, advice }: Wishes): UsageError {
  if (run.answers) return new UsageError(`${part ? `part ${part} is` : 'its parts are'} not solved yet`);
  const crash = crashOf(run);
  const solid = others.filter(({ isSolid }) => isSolid);
  const said = [...new Set(solid.map(({ value }) => value))].slice(-2).join(' and ');
  if (!crash && said && solid.every(({ isConstant }) => isConstant))
    return new UsageError(`the program says ${said} whatever input it is given. ${advice?.() ?? NOT_READ}`);
  const forPart = part ? ` for part ${part}` : '';
  const isUnclear = !crash && others.length > 0;
  const fault = isUnclear
    ? `it is not clear which number is the program's answer${forPart}, as none is right. Say where it is with --answer, or which part with --part`
    : `the program ${crash ? `gave no answer on any input: it ${crash}` : `printed no number${forPart} on any input`}`;
  const lastWords = lastWordsOf(run).map((line) => `  | ${line.trimEnd().slice(0, LONGEST_SHOWN_LINE)}`);
  const help = isUnclear ? [] : [advice?.(), crash && IN_A_COPY].filter(Boolean);
  return new UsageError([fault, ...lastWords, ...help].join('\n'));
}

export function notesOnReading(reading: Reading, isAtFault: boolean, { advice }: Wishes): string[] {
  const { parts, missing, others, layout, isAssumed } = reading;
  const constant = parts.map((part) => layout[part]).find((taken) => taken?.isConstant);
  const solid = others.filter(({ isSolid, place }) => isSolid && place.of !== undefined);
  const unchecked = missing.flatMap((part) => {
    const doubt =
      solid.findLast(({ label }) => label === part) ??
      solid.findLast(
        (one) => !one.isConstant && (one.isAnnounced || isNear(one, part) || solid.length === 1),
      );
    if (!doubt)
      return isAtFault ? [] : `No answer to part ${part} was found in the output, so it was not checked.`;
    const why = doubt.isConstant ? 'stays the same whatever the input' : 'may be something else';
    return `Part ${part} was not checked: "${doubt.line.slice(0, LONGEST_SHOWN_LINE)}" ${why}. If that is its answer, give --part ${part}.`;
  });
  const assumed = `The output does not say which part it answers, and a wrong answer fits neither. Part ${parts[0]} was assumed; if you meant part ${missing[0]}, give --part ${missing[0]}.`;
  return [
    ...(constant ? [`It says ${constant.value} on every input. ${advice?.() ?? ''}`.trim()] : []),
    ...(isAssumed && isAtFault ? [assumed] : unchecked),
  ];
}
