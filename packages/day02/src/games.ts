import { Byte, lowerCase, Scanner, type Input } from '@aoc/core';

export const COLOURS = ['red', 'green', 'blue'];

const [RED, GREEN, BLUE] = [0, 1, 2];
const INITIAL_OF_RED = 'r'.charCodeAt(0);
const INITIAL_OF_GREEN = 'g'.charCodeAt(0);
const SHORTEST_GAME = 'Game 1:1 red\n'.length;

/** The usual form, with single spaces and short numbers. */
const TIDY_GAMES = /^(?:Game \d{1,9}:(?: \d{1,9} (?:red|green|blue)[,;])* \d{1,9} (?:red|green|blue)\n)+$/;

export interface Games {
  readonly count: number;
  readonly ids: Float64Array;
  /** Three numbers per game: the most red, green and blue cubes in any one draw. */
  readonly maxima: Float64Array;
}

export function parseGames(input: Input): Games {
  const scan = new Scanner(input);
  const capacity = Math.min(input.lineCount, Math.ceil(input.bytes.length / SHORTEST_GAME));
  const ids = new Float64Array(capacity);
  const maxima = new Float64Array(capacity * 3);
  const isTidy = input.textIf(TIDY_GAMES) !== undefined;
  let count = 0;
  for (; !scan.atEnd(); count++) {
    scan.keyword('Game');
    ids[count] = scan.integer('a game id');
    scan.expect(Byte.Colon);
    if (isTidy && readTidyDraws(scan, maxima, count * 3)) continue;
    do readDraw(scan, maxima, count * 3);
    while (scan.accept(Byte.Semicolon));
    scan.endLine('",", ";" or the end of the line');
  }
  return { count, ids, maxima };
}

/** Reads to the end of the line, unless a draw has a colour twice: that is left to `readDraw` to refuse. */
function readTidyDraws(scan: Scanner, maxima: Float64Array, first: number): boolean {
  const { bytes } = scan;
  let { at } = scan;
  for (let coloursSeen = 0, mark = 0; mark !== Byte.Newline;) {
    let cubes = 0;
    for (let byte = bytes[++at]; byte !== Byte.Space; byte = bytes[++at])
      cubes = cubes * 10 + byte - Byte.Zero;
    const initial = bytes[++at];
    const colour = initial === INITIAL_OF_RED ? RED : initial === INITIAL_OF_GREEN ? GREEN : BLUE;
    if (coloursSeen & (1 << colour)) return false;
    if (cubes > maxima[first + colour]) maxima[first + colour] = cubes;
    at += COLOURS[colour].length;
    mark = bytes[at++];
    coloursSeen = mark === Byte.Comma ? coloursSeen | (1 << colour) : 0;
  }
  scan.at = at;
  return true;
}

/** Raises the three maxima that begin at `first` to this draw's counts. */
function readDraw(scan: Scanner, maxima: Float64Array, first: number): void {
  let coloursSeen = 0;
  do {
    const cubes = scan.integer('a number of cubes');
    scan.gap();
    const colour = readColour(scan);
    if (coloursSeen & (1 << colour)) {
      throw scan.input.expected(scan.at - COLOURS[colour].length, 'a colour that is not yet in this draw');
    }
    coloursSeen |= 1 << colour;
    maxima[first + colour] = Math.max(maxima[first + colour], cubes);
  } while (scan.accept(Byte.Comma));
}

function readColour(scan: Scanner): number {
  const initial = lowerCase(scan.peek());
  const colour = initial === INITIAL_OF_RED ? RED : initial === INITIAL_OF_GREEN ? GREEN : BLUE;
  if (!scan.acceptKeyword(COLOURS[colour])) throw scan.expected('"red", "green" or "blue"');
  return colour;
}
