/** White space means nothing on this day, even inside a label or a number. */
import { Input, type InputError } from '@aoc/core';

/** An input as one word. Its errors still point into the file as it was saved. */
export class InputWithoutSpaces extends Input {
  constructor(private readonly original: Input) {
    super(original.slice(0, -1).replace(/\s+/g, ''));
  }

  /** All that was kept before a fault is ASCII, so its offset counts the characters that are not white space. */
  override expected(offset: number, what: string): InputError {
    let [at, kept] = [0, 0];
    for (const character of this.original.slice(0, -1)) {
      if (/\S/.test(character) && kept++ === offset) break;
      // No-break spaces are ordinary ones by now. All other white space past ASCII has three bytes in UTF-8.
      at += character <= '\x7f' ? 1 : 3;
    }
    return this.original.expected(at, what);
  }
}
