/** Finds the values in a program's ordinary output, each with its context. Which are answers is for `find-answers` to say. */
import { stripVTControlCharacters } from 'node:util';
import { groupBy, readLetters, type Part, type ValueMap } from '@aoc/core';
import { isWhole, type Run } from '../program';

export interface Found {
  /** An integer in its plain form, or whatever stood in its place, such as `NaN`. */
  readonly value: string;
  readonly line: string;
  /** Its stream, the word beside it and, last, its label. Values of one context are told apart only by their order. */
  readonly context: string;
  readonly label?: Part;
  /** The part, if the label is in words. A "p2" or a "2." may as well be a variable, or the number of a line. */
  readonly sureLabel?: Part;
  /** It stands alone, or straight after a label or a word such as "answer". */
  readonly isAnnounced: boolean;
  /** It is on standard error or looks like a time, so only right answers can show that it is one. */
  readonly isAside: boolean;
}

/** Gives the values that a run printed, in order, by their context. */
export type Reader = (run: Run) => ValueMap<string, Found[]>;

type Syntax = { tokens: RegExp; separator: string; isWord(word: string): boolean };

/** Of a talkative program, only so much is read at each end of the output and of a line, and the lines with a label. */
const [END_LINES, LONG_LINE] = [1000, /^(.{600}).+(.{600})$/s];
/** "1,234" may be one number or two, so each of these is tried as the separator of thousands. */
const SEPARATORS = ['[,_]', '(?!)', "[.' \u00a0\u202f]"];

const LABEL =
  /(?<![a-z])(?:(?:part|pt|star)[\s_.#-]{0,3}(?:1|2|one|two|a|b|ii?)|(?:answer|ans|solution|result|task|puzzle)[\s_#]{0,3}[12](?=\s?[:=]))(?![a-z\d])/i;
const LOOSE_LABEL = /(?<![a-z])(?:p|day\s?\d+[.-])[12](?![a-z\d])|^\s*[12](?=[.):](?!\d))/i;
const UNIT = String.raw`\s?(?:[nuµμm]?s|(?:milli|micro|nano)?sec(?:ond)?s?|min(?:ute)?s?)`;
const TIMING = /\b(?:took|elapsed|(?:run)?time|duration|(?:done|finished|solved|completed) in)\b\D{0,20}$/i;
const ANSWER_WORD = /\b(?:answer|ans|result|solution)\b|\b(?:total|sum)(?: is)?\W*$/i;
const PICTURE = /(?:^[^\p{L}\d\r\n]{4,}(?:\r?\n|$)){6,}/gmu;

export const isNumber = (text: string): boolean => /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(text);

/** Without separators, a BigInt's `n`, or the form that a float gives a whole number. */
function plainNumber(text: string, separator: string): string {
  const bare = text.replace(new RegExp(`${separator}(?=\\d{3}(?!\\d))`, 'g'), '');
  const digits = /^(-?\d+)(?:\.0+|n|L)?$/.exec(bare)?.[1];
  if (digits !== undefined) return String(BigInt(digits));
  return isNumber(bare) && Number.isSafeInteger(Number(bare)) ? String(Number(bare)) : bare;
}

/** What to look for in a line. Where some answers are `words`, any run of their kinds of character is a value too. */
function tokensFor(separator: string, words: readonly string[]): RegExp {
  const signs = [...new Set(words.join('').replace(/[a-z]/gi, ''))].join('').replace(/[\\\]^-]/g, '\\$&');
  const kinds = `${/[a-z]/i.test(words.join('')) ? 'a-z' : ''}${/\d/.test(signs) ? '\\d' : ''}${signs}`;
  const word = kinds === '' ? '(?!)' : String.raw`(?<!\w)[${kinds}]+(?<![,.])(?!\w)`;
  const digits = String.raw`(?:\d{1,3}(?:${separator}\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[+-]?\d+)?[nL]?`;
  const number = String.raw`(?<!\w|\d\.)(?:(?<!-)-)?(?:${digits}|NaN|Infinity|inf|undefined|None|null|nil)`;
  const label = String.raw`(?<label>(?<sure>${LABEL.source})|${LOOSE_LABEL.source})|\bday\s?\d+`;
  return new RegExp(`${label}|(?<word>${word})|(?<number>${number})(?<unit>${UNIT})?(?!\\w)`, 'gi');
}

function linesOf(text: string, run: Run): string[] {
  const lines = stripVTControlCharacters(text).split(/[\r\n]+/);
  // A run that was cut off may have been in the middle of a number.
  if (run.ending !== 'exit') lines.pop();
  const lastStart = isWhole(run) ? lines.length - END_LINES : Infinity;
  const kept = lines.filter((line, at) => at < END_LINES || at >= lastStart || LABEL.test(line));
  return kept.map((line) => line.replace(LONG_LINE, '$1 … $2'));
}

