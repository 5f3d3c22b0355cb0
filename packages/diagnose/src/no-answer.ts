/** What to tell the user of a program that gave nothing to compare. */
import { UsageError } from '@aoc/core';
import { LISTS } from './output';
import { crashOf, lastWordsOf } from './program';
import type { Reading } from './stages/find-answers';
import type { Settings, Trial } from './subject';

const HOW_INPUT_ARRIVES =
  'It gets the input on standard input, or as a path in place of {}. See also --file-name and --answer.';
const LONGEST_SHOWN_LINE = 160;

export function noAnswerError({ run }: Trial, { constants }: Reading, { part }: Settings): UsageError {
  if (run.answers) return new UsageError(`${part ? `part ${part} is` : 'its parts are'} not solved yet`);
  const said = [...new Set(LISTS.flatMap((list) => constants[list].map(({ value }) => value)))];
  const crash = crashOf(run);
  if (said.length > 0 && crash === undefined) {
    return new UsageError(
      `the program says ${said.slice(-2).join(' and ')} whatever input it is given. If it opens a file by itself, use --file-name or {}. ` +
        'If that file lies beside the script, run aoc from a folder that holds both, and give --file-name its path from there',
    );
  }
  const lines = [
    crash
      ? `the program gave no answer on any input: it ${crash}`
      : `the program printed no number${part ? ` for part ${part}` : ''} on any input`,
    ...lastWordsOf(run).map((line) => `  | ${line.trimEnd().slice(0, LONGEST_SHOWN_LINE)}`),
    HOW_INPUT_ARRIVES,
  ];
  return new UsageError(lines.join('\n'));
}
