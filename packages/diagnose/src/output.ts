/** Finds what may be answers in a program's ordinary output. Which of them are is for `layout` to say. */
import { stripVTControlCharacters } from 'node:util';
import type { Part } from '@aoc/core';

export interface Found {
  /** An integer in its plain form, or whatever stood in its place, such as `NaN`. */
  readonly value: string;
  readonly line: string;
}

/**
 * The values printed, in order: under each part's label, on lines that speak of an answer, anywhere without
 * a label, and those again with commas read as thousands separators.
 */
export type Output = Readonly<Record<Part | 'announced' | 'plain' | 'grouped', readonly Found[]>>;

export const NO_OUTPUT: Output = { 1: [], 2: [], announced: [], plain: [], grouped: [] };

/** Answers come last, or else have a label. These bound the work on a talkative program. */
const MOST_PLAIN_LINES = 300;
const LONGEST_LINE = 1200;

const LABEL =
  /(?<![a-z])(?:(?:part|pt|star)[\s_.#-]{0,3}(1|2|one|two|a|b|ii?)|p(1|2)|(?:answer|ans|solution|result|task|puzzle)[\s_#]{0,3}(1|2)(?=\s?[:=]))(?![a-z\d])/gi;
const VALUE =
  /(?<![\w.])(?:(?<!-)-)?(?:\d+(?:\.\d+)?(?:e[+-]?\d+)?(?=[nL]?\b)|(?:NaN|Infinity|undefined|None|null|nil|nan|inf)\b)/g;
const DURATION =
  /(?<![\d.])\d[\d.]{0,24}\s?(?:[nuµμm]?s|(?:milli|micro|nano)?sec(?:ond)?s?|min(?:ute)?s?)(?![a-z])/gi;
const TIMING_REMARK =
  /\b(?:took|elapsed|(?:run)?time|duration|(?:done|finished|solved|completed) in)\b[^\d\n]{0,20}\d[\d.:]*/gi;
const ANSWER_WORD = /\b(?:answer|result|solution)\b/i;

const withoutSeparators = (text: string): string => text.replace(/(?<=\d)[,_](?=\d{3}(?!\d))/g, '');

function plainInteger(text: string): string {
  const digits = /^(-?\d+)(?:\.0+)?$/.exec(text)?.[1];
  return digits === undefined ? text : String(BigInt(digits));
}

function valuesIn(text: string, line: string): Found[] {
  const bare = text
    .replace(TIMING_REMARK, ' ')
    .replace(DURATION, ' ')
    .replace(/\bday\s?\d+/gi, ' ');
  // An aside in brackets is the answer only if there is nothing else, as in "(142, 281)".
  const values = bare.replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ').match(VALUE) ?? bare.match(VALUE) ?? [];
  return values.map((value) => ({ value: plainInteger(value), line }));
}

export function readOutput(stdout: string): Output {
  const output = { 1: [] as Found[], 2: [] as Found[], plain: [] as Found[], grouped: [] as Found[] };
  /** The part of a heading such as "--- Part 1 ---", to which the lines below it belong. */
  let heading: Part | undefined;

  const lines = stripVTControlCharacters(stdout).split(/[\r\n]+/);
  lines.forEach((raw, number) => {
    const line = raw.slice(-LONGEST_LINE).trim();
    const labels = [...line.matchAll(LABEL)];
    const isLate = number >= lines.length - MOST_PLAIN_LINES;
    if (labels.length === 0 && (isLate || heading !== undefined)) {
      const grouped = valuesIn(withoutSeparators(line), line);
      if (heading !== undefined) output[heading] = [...output[heading].slice(-8), ...grouped];
      if (isLate) output.plain.push(...valuesIn(line, line));
      if (isLate) output.grouped.push(...grouped);
    }
    labels.forEach((label, index) => {
      const part = /^(1|one|a|i)$/i.test(label[1] ?? label[2] ?? label[3]) ? 1 : 2;
      const after = valuesIn(
        withoutSeparators(line.slice(label.index + label[0].length, labels[index + 1]?.index)),
        line,
      );
      const isSuffix = after.length === 0 && labels.length === 1 && /[([]$/.test(line.slice(0, label.index));
      const values = isSuffix ? valuesIn(withoutSeparators(line.slice(0, label.index)), line) : after;
      heading = values.length > 0 || output[part].length > 0 ? undefined : part;
      if (values.length > 0) output[part] = values;
    });
  });
  return { ...output, announced: output.grouped.filter(({ line }) => ANSWER_WORD.test(line)) };
}

/** With the user's own pattern: the groups of its matches, or the matches as a whole. */
export function readByPattern(stdout: string, pattern: RegExp): Output {
  const matches = [...stripVTControlCharacters(stdout).matchAll(new RegExp(pattern, 'gm'))].slice(
    -MOST_PLAIN_LINES,
  );
  const plain = matches.flatMap((match) =>
    (match.length > 1 ? match.slice(1) : [match[0]]).map((value = '') => ({
      value: plainInteger(withoutSeparators(value.trim())),
      line: match[0].trim(),
    })),
  );
  return { ...NO_OUTPUT, plain };
}
