/** Finds what may be answers in a program's ordinary output. */
import { stripVTControlCharacters } from 'node:util';
import type { Part } from '@aoc/core';

export interface Found {
  /** An integer in its plain form, or whatever stood in its place, such as `NaN`. */
  readonly value: string;
  readonly line: string;
}

export interface Output {
  readonly labelled: Partial<Record<Part, Found>>;
  /** What was found without a part's label, in order. */
  readonly plain: readonly Found[];
}

/** Answers come last; this bounds the work on a talkative program. */
const MOST_LINES = 20_000;
const LONGEST_LINE = 2000;

const LABEL =
  /(?<![a-z])(?:(?:part|pt|star)[\s_.#-]*(1|2|one|two|a|b|ii?)|p(1|2)|(?:answer|ans|solution|result|task|puzzle)[\s_#]*(1|2)(?=\s*[:=]))(?![a-z\d])/gi;
const VALUE =
  /(?<![\w.])(?:(?<!-)-)?(?:\d+(?:\.\d+)?(?:e[+-]?\d+)?(?=[nL]?\b)|(?:NaN|Infinity|undefined|None|null|nil|nan|inf)\b)/g;
const DURATION = /\d[\d.,]*\s*(?:[nuµμm]?s|(?:milli|micro|nano)?sec(?:ond)?s?|min(?:ute)?s?)(?![a-z])/gi;
const TIMING_REMARK =
  /\b(?:took|elapsed|(?:run)?time|duration|(?:done|finished|solved|completed) in)\b[^\d\n]{0,20}\d[\d.:]*/gi;
const ANSWER_WORD = /\b(?:answer|result|solution)\b/i;

function plainInteger(text: string): string {
  const digits = /^(-?\d+)(?:\.0+)?$/.exec(text)?.[1];
  return digits === undefined ? text : String(BigInt(digits));
}

function valuesIn(text: string, line: string): Found[] {
  const bare = text
    .replace(TIMING_REMARK, ' ')
    .replace(DURATION, ' ')
    .replace(/\bday\s*\d+/gi, ' ');
  // An aside in brackets is the answer only if there is nothing else, as in "(142, 281)".
  const values = bare.replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ').match(VALUE) ?? bare.match(VALUE) ?? [];
  return values.map((value) => ({ value: plainInteger(value), line }));
}

export function readOutput(stdout: string): Output {
  const labelled: Output['labelled'] = {};
  const plain: Found[] = [];
  /** The part of a heading such as "--- Part 1 ---", whose answer is the last number below it. */
  let heading: Part | undefined;

  for (const raw of stdout.split(/[\r\n]+/).slice(-MOST_LINES)) {
    const line = stripVTControlCharacters(raw.slice(-LONGEST_LINE)).trim();
    const labels = [...line.matchAll(LABEL)];
    if (labels.length === 0) {
      const values = valuesIn(line, line);
      plain.push(...values);
      if (heading !== undefined) labelled[heading] = values.at(-1) ?? labelled[heading];
    }
    labels.forEach((label, index) => {
      const part = /^(1|one|a|i)$/i.test(label[1] ?? label[2] ?? label[3]) ? 1 : 2;
      const after = line.slice(label.index + label[0].length, labels[index + 1]?.index);
      const found = valuesIn(after.replace(/(?<=\d),(?=\d{3}\b)/g, ''), line).at(-1);
      heading = found || labelled[part] ? undefined : part;
      if (found) labelled[part] = found;
    });
  }
  const announced = plain.filter(({ line }) => ANSWER_WORD.test(line));
  return { labelled, plain: announced.length > 0 ? announced : plain };
}

/** With the user's own pattern: the groups of its last match, or that match as a whole. */
export function readByPattern(stdout: string, pattern: RegExp): Output {
  const match = [...stripVTControlCharacters(stdout).matchAll(new RegExp(pattern, 'gm'))].at(-1);
  const values = match === undefined ? [] : match.length > 1 ? match.slice(1) : [match[0]];
  return {
    labelled: {},
    plain: values.map((value = '') => ({ value: plainInteger(value.trim()), line: match?.[0].trim() ?? '' })),
  };
}
