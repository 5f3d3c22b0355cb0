/** What earlier releases exported and no day needs now. It stays so that users' days keep working. */
import { alphabet, type Alphabet } from './parse/alphabet';
import { Names } from './parse/names';

/** @deprecated Use `Names`. */
export type NameList = Pick<Names, 'size' | 'intern' | 'find' | 'start' | 'end' | 'text' | 'quote'>;

/** @deprecated Use `Names`. */
export class ShortNames extends Names {
  /** Interns names of three letters, one every four bytes. Gives the index after the last id that it wrote. */
  internEach(start: number, end: number, into: Int32Array, first: number): number {
    for (let at = start; at < end; at += 4) into[first++] = this.intern(at, at + 3);
    return first;
  }
}

/** @deprecated Use `Grid.of(input, tiles)`. */
export function verbatimAlphabet(
  characters: string,
  description: string,
  otherSpellings: Readonly<Record<string, number>> = {},
): Alphabet {
  const own = Object.fromEntries([...characters].map((character) => [character, character.charCodeAt(0)]));
  return alphabet({ ...otherSpellings, ...own }, description);
}
