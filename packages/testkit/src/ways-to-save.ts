/** The ways in which people's editors, terminals and browsers save a file. */

type Edit = (text: string) => string;

const eachLine =
  (edit: Edit): Edit =>
  (text) =>
    text.replace(/^.+$/gm, edit);

/** In an order in which any selection of them can be applied. */
export const LAYOUTS: Readonly<Record<string, Edit>> = {
  'longer runs of blank lines': (text) => text.replaceAll('\n\n', '\n\n\n\n'),
  'runs of spaces': (text) => text.replaceAll(' ', '   '),
  tabs: (text) => text.replace(/ (?=[^ ])/g, '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  "the puzzle's heading": (text) => `--- Day 1: A Title ---\n${text}`,
  'zero-width spaces': eachLine((line) => `\u200b${line}\u200b`),
  'Markdown fences': (text) => '```text\n' + text.replace(/\n?$/, '\n') + '```\n',
  'trailing spaces': (text) => text.replaceAll('\n', ' \t \n'),
  'an indent': eachLine((line) => `    ${line}`),
  'blank lines before': (text) => `\n  \n${text}`,
  'several final newlines': (text) => `${text}\n\n`,
  'no final newline': (text) => text.replace(/\n+$/, ''),
};

export const spreadRecords: Edit = eachLine((line) => `${line}\n`);

export const LINE_ENDS: Readonly<Record<string, string>> = { LF: '\n', CRLF: '\r\n', CR: '\r' };

export const ENCODINGS: Readonly<Record<string, (text: string) => Uint8Array>> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

export function saveAs(
  text: string,
  layouts: readonly string[],
  lineEnd: string,
  encoding: string,
): Uint8Array {
  const laidOut = layouts.reduce((result, name) => LAYOUTS[name](result), text);
  return ENCODINGS[encoding](laidOut.replaceAll('\n', LINE_ENDS[lineEnd]));
}
