import { printable } from '@aoc/core';
import { counted } from '@aoc/core/explain';
import type { PartExplanation } from '@aoc/core/explanation';
import type { Diagnosis, Difference, OwnResult } from '@aoc/diagnose';
import { blocksText } from '@aoc/render/terminal/text';
import { alignColumns } from '@aoc/render/terminal/columns';
import { LAST_FRAME, paint } from '@aoc/render/terminal/styled';
import { formatMs, type Channel } from '../terminal';

const MOST_SHOWN_LINES = 40;
const LONGEST_SHOWN_LINE = 200;

export interface Extras {
  readonly reveal: boolean;
  /** The smallest input's answer must not be shown. */
  readonly isSecret: boolean;
  /** The program is a day of the workspace, so there was no output to read. */
  readonly isVariant: boolean;
  readonly saved: string | undefined;
  readonly working?: PartExplanation;
}

const clip = (line: string, length: number): string =>
  printable(line.length > length ? `${line.slice(0, length)}…` : line);

function ownLine(
  { part, verdict, actual = '', failure = '', expected }: OwnResult,
  namesPart: boolean,
  reveal: boolean,
): string {
  const finding =
    verdict === 'unfinished'
      ? 'did not finish within the limits on time and output'
      : verdict === 'unread'
        ? 'gives no answer in its usual place'
        : verdict === 'failed'
          ? printable(failure)
          : `says ${clip(actual, 40)}, which is ${verdict}`;
  const answer = reveal && verdict !== 'right' ? ` The answer is ${printable(expected)}.` : '';
  return `On your input, ${namesPart ? `part ${part} of ` : ''}your program ${finding}.${answer}`;
}

/** A crash before either answer is one finding, and no part's in particular. */
function ownLines(own: readonly OwnResult[], reveal: boolean): string[] {
  const failsAsWhole = own.every(({ failure }) => failure !== undefined && failure === own[0].failure);
  const results = failsAsWhole && !reveal ? own.slice(0, 1) : own;
  return results.map((result) => ownLine(result, results.length > 1, reveal));
}

function verdictLine(out: Channel, diagnosis: Diagnosis): string[] {
  const sentence = verdictSentence(diagnosis);
  return sentence === undefined
    ? []
    : [paint(out, diagnosis.verdict === 'agrees' ? 'good' : 'warning', sentence)];
}

function verdictSentence({
  verdict,
  agreed,
  agreedAtRealSize,
  runs,
  own,
  readings,
  difference,
}: Diagnosis): string | undefined {
  const inputs = counted(agreed, own.length > 0 ? 'other input' : 'generated input');
  const scope = readings.length === 1 ? ` in part ${readings[0].part}` : '';
  switch (verdict) {
    case 'agrees':
      return `No difference found${scope} in ${counted(runs, 'run')}: it is right on ${own.length > 0 ? 'yours and ' : ''}${inputs}, ${agreedAtRealSize} of them of real size.`;
    case 'wrong elsewhere':
      return `It is right on yours, but ${difference?.actual === undefined ? 'fails' : 'wrong'} on others.`;
    case 'slow':
      return `It is right on ${counted(agreed, 'small input')}, but too slow for ${own.length > 0 ? 'yours' : 'a real one'}.`;
    case 'unchecked':
      if (readings.length === 0) return undefined;
      return `Too few runs ended to say more${agreed > 0 ? `: it was seen to be right on ${inputs}` : ''}.`;
    default:
      return undefined;
  }
}

/** The report but for the smallest input: how the program did on the user's own, the verdict, and what it rests on. */
export function findings(out: Channel, diagnosis: Diagnosis, { reveal, isVariant }: Extras): string[] {
  const { own, growth, readings } = diagnosis;
  const times = growth.map(({ inputs, ms, hasEnded }) => [
    `  ${inputs}`,
    `${hasEnded ? '' : 'over '}${formatMs(ms)}`,
  ]);
  return [
    ...ownLines(own, reveal),
    ...verdictLine(out, diagnosis),
    ...(times.length > 0 ? ['Its time grew like this:', ...alignColumns(times, 'lr')] : []),
    ...(isVariant ? [] : readings).map(({ part, value, line, isOfOwnInput }) => {
      const where = own.length > 0 && !isOfOwnInput ? ' on another input' : '';
      return paint(
        out,
        'muted',
        `Taken as the answer to part ${part}${where}: ${clip(value, 40)}, from "${clip(line, 50)}"`,
      );
    }),
  ];
}

export function lastWordsLines({ lastWords = [] }: Difference): string[] {
  return lastWords.length > 0
    ? [
        'Its own output on that input ends:',
        ...lastWords.map((line) => `  | ${clip(line, LONGEST_SHOWN_LINE)}`),
      ]
    : [];
}

export function diagnosisText(out: Channel, diagnosis: Diagnosis, extras: Extras): string {
  const { difference, notes, runs } = diagnosis;
  const lines = [
    ...findings(out, diagnosis, extras),
    ...(difference ? differenceLines(out, difference, runs, extras) : []),
    ...notes.map((text) => paint(out, 'warning', printable(text))),
    ...(extras.saved === undefined ? [] : [`Saved as ${extras.saved}`]),
  ];
  const isShort = difference !== undefined && difference.lineCounts[1] <= MOST_SHOWN_LINES;
  const working =
    isShort && extras.working
      ? blocksText(extras.working.blocks, { ...out, full: false, frames: LAST_FRAME })
      : '';
  return `${lines.map((line) => `${line}\n`).join('')}${working === '' ? '' : `\nHow the right answer comes about:\n${working}`}`;
}

function differenceLines(
  out: Channel,
  difference: Difference,
  runs: number,
  { isSecret, working }: Extras,
): string[] {
  const { part, text, answers, actual, failure, failsAsWhole, lineCounts, summary } = difference;
  const shown = text.trimEnd().split(/\r?\n/, MOST_SHOWN_LINES);
  const hidden = lineCounts[1] - shown.length;
  const input = [
    ...shown.map((line) => clip(line, LONGEST_SHOWN_LINE)),
    ...(hidden > 0 ? [`… ${counted(hidden, 'more line')}`] : []),
  ];
  const yours = actual === undefined ? `it ${printable(failure ?? '')}` : clip(actual, 40);
  const right = isSecret ? '' : `   Right: ${paint(out, 'good', printable(answers[part] ?? ''))}`;
  return [
    `Smallest input on which ${failsAsWhole ? 'it' : `part ${part}`} ${actual === undefined ? 'fails' : 'is wrong'} (${counted(lineCounts[0], 'line')} -> ${lineCounts[1]}, ${counted(runs, 'run')}):`,
    '',
    ...(summary !== undefined && hidden > 0 ? [printable(summary)] : input).map((line) =>
      `    ${line}`.trimEnd(),
    ),
    '',
    `Yours: ${paint(out, 'bad', yours)}${right}${working?.remark === undefined ? '' : `      ${printable(working.remark)}`}`,
    ...lastWordsLines(difference),
  ];
}
