/** Which characters may stand in some place, and the code (0 to 254) that stands for each. */
export interface Alphabet {
  readonly codes: Uint8Array;
  /** Completes "expected …". */
  readonly description: string;
}

export const NOT_IN_ALPHABET = 255;

/**
 * Numbers some characters in their order, or gives each character of a key that key's code. A letter that is
 * listed in only one case counts in both.
 * @example alphabet('LR', 'a turn (L or R)') // L is 0, R is 1
 * @example alphabet({ '.IO': 0, '#': 1 }, 'ground or a wall')
 */
export function alphabet(symbols: string | Readonly<Record<string, number>>, description: string): Alphabet {
  const codes = new Uint8Array(256).fill(NOT_IN_ALPHABET);
  const entries =
    typeof symbols === 'string'
      ? Array.from(symbols, (symbol, code) => [symbol, code] as const)
      : Object.entries(symbols);
  const listed = new Map(
    entries.flatMap(([characters, code]) => Array.from(characters, (one) => [one, code] as const)),
  );
  for (const [spelling, character] of spellings(listed.keys())) {
    const code = listed.get(character) ?? NOT_IN_ALPHABET;
    if (character > '\x7f' || !(Number.isInteger(code) && code >= 0 && code < NOT_IN_ALPHABET))
      throw new RangeError(
        `an alphabet gives ASCII characters codes from 0 to 254, so "${character}" cannot have ${code}`,
      );
    codes[spelling.charCodeAt(0)] = code;
  }
  return { codes, description };
}

/** An alphabet in which each character keeps its own code, so that `Byte.Hash` is still "#". */
export function asciiAlphabet(characters: string, description = listChoices(characters)): Alphabet {
  return alphabet(Object.fromEntries(Array.from(characters, (one) => [one, one.charCodeAt(0)])), description);
}

/** For each way to write one of these characters, that character. A letter's other case counts unless it is listed. */
export function spellings(characters: Iterable<string>): Map<string, string> {
  const listed = [...characters];
  const inCase = (spell: (one: string) => string): [string, string][] =>
    listed.map((one) => [spell(one), one]);
  return new Map([
    ...inCase((one) => one.toLowerCase()),
    ...inCase((one) => one.toUpperCase()),
    ...inCase(String),
  ]);
}

/** Such as `"red", "green" or "blue"`. */
export function listChoices(choices: Iterable<string>): string {
  return Array.from(choices, (choice) => `"${choice}"`)
    .join(', ')
    .replace(/, (?="[^"]*"$)/, ' or ');
}
