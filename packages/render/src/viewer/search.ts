/** Which rows of a table a search finds. */

export interface Searchable {
  /** The cells, with spaces between. */
  readonly text: string;
  /** The numbers of the input's lines that it comes from. */
  readonly lines: readonly number[];
}

export interface Found {
  /** Per row. */
  readonly isFound: readonly boolean[];
  /** The line of the input that was asked for, if one was. */
  readonly line?: number;
  /** The text is in no cell, but in the lines that the rows come from. */
  readonly isInLines?: boolean;
}

const plain = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase();

/** The first of these that finds a row counts: a whole line of the input, text in the cells, a part of a line. */
export function search(query: string, rows: readonly Searchable[], input: readonly string[]): Found {
  const wanted = plain(query);
  if (wanted === '') return { isFound: rows.map(() => true) };
  const from = (isWanted: (line: number) => boolean): boolean[] =>
    rows.map(({ lines }) => lines.some(isWanted));
  const number = /^line ?(\d+)$/.exec(wanted)?.[1];
  if (number) return { isFound: from((line) => line === Number(number)), line: Number(number) };

  const texts = input.map(plain);
  const whole = from((line) => texts[line - 1] === wanted);
  if (whole.includes(true)) return { isFound: whole };
  const inCells = rows.map(({ text }) => plain(text).includes(wanted));
  if (inCells.includes(true)) return { isFound: inCells };
  // A whole line must not find the row of a longer one.
  if (texts.includes(wanted)) return { isFound: whole, line: texts.indexOf(wanted) + 1 };
  const holdsIt = texts.map((text) => text.includes(wanted));
  return { isFound: from((line) => holdsIt[line - 1]), isInLines: true };
}
