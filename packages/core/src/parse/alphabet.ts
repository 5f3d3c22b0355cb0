/** Which characters may stand in some place, and the code (0 to 254) that stands for each. */
export interface Alphabet {
  readonly codes: Uint8Array;
  /** Completes "expected …". */
  readonly description: string;
  /** @deprecated Nothing reads it. */
  readonly verbatim?: RegExp;
}

export const NOT_IN_ALPHABET = 255;

/**
 * Numbers some characters in their order, or gives each character of a key that key's code. Letters count in
 * either case.
 * @example alphabet('LR', 'a turn (L or R)') // L is 0, R is 1
 * @example alphabet({ '.IO': 0, '#': 1 }, 'ground or a wall')
 */
export function alphabet(symbols: string | Readonly<Record<string, number>>, description: string): Alphabet {
  const codes = new Uint8Array(256).fill(NOT_IN_ALPHABET);
  const entries =
    typeof symbols === 'string'
      ? Array.from(symbols, (symbol, code) => [symbol, code] as const)
      : Object.entries(symbols);
  for (const [characters, code] of entries) {
    for (const character of characters.toLowerCase() + characters.toUpperCase())
      codes[character.charCodeAt(0)] = code;
  }
  return { codes, description };
}

/** Such as `"red", "green" or "blue"`. */
export function listChoices(choices: Iterable<string>): string {
  return Array.from(choices, (choice) => `"${choice}"`)
    .join(', ')
    .replace(/, (?="[^"]*"$)/, ' or ');
}
