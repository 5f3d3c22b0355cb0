import { transpose } from '../collections/lists';
import { lines } from '../parse/text';

/** The site's font, six cells high. Each number is a column, with the top cell as its lowest bit. */
const FONT: Readonly<Record<string, readonly number[]>> = {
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
const HEIGHT = 6;
const UNLIT = /[. 0·░⬛]/u;

/**
 * The capital letters that a picture shows in the site's font, or undefined if any of it is something else.
 * Dots and spaces are the background.
 * @example readLetters('#...\n#...\n#...\n#...\n#...\n####') // 'L'
 */
export function readLetters(picture: string): string | undefined {
  const cells = lines(picture).map((row) => Array.from(row, (cell) => !UNLIT.test(cell)));
  const isLit = (row: boolean[]): boolean => row.includes(true);
  const rows = cells.slice(cells.findIndex(isLit), cells.findLastIndex(isLit) + 1);
  if (rows.length !== HEIGHT) return undefined;
  const width = Math.max(...rows.map((row) => row.length));
  const columns = transpose(rows.map((row) => Array.from({ length: width }, (_, x) => row[x]))).map(
    (column) => column.reduce((bits, lit, y) => (lit ? bits | (1 << y) : bits), 0),
  );

  let letters = '';
  for (let x = 0; x < width; x++) {
    if (columns[x] === 0) continue;
    const letter = Object.keys(FONT).find((name) => FONT[name].every((bits, dx) => columns[x + dx] === bits));
    if (letter === undefined) return undefined;
    letters += letter;
    x += FONT[letter].length - 1;
  }
  return letters;
}
