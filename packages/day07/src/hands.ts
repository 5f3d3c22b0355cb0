import { alphabet, Byte, Scanner, type Input } from '@aoc/core';

export const FACES = '23456789TJQKA';

const CARDS = alphabet(
  Object.fromEntries([...FACES].map((face, value) => [face, value])),
  'a card (2-9, T, J, Q, K, A)',
);

/** The usual form, with capitals, one space and a short bid. */
const TIDY_LINES = /^(?:[2-9TJQKA]{5} \d{1,9}\n)+$/;

export interface Hands {
  readonly count: number;
  /** Per hand, five indexes into FACES as hex digits, the first card highest. */
  readonly cards: Int32Array;
  readonly bids: Float64Array;
}

export function parseHands(input: Input): Hands {
  const cards = new Int32Array(input.lineCount);
  const bids = new Float64Array(input.lineCount);
  const isTidy = input.textIf(TIDY_LINES) !== undefined;
  return { count: (isTidy ? readTidyLines : readAnyLines)(input, cards, bids), cards, bids };
}

function readTidyLines({ bytes, lineCount }: Input, cards: Int32Array, bids: Float64Array): number {
  const { codes } = CARDS;
  for (let hand = 0, at = 0; hand < lineCount; hand++, at++) {
    const firstThree = (codes[bytes[at]] << 8) | (codes[bytes[at + 1]] << 4) | codes[bytes[at + 2]];
    cards[hand] = (firstThree << 8) | (codes[bytes[at + 3]] << 4) | codes[bytes[at + 4]];
    let bid = 0;
    for (let byte = bytes[(at += 6)]; byte !== Byte.Newline; byte = bytes[++at])
      bid = bid * 10 + byte - Byte.Zero;
    bids[hand] = bid;
  }
  return lineCount;
}

function readAnyLines(input: Input, cards: Int32Array, bids: Float64Array): number {
  const scan = new Scanner(input);
  let count = 0;
  for (; !scan.atEnd(); count++) {
    cards[count] = readCards(scan);
    scan.gap();
    bids[count] = scan.integer('a bid');
    scan.endLine();
  }
  return count;
}

function readCards(scan: Scanner): number {
  let cards = 0;
  for (const end = scan.at + 5; scan.at < end; scan.at++) {
    const face = CARDS.codes[scan.bytes[scan.at]];
    if (face >= FACES.length) throw scan.expected(CARDS.description);
    cards = (cards << 4) | face;
  }
  return cards;
}

export interface Rules {
  /** The face that is wild, or -1. */
  readonly joker: number;
  /** What each face is worth in a tie. */
  readonly values: Uint8Array;
}

function rulesOf(order: string, joker: number): Rules {
  return { joker, values: Uint8Array.from(FACES, (face) => order.indexOf(face)) };
}

export const STANDARD = rulesOf(FACES, -1);
export const JOKERS_WILD = rulesOf('J23456789TQKA', FACES.indexOf('J'));

/**
 * Counting the equal pairs among the ordinary cards tells a hand's type:
 *
 *     high card 0   pair 1   two pair 2   three 3   full house 4   four 6   five 10
 *
 * Jokers always do best by joining the largest group, so that count and the number of jokers
 * settle the type, here from 0 (high card) to 6 (five of a kind).
 */
// prettier-ignore
const TYPES = Uint8Array.of(
  // pairs: 0  1  2  3  4  5  6  7  8  9 10
  /* 0 J */ 0, 1, 2, 3, 4, 0, 5, 0, 0, 0, 6,
  /* 1 J */ 1, 3, 4, 5, 0, 0, 6, 0, 0, 0, 0,
  /* 2 J */ 3, 5, 0, 6, 0, 0, 0, 0, 0, 0, 0,
  /* 3 J */ 5, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  /* 4 J */ 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  /* 5 J */ 6,
);
const TYPES_PER_ROW = 11;

/** A strength is the type times this, plus the cards as base-13 digits. */
export const HANDS_PER_TYPE = 13 ** 5;

export function strength(cards: number, { joker, values }: Rules): number {
  const a = cards >> 16;
  const b = (cards >> 12) & 15;
  const c = (cards >> 8) & 15;
  const d = (cards >> 4) & 15;
  const e = cards & 15;
  // Comparisons are added up as 0 or 1: on random cards, a branch would be guessed wrong too often.
  const jokers = +(a === joker) + +(b === joker) + +(c === joker) + +(d === joker) + +(e === joker);
  const pairsWithA = +(a === b) + +(a === c) + +(a === d) + +(a === e);
  const otherPairs = +(b === c) + +(b === d) + +(b === e) + +(c === d) + +(c === e) + +(d === e);
  const jokerPairs = (jokers * (jokers - 1)) >> 1;
  const type = TYPES[jokers * TYPES_PER_ROW + pairsWithA + otherPairs - jokerPairs];
  return ((((type * 13 + values[a]) * 13 + values[b]) * 13 + values[c]) * 13 + values[d]) * 13 + values[e];
}