function valuesIn(lines: readonly string[], syntax: Syntax, isError: boolean): Found[] {
  /** The part of a heading such as "--- Part 1 ---", to which the lines below it belong. */
  let heading: Part | undefined;
  return lines.flatMap((line) => {
    const matches = [...line.matchAll(syntax.tokens)];
    const ends = [0, ...matches.map((match) => match.index + match[0].length)];
    const labelsAt = matches.flatMap(({ groups }, index) => (groups?.label ? index : []));
    const partAt = (index: number): Part => (/(1|one|a|(?<!i)i)$/i.test(matches[index][0]) ? 1 : 2);
    // As in "142 (part 1)".
    const suffixAt = labelsAt.find((at) => !matches[at + 1] || /[)\]]/.test(line.charAt(ends[at + 1])));

    if (labelsAt.length > 0) heading = undefined;
    const values = matches.flatMap(({ index: start, groups: { word, number, unit } = {} }, index) => {
      if (!number && !(word && syntax.isWord(word))) return [];
      const before = line.slice(ends[index], start);
      const after = line.slice(ends[index + 1], matches[index + 1]?.index);
      const wordBefore = /\p{L}+\P{L}*$/u.exec(before)?.[0];
      const next = `${/^\P{L}*\p{L}*/u.exec(after)?.[0]}${index + 1 < matches.length ? '#' : ''}`;
      const beside = wordBefore ?? `${index > 0 ? '#' : ''}${before}#${next}`;
      const labelAt = labelsAt.findLast((at) => at < index) ?? suffixAt;
      const around = line.slice(0, start) + after.replace(TIMING, '');
      const isAlone = !/\p{L}/u.test(around) && matches.length <= (index === 0 ? 3 : 2);
      const isAfterLabel = labelAt === index - 1 && !wordBefore;
      const isAnnounced = isAlone || isAfterLabel || ANSWER_WORD.test(before);
      const label = labelAt === undefined ? (isAnnounced ? heading : undefined) : partAt(labelAt);
      const sureLabel = labelAt === undefined || matches[labelAt].groups?.sure ? label : undefined;
      const isAside = isError || Boolean(unit) || TIMING.test(before);
      // After a label, what follows the value is mostly a remark that comes and goes.
      const context = [isError, isAside, isAfterLabel ? '' : beside, label].join().replace(/\s/g, '');
      const value = word ?? plainNumber(number, syntax.separator);
      return { value, line: line.trim(), context, label, sureLabel, isAnnounced, isAside };
    });
    if (values.length === 0 && labelsAt.length > 0 && LABEL.test(line)) heading = partAt(labelsAt[0]);
    return values;
  });
}

/** With the user's own pattern: the groups of its matches, or the matches as a whole. */
function valuesByPattern(text: string, pattern: RegExp, isError: boolean, isText: boolean): Found[] {
  return [...text.matchAll(new RegExp(pattern, 'gm'))].flatMap(([line, ...groups]) =>
    (groups.length > 0 ? groups : [line]).flatMap((group: string | undefined, index) => {
      if (group === undefined) return [];
      const label = groups.length === 2 ? ([1, 2] as const)[index] : undefined;
      const value = isText ? group.trim() : plainNumber(group.trim(), SEPARATORS[0]);
      const context = [isError, index].join();
      return { value, line, context, label, sureLabel: label, isAnnounced: true, isAside: isError };
    }),
  );
}

/** The ways in which output can be read, the likeliest first. `answers` are those that it should hold. */
export function readersFor(answers: readonly string[], pattern: RegExp | undefined): Reader[] {
  const words = answers.filter((answer) => !isNumber(answer));
  const isWord = (word: string): boolean =>
    words.some((answer) => /[a-z]/.test(answer)) || !/[a-z]/.test(word);
  const withLetters = (text: string): string =>
    words.length > 0 ? text.replace(PICTURE, (picture) => `${readLetters(picture) ?? ''}\n`) : text;

  return (pattern ? [''] : SEPARATORS).map((separator) => {
    const syntax = { separator, isWord, tokens: tokensFor(separator, words) };
    const valuesOf = (run: Run): Found[] =>
      [run.stdout, run.stderr].flatMap((text, stream) => {
        const lines = run.ending === 'flood' ? [] : linesOf(withLetters(text), run);
        return pattern
          ? valuesByPattern(lines.join('\n'), pattern, stream === 1, words.length > 0)
          : valuesIn(lines, syntax, stream === 1);
      });
    const known = new WeakMap<Run, ReturnType<Reader>>();
    return (run) => {
      const values = known.get(run) ?? groupBy(valuesOf(run), ({ context }) => context);
      known.set(run, values);
      return values;
    };
  });
}

/** Whether a run printed this answer anywhere at all. */
export function mentions(run: Run, answer: string, read: Reader): boolean {
  const isInText = /^\d+$/.test(answer) && new RegExp(`(?<![\\d.-])${answer}(?!\\.?\\d)`).test(run.stdout);
  return isInText || [...read(run).values()].flat().some(({ value }) => value === answer);
}
