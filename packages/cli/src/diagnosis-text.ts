import { printable } from '@aoc/core';
import { counted } from '@aoc/core/explain';
import type { PartExplanation } from '@aoc/core/explanation';
import type { Diagnosis, Difference } from '@aoc/diagnose';
import { blocksText } from '@aoc/render';
import { paint, type Channel } from './terminal';

const MOST_SHOWN_LINES = 40;
const LONGEST_SHOWN_LINE = 200;

interface Extras {
  readonly reveal: boolean;
  /** The smallest input's answer must not be shown. */
  readonly isSecret: boolean;
  readonly saved: string | undefined;
  readonly working: PartExplanation | undefined;
}

const clip = (line: string, length: number): string =>
  printable(line.length > length ? `${line.slice(0, length)}…` : line);

/** What was taken as the program's answers, and how it did before any shrinking. */
export function findings({ readings, own, agreed, difference }: Diagnosis, reveal: boolean): string[] {
  const lines = readings.map(
    ({ part, value, line }) =>
      `Taken as the answer to part ${part}: ${clip(value, 40)}, from "${clip(line, 50)}"`,
  );
  for (const { part, verdict, actual = '', failure = '', expected } of own) {
    const subject = own.length > 1 ? `Part ${part}: your program` : 'Your program';
    const finding =
      verdict === 'unfinished'
        ? 'did not finish on your input within the limits on time and output'
        : verdict === 'failed'
          ? `${printable(failure)} on your input`
          : `says ${clip(actual, 40)}, which is ${verdict}`;
    lines.push(
      `${subject} ${finding}.${reveal && verdict !== 'right' ? ` The answer is ${printable(expected)}.` : ''}`,
    );
  }
  if (agreed > 0)
    lines.push(`It agreed on ${counted(agreed, 'generated input')}${difference ? ', but not on all' : ''}.`);
  return lines;
}

export function diagnosisText(out: Channel, diagnosis: Diagnosis, extras: Extras): string {
  const { difference, notes, runs } = diagnosis;
  const lines = findings(diagnosis, extras.reveal);
  if (difference) lines.push(...differenceLines(out, difference, runs, extras));
  else lines.push(paint(out, 'green', `No difference found in ${counted(runs, 'run')}.`));
  lines.push(...notes.map((text) => paint(out, 'yellow', printable(text))));
  if (extras.saved !== undefined) lines.push(`Saved as ${extras.saved}`);

  const isShort = difference !== undefined && difference.lineCounts[1] <= MOST_SHOWN_LINES;
  const working =
    isShort && extras.working
      ? blocksText(extras.working.blocks, { columns: out.columns, colour: out.hasColour, full: false })
      : '';
  return `${lines.join('\n')}\n${working === '' ? '' : `\nHow the right answer comes about:\n${working}`}`;
}

function differenceLines(
  out: Channel,
  difference: Difference,
  runs: number,
  { isSecret, working }: Extras,
): string[] {
  const { part, text, answers, actual, failure, lineCounts } = difference;
  const shown = text.trimEnd().split(/\r?\n/, MOST_SHOWN_LINES);
  const hidden = lineCounts[1] - shown.length;
  const yours = actual === undefined ? `it ${printable(failure ?? '')}` : clip(actual, 40);
  const right = isSecret ? '' : `   Right: ${paint(out, 'green', printable(answers[part] ?? ''))}`;
  return [
    `Smallest input on which part ${part} is wrong (${counted(lineCounts[0], 'line')} -> ${lineCounts[1]}, ${counted(runs, 'run')}):`,
    '',
    ...shown.map((line) => `    ${clip(line, LONGEST_SHOWN_LINE)}`.trimEnd()),
    ...(hidden > 0 ? [`    … ${counted(hidden, 'more line')}`] : []),
    '',
    `Yours: ${paint(out, 'red', yours)}${right}${working?.remark === undefined ? '' : `      ${printable(working.remark)}`}`,
  ];
}
