/** Cards with their numbers, which the solver does not keep. */
export interface Card {
  readonly winning: readonly number[];
  readonly held: readonly number[];
}

/** Reads lines that are known to parse. */
export function readCards(lines: readonly string[]): Card[] {
  return lines
    .filter((line) => line.includes('|'))
    .map((line) => {
      const [, winning, held] = line.split(/[:|]/).map((side) => (side.match(/\d+/g) ?? []).map(Number));
      return { winning, held };
    });
}

export function matchingNumbers({ winning, held }: Card): number[] {
  const wanted = new Set(winning);
  return [...new Set(held)].filter((number) => wanted.has(number));
}

/** Padded as in real inputs. */
export function writeCards(cards: readonly Card[]): string[] {
  const idWidth = Math.max(3, String(cards.length).length);
  const side = (numbers: readonly number[]): string =>
    numbers.map((number) => String(number).padStart(2)).join(' ');
  return cards.map(
    ({ winning, held }, index) =>
      `Card ${String(index + 1).padStart(idWidth)}: ${side(winning)} | ${side(held)}`,
  );
}
