/** The characters that parsers compare with. The bundler writes an enum's values in place. */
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

// These two call nothing: until the engine has optimised a parser, a call per byte is most of its time.
export function isLetter(byte: number): boolean {
  return ((byte | 32) - Byte.LowerA) >>> 0 < 26;
}

export function isLetterOrDigit(byte: number): boolean {
  return ((byte | 32) - Byte.LowerA) >>> 0 < 26 || (byte >= Byte.Zero && byte <= Byte.Nine);
}
