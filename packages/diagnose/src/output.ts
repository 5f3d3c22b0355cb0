/** Finds what may be answers in a program's ordinary output. Which of them are is for `find-answers` to say. */
import { stripVTControlCharacters } from 'node:util';
import type { Part } from '@aoc/core';
import type { Run } from './program';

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

export const LISTS = [1, 2, 'announced', 'plain', 'grouped'] as const;

const NO_OUTPUT: Output = { 1: [], 2: [], announced: [], plain: [], grouped: [] };

export const hasValues = (output: Output): boolean => LISTS.some((list) => output[list].length > 0);

export function mapLists(make: (list: keyof Output) => readonly Found[]): Output {
  return Object.fromEntries(LISTS.map((list) => [list, make(list)])) as Output;
}

/** The output without the first occurrence of each of these values. */
export function withoutValues(output: Output, unwanted: Output): Output {
  return mapLists((list) =>
    unwanted[list].reduce((kept, { value }) => {
      const first = kept.findIndex((found) => found.value === value);
      return first < 0 ? kept : kept.toSpliced(first, 1);
    }, output[list]),
  );
}

/** Answers come last, or else have a label. These bound the work on a talkative program. */
const MOST_PLAIN_LINES = 300;
const MOST_LABELLED = 8;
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

/** Whether a line has a label other than `p1` or `p2`. */
export const isLabelInWords = (line: string): boolean =>
  [...line.matchAll(LABEL)].some(([label]) => !/^p\d$/i.test(label));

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

export const isNumber = (text: string): boolean => /^-?\d+(\.\d+)?(e[+-]?\d+)?$/.test(text);

export function outputOf({ stdout, answers, ending }: Run, pattern: RegExp | undefined): Output {
  const given = (part: Part): Found[] =>
    answers?.[part] === undefined ? [] : [{ value: answers[part], line: answers[part] }];
  if (answers) return { ...NO_OUTPUT, 1: given(1), 2: given(2) };
  if (ending === 'flood') return NO_OUTPUT;
  // A run that was cut off may have been in the middle of a number.
  const text = ending === 'exit' ? stdout : stdout.slice(0, stdout.lastIndexOf('\n') + 1);
  return pattern ? readByPattern(text, pattern) : readOutput(text);
}

export function readOutput(stdout: string): Output {
  const output = { 1: [] as Found[], 2: [] as Found[], plain: [] as Found[], grouped: [] as Found[] };
  /** The part of a heading such as "--- Part 1 ---", to which the lines below it belong. */
  let heading: Part | undefined;
  let latest: Part | undefined;

  const lines = stripVTControlCharacters(stdout).split(/[\r\n]+/);
  lines.forEach((raw, number) => {
    const line = raw.slice(-LONGEST_LINE).trim();
    const labels = [...line.matchAll(LABEL)];
    const isLate = number >= lines.length - MOST_PLAIN_LINES;
    if (labels.length === 0 && (isLate || heading !== undefined)) {
      const grouped = valuesIn(withoutSeparators(line), line);
      if (heading !== undefined) output[heading] = [...output[heading].slice(-MOST_LABELLED), ...grouped];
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
      // A label without a value, right after that part's answer, starts a remark such as its timing.
      heading = values.length > 0 || latest === part ? undefined : part;
      latest = part;
      output[part] = [...output[part].slice(-MOST_LABELLED), ...values];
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
  return { ...NO_OUTPUT, plain, grouped: plain };
}
