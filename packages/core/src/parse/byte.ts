/** Character codes, for loops over `input.bytes` or `grid.cells`: `cells[index] === Byte.Hash`. */
export enum Byte {
  Tab = 9,
  Newline = 10,
  Return = 13,
  Space = 32,
  Hash = 35,
  Percent = 37,
  Ampersand = 38,
  OpenParen = 40,
  CloseParen = 41,
  Star = 42,
  Comma = 44,
  Minus = 45,
  Dot = 46,
  Zero = 48,
  Nine = 57,
  Colon = 58,
  Semicolon = 59,
  Less = 60,
  Equals = 61,
  Greater = 62,
  Question = 63,
  At = 64,
  Backtick = 96,
  LowerA = 97,
  OpenBrace = 123,
  Bar = 124,
  CloseBrace = 125,
  Tilde = 126,
}

export function isDigit(byte: number): boolean {
  return byte >= Byte.Zero && byte <= Byte.Nine;
}

/** ASCII letters differ in case by one bit. The result means something only when compared with a letter. */
export function lowerCase(byte: number): number {
  return byte | 32;
}

export function isLetter(byte: number): boolean {
  return lowerCase(byte) >= Byte.LowerA && lowerCase(byte) < Byte.OpenBrace;
}

/** A table, as on mixed text a branch would be guessed wrong too often. */
const LETTERS_AND_DIGITS = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(isLetter(byte) || isDigit(byte)),
);

export function isLetterOrDigit(byte: number): boolean {
  return LETTERS_AND_DIGITS[byte] === 1;
}
