import { transpose } from '../collections/lists';
import { lines } from '../parse/text';
import type { Grid } from './grid';
import type { PointSet } from './point-set';

/** A set of points, or a grid of any tiles. */
export type Picture = PointSet | Pick<Grid, 'width' | 'height' | 'points'>;

/** Each number is a column of a letter, with the top cell as its lowest bit. */
type Font = Readonly<Record<string, readonly number[]>>;

const SIX_ROWS: Font = {
  A: [62, 9, 9, 62],
  B: [63, 37, 37, 26],
  C: [30, 33, 33, 18],
  E: [63, 37, 37, 33],
  F: [63, 5, 5, 1],
  G: [30, 33, 41, 58],
  H: [63, 4, 4, 63],
  I: [33, 63, 33],
  J: [16, 32, 33, 31],
  K: [63, 4, 26, 33],
  L: [63, 32, 32, 32],
  O: [30, 33, 33, 30],
  P: [63, 9, 9, 6],
  R: [63, 9, 25, 38],
  S: [38, 41, 41, 17],
  U: [31, 32, 32, 31],
  Y: [3, 4, 56, 4, 3],
  Z: [49, 41, 37, 35],
};

const TEN_ROWS: Font = {
  A: [1020, 34, 33, 33, 34, 1020],
  B: [1023, 529, 529, 529, 529, 494],
  C: [510, 513, 513, 513, 513, 258],
  E: [1023, 529, 529, 529, 529, 513],
  F: [1023, 17, 17, 17, 17, 1],
  G: [510, 513, 513, 545, 289, 994],
  H: [1023, 16, 16, 16, 16, 1023],
  J: [384, 512, 512, 513, 511, 1],
  K: [1023, 48, 72, 132, 258, 513],
  L: [1023, 512, 512, 512, 512, 512],
  N: [1023, 6, 24, 96, 384, 1023],
  P: [1023, 17, 17, 17, 17, 14],
  R: [1023, 17, 17, 49, 209, 782],
  X: [771, 204, 48, 48, 204, 771],
  Z: [897, 577, 545, 529, 521, 519],
};

const FONT_BY_HEIGHT: Readonly<Record<number, Font | undefined>> = { 6: SIX_ROWS, 10: TEN_ROWS };
const UNLIT = /[. 0·░⬛]/u;

/**
 * The capital letters that a picture shows in one of the site's two fonts, or undefined if any of it is something else.
 * Dots and spaces are the background.
 * @example readLetters('#...\n#...\n#...\n#...\n#...\n####') // 'L'
 */
export function readLetters(picture: string | Picture): string | undefined {
  const cells = lines(String(picture)).map((row) => Array.from(row, (cell) => !UNLIT.test(cell)));
  const isLit = (row: boolean[]): boolean => row.includes(true);
  const rows = cells.slice(cells.findIndex(isLit), cells.findLastIndex(isLit) + 1);
  const font = FONT_BY_HEIGHT[rows.length];
  if (!font) return undefined;
  const width = Math.max(...rows.map((row) => row.length));
  const columns = transpose<boolean>(rows.map((row) => Array.from({ length: width }, (_, x) => row[x]))).map(
    (column) => column.reduce((bits, lit, y) => (lit ? bits | (1 << y) : bits), 0),
  );

  let letters = '';
  for (let x = 0; x < width; x++) {
    if (columns[x] === 0) continue;
    const letter = Object.keys(font).find((name) => font[name].every((bits, dx) => columns[x + dx] === bits));
    if (letter === undefined) return undefined;
    letters += letter;
    x += font[letter].length - 1;
  }
  return letters;
}
